import { readdirSync, readFileSync } from 'node:fs';
import { Converter } from 'opencc-js/t2cn';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../src/build/paths.ts';
import { comparable } from '../src/build/prepare-corpus.ts';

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
