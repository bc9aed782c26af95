import { readdirSync, readFileSync } from 'node:fs';
import { Converter } from 'opencc-js/t2cn';
import { describe, expect, it } from 'vitest';
import { comparable } from '../src/build/corpus/dev-pairs.ts';
import { packagePath } from '../src/build/paths.ts';

interface Line {
  text: string;
  zh: string;
  en: string;
}

function readTable(path: string): Line[] {
  const lines = readFileSync(packagePath(`corpus/${path}`), 'utf8').split('\n');
  return lines.slice(0, -1).map((text) => {
    const [zh, en = ''] = text.split('\t');
    return { text, zh, en };
  });
}

const train = readdirSync(packagePath('corpus/train')).flatMap((name) => readTable(`train/${name}`));
const dev = readTable('dev.tsv');
const all = [...train, ...dev];

const linesWhere = (isFaulty: (line: Line) => boolean) => all.filter(isFaulty).map((line) => line.text);
const shareWhere = (matches: (line: Line) => boolean) => train.filter(matches).length / train.length;
const wordsOf = (en: string): string[] => en.toLowerCase().match(/[\p{L}\d][\p{L}\d'-]*/gu) ?? [];

/** The keys that more than `limit` lines share, with their counts. Lines without a key are not counted. */
function sharedBeyond(limit: number, keyOf: (line: Line) => string | undefined) {
  return [...Map.groupBy(all, keyOf)]
    .filter(([key, lines]) => key !== undefined && lines.length > limit)
    .map(([key, lines]) => `${key}: ${lines.length}`);
}

describe('the sentences in four languages', () => {
  const read = (path: string) => {
    const [header, ...lines] = readTable(`four-languages/${path}`).map(({ text }) => text.split('\t'));
    return { header, rows: lines.map(([zh, en, ja, es, ...rest]) => ({ zh, en, ja, es, rest, path })) };
  };
  const names = readdirSync(packagePath('corpus/four-languages/train'));
  const tables = ['dev.tsv', ...names.map((name) => `train/${name}`)].map(read);
  const rows = tables.flatMap((table) => table.rows);
  const { dev: held = [], train: taught = [] } = Object.groupBy(rows, ({ path }) => path.split(/\W/)[0]);
  const rowsWhere = (isFaulty: (row: (typeof rows)[0]) => boolean) => rows.filter(isFaulty);

  it('are 10,000 or more, and 400 for dev, in four named columns', () => {
    expect(taught.length).toBeGreaterThanOrEqual(10_000);
    expect(held).toHaveLength(400);
    for (const { header } of tables) expect(header).toEqual(['zh', 'en', 'ja', 'es']);
    const isTrimmed = (text = '') => /^\S+(?: \S+)*$/.test(text);
    expect(rowsWhere(({ ja, es, rest }) => rest.length > 0 || !isTrimmed(ja) || !isTrimmed(es))).toEqual([]);
  });

  it('are each a line of the Chinese-English file of the same name', () => {
    const paths = new Set(rows.map(({ path }) => path));
    const lines = new Set([...paths].flatMap((path) => readTable(path).map(({ text }) => `${path} ${text}`)));
    expect(rowsWhere(({ path, zh, en }) => !lines.has(`${path} ${zh}\t${en}`))).toEqual([]);
  });

  it.each(['ja', 'es'] as const)('have no %s sentence in both train and dev', (column) => {
    const sentences = new Set(held.map((row) => comparable(row[column])));
    expect(taught.filter((row) => sentences.has(comparable(row[column])))).toEqual([]);
  });

  it('write Japanese with kana and full-width punctuation', () => {
    expect(rowsWhere(({ ja }) => (ja.length > 5 && !/[ぁ-ヺ]/.test(ja)) || /[ぁ-鿿][,.?!]/.test(ja))).toEqual(
      [],
    );
  });

  it('write Spanish in Latin letters, with its opening marks', () => {
    expect(rowsWhere(({ es }) => !/^[ -~¡¿«»°\p{sc=Latin}\p{Sc}]+$/u.test(es))).toEqual([]);
    const count = (text: string, mark: string) => text.split(mark).length;
    expect(
      rowsWhere(({ es }) => count(es, '¿') !== count(es, '?') || count(es, '¡') !== count(es, '!')),
    ).toEqual([]);
  });

  it('have sides of like length, and ask in Spanish what they ask in English', () => {
    const isOutside = (ratio: number, least: number, most: number) => ratio < least || ratio > most;
    expect(rowsWhere(({ en, es }) => isOutside((es.length + 10) / (en.length + 10), 0.5, 2))).toEqual([]);
    expect(rowsWhere(({ zh, ja }) => isOutside((ja.length + 5) / (zh.length + 5), 0.7, 2.8))).toEqual([]);
    expect(rowsWhere(({ en, es }) => en.includes('?') !== es.includes('?'))).toEqual([]);
  });
});

describe('the starter corpus', () => {
  it('has 40,000 training pairs or more, and 1,000 dev pairs', () => {
    expect(train.length).toBeGreaterThanOrEqual(40_000);
    expect(dev).toHaveLength(1000);
  });

  it('has two trimmed columns on every line', () => {
    expect(linesWhere(({ text }) => !/^\S+(?: \S+)*\t\S+(?: \S+)*$/.test(text))).toEqual([]);
  });

  it.each(['zh', 'en'] as const)('repeats no %s sentence, within or across train and dev', (column) => {
    expect(sharedBeyond(1, (line) => comparable(line[column]))).toEqual([]);
  });

  it('writes Chinese in Han characters, with full-width punctuation', () => {
    expect(linesWhere(({ zh }) => !/\p{sc=Han}/u.test(zh) || /\p{sc=Han}[,.?!;:"]/u.test(zh))).toEqual([]);
  });

  it('uses Simplified characters only', () => {
    const simplify = Converter({ from: 't', to: 'cn' });
    expect(linesWhere(({ zh }) => simplify(zh) !== zh)).toEqual([]);
  });

  it('writes English in Latin letters, with straight quotes', () => {
    expect(linesWhere(({ en }) => !/^[ -~\p{sc=Latin}\p{Sc}°]+$/u.test(en))).toEqual([]);
  });

  it('keeps to 2 to 25 English words, but for a few greetings and exclamations', () => {
    expect(linesWhere(({ en }) => wordsOf(en).length > 25)).toEqual([]);
    expect(shareWhere(({ en }) => wordsOf(en).length < 2)).toBeLessThan(0.005);
  });

  it('has sides of like length', () => {
    // Characters to words, smoothed for the shortest lines. The usual ratio is about 1.3.
    const ratio = ({ zh, en }: Line) =>
      ((zh.match(/\p{sc=Han}|\w+/gu) ?? []).length + 2) / (wordsOf(en).length + 2);
    expect(linesWhere((line) => ratio(line) < 0.45 || ratio(line) > 2.75)).toEqual([]);
  });

  it.each<[string, number, RegExp]>([
    ['把', 0.02, /把/],
    ['被', 0.01, /被[^子]/],
    ['的', 0.2, /的/],
    ['得 before a complement', 0.01, /[^觉记懂值获取]得[很太真不]/],
    ['了', 0.1, /了/],
    ['过', 0.01, /[^不经通超难错度穿越路]过[^来去程敏期]/],
    ['着', 0.01, /着[^急火]/],
    ['是…的', 0.01, /是.+的[。？]/],
    ['comparisons', 0.01, /比[^赛如较]/],
    ['measure words', 0.05, /[一两三几这那][本张条只件杯辆位家块]/],
    ['negation', 0.15, /[不没]/],
    ['questions', 0.1, /？/],
    ['commands', 0.02, /^[请别]/],
    ['two clauses', 0.1, /，/],
  ])('shows %s in a share of at least %d', (_, share, pattern) => {
    expect(shareWhere(({ zh }) => pattern.test(zh))).toBeGreaterThanOrEqual(share);
  });

  it('opens no more than 1% of its lines alike', () => {
    const limit = 0.01 * all.length;
    expect(sharedBeyond(limit, ({ en }) => wordsOf(en).slice(0, 3).join(' '))).toEqual([]);
    expect(sharedBeyond(limit, ({ zh }) => zh.slice(0, 3))).toEqual([]);
  });

  it('has no frame that is filled in by swapping one word', () => {
    const fillings = new Map<string, number>();
    for (const words of all.map(({ en }) => wordsOf(en)).filter(({ length }) => length >= 4)) {
      for (const frame of words.map((_, slot) => words.with(slot, '_').join(' ')))
        fillings.set(frame, (fillings.get(frame) ?? 0) + 1);
    }
    expect([...fillings].filter(([, count]) => count > 0.001 * all.length)).toEqual([]);
  });
});
