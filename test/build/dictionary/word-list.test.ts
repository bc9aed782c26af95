import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { SkipReport } from '../../../src/build/corpus/skip-report.ts';
import { loadDictionaries } from '../../../src/build/dictionary/dictionaries.ts';
import { readWordList } from '../../../src/build/dictionary/word-list.ts';

const folder = mkdtempSync(join(tmpdir(), 'reibun-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const read = async (file: string, skipped = new SkipReport()) =>
  (await readWordList(file, { from: 'zh', to: 'en' }, skipped)).map(
    (pair) => `${pair.source}=${pair.target}`,
  );
const load = (content: string, from = 'zh', to = 'en') =>
  loadDictionaries(from, to, { dictionary: false, dictionaryFiles: [write('list.tsv', content)] });

const CLEAN = '齿轮\tgear\n阀门\tvalve\n轴承\tball bearing\n';

test.each([
  ['clean.tsv', CLEAN],
  ['zipped.tsv.gz', gzipSync(CLEAN)],
  ['excel.txt', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['reversed.csv', '\uFEFFEnglish,Chinese\r\ngear,齿轮\r\n"valve","阀门"\r\n,\r\nball bearing, 轴承 '],
  ['semicolons.csv', 'sep=;\n齿轮;gear;\n阀门;valve;"a note; in\ntwo lines"\n轴承;ball bearing;\n'],
  ['titled.csv', 'Parts,,\nid,Term,Meaning\n1,齿轮,gear\n2,阀门,valve (noun)\n3,轴承,ball bearing\n'],
  ['half-named.csv', '中文,Meaning\n齿轮，gear\n阀门，valve\n轴承，ball bearing\n'.replaceAll('，', ',')],
  [
    'study.tsv',
    '# Week 1\n齿轮\tchǐ lún\tn.\tgear\n阀门\tfá mén\tn.\tvalve\n轴承\tzhóu chéng\tn.\tball bearing\n',
  ],
])('%s gives the same entries', async (name, content) => {
  expect(await read(write(name, content))).toEqual(['齿轮=gear', '阀门=valve', '轴承=ball bearing']);
});

test('a cell may hold several words, commas and quotes', async () => {
  const file = write('cells.csv', '齿轮、牙轮,gear; cog\n三星,"Samsung Co., Ltd."\n寸盘,5" disk\n');
  expect(await read(file)).toEqual([
    ...['齿轮=gear', '齿轮=cog', '牙轮=gear', '牙轮=cog'],
    ...['三星=Samsung Co., Ltd.', '寸盘=5" disk'],
  ]);
});

test('a row that cannot be used is reported with its line', async () => {
  const skipped = new SkipReport();
  expect(await read(write('gaps.tsv', `${CLEAN}\n弹簧\t\n`), skipped)).toHaveLength(3);
  expect(skipped.describe()).toEqual([expect.stringMatching(/an empty side: 1 .*gaps\.tsv:5/)]);
});

test.each([
  ['empty.tsv', '\n', /is empty/],
  ['one-column.txt', '齿轮\n阀门\n', /needs a column of zh and one of en/],
  ['unfilled.csv', 'Chinese,English\n齿轮,\n', /no row has both languages/],
  ['book.xlsx', 'PK', /XLSX is not supported/],
])('%s is refused with its cause', async (name, content, cause) => {
  await expect(read(write(name, content))).rejects.toThrow(cause);
});

test('a verb is inflected in either direction, and other words keep their case', async () => {
  const list = '焊接\tto weld\n阀门\tvalve\n';
  const targets = (await load(list)).general.map((entry) => entry.target);
  expect(targets).toEqual(expect.arrayContaining(['weld', 'welded', 'valve']));
  expect((await load(list, 'en', 'zh')).general).toContainEqual({
    source: 'welds',
    target: '焊接',
    rank: 0,
    inflected: true,
  });
});

test('a list of names gets its capitals, and its commonest spelling comes first', async () => {
  const { general } = await load("奥布莱恩\to'brien\t3\n克努森\tknutsen\t1\n克努森\tknudsen\t9\n");
  expect(general.map(({ target, rank }) => `${target} ${rank}`)).toEqual([
    'Knudsen 0',
    'Knutsen 1',
    "O'Brien 0",
  ]);
});

test('a long list of names is kept apart from the general words', async () => {
  const syllables = Array.from('克斯尔德特拉罗洛姆维诺夫卡姆雷布伊埃萨');
  const words = syllables.flatMap((a) => syllables.flatMap((b) => syllables.map((c) => a + b + c)));
  const { general, names } = await load(words.map((word) => `${word}\tmarch\n`).join(''));
  expect(general).toEqual([]);
  expect(names).toHaveLength(new Set(words).size);
});

test.each([
  ['en', 'es', 'el engranaje\tthe gear\nválvula de presión\tpressure valve\n', 'the gear=el engranaje'],
  ['es', 'en', 'el engranaje\tthe gear\nválvula de presión\tpressure valve\n', 'el engranaje=the gear'],
  ['ja', 'zh', '齿轮\t歯車\n轴承\t軸受\n阀门\tバルブ\n', '歯車=齿轮'],
  ['ja', 'en', '歯車\tはぐるま\tgear\nバルブ\tばるぶ\tvalve\n', '歯車=gear'],
])('the columns of a %s-%s list are found without a header', async (from, to, content, first) => {
  const [{ source, target }] = (await load(content, from, to)).general;
  expect(`${source}=${target}`).toBe(first);
});

test("Spanish gets CC-CEDICT's names, and none of its words", async () => {
  const { general, names } = await loadDictionaries('zh', 'es', { dictionary: true });
  expect(general).toEqual([]);
  expect(names.find(({ source }) => source === '爱因斯坦')?.target).toBe('Einstein');
});
