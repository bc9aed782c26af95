import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SkipReport } from '../../../src/build/corpus/skip-report.ts';
import { checkWordLists, loadDictionaries } from '../../../src/build/dictionary/dictionaries.ts';
import { readEdict } from '../../../src/build/dictionary/edict/read.ts';
import { listStems } from '../../../src/build/dictionary/edict/stems.ts';
import { silentProgress } from '../../../src/build/progress.ts';
import { scratchFile } from '../../support/scratch-files.ts';

// Model-written entries in the two formats.
const EDICT = `　？？？ /EDICT, a sample/Created: 2020-01-01/
泳ぐ [およぐ] /(v5g,vi) (1) to swim/(v5g,vi) (2) to totter (of a drunk)/(P)/
游ぐ [およぐ] /(oK) (v5g,vi) (1) to swim/(v5g,vi) (2) to totter (of a drunk)/
辛い [つらい] /(adj-i) painful/
辛い [からい] /(adj-i) spicy/(P)/
胡瓜 [きゅうり] /(n) (uk) cucumber (Cucumis sativus)/(P)/
寄付 [きふ] /(n,vs) donation/(P)/
贈る [おくる] /(v5r,vt) to donate/
ね /(prt) indicates agreement/(P)/
`;
const EDICT2 = `　？？？ /EDICT2, a sample/
泳ぐ(P);游ぐ(oK) [およぐ(P)] /(v5g,vi) (1) (See 水泳・すいえい) {sports} to swim/(2) to totter (of a drunk)/(P)/EntL1000010X/
辛い [つらい] /(adj-i) painful/EntL1000020/
辛い [からい] /(adj-i) spicy/(P)/EntL1000030X/
胡瓜 [きゅうり(P);きうり(ok)] /(n) (uk) cucumber (Cucumis sativus)/(P)/EntL1000040X/
寄付 [きふ] /(n,vs) donation/(P)/EntL1000050X/
贈る [おくる] /(v5r,vt) to donate/EntL1000060X/
ね /(prt) indicates agreement/(P)/EntL1000070X/
`;

const load = async (contents: (string | Buffer)[], from = 'ja', to = 'en') => {
  const dictionaryFiles = contents.map((content, i) => scratchFile(`dictionary${i}`, content));
  return (await loadDictionaries(from, to, { dictionary: true, dictionaryFiles })).general;
};
const lookUp = (entries: Awaited<ReturnType<typeof load>>, word: string) =>
  entries.filter(({ source }) => source === word).map(({ target, rank }) => `${rank} ${target}`);

function toEucJp(text: string) {
  const codes = new Map<string, number[]>();
  const decoder = new TextDecoder('euc-jp');
  for (let row = 0xa1; row < 0xff; row++)
    for (let cell = 0xa1; cell < 0xff; cell++)
      codes.set(decoder.decode(Uint8Array.of(row, cell)), [row, cell]);
  return Buffer.from(
    Array.from(text).flatMap((character) => codes.get(character) ?? character.charCodeAt(0)),
  );
}

describe('reading', () => {
  test.each([
    ['EUC-JP, gzipped', gzipSync(toEucJp(EDICT))],
    ['UTF-8 from Notepad', `\uFEFF${EDICT.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${EDICT}`, 'utf16le')],
    ['EDICT2', EDICT2],
  ])('%s gives the same entries', async (_, content) => {
    expect(await load([content])).toEqual(await load([EDICT]));
  });

  test("EDICT2's readings and senses keep to the spellings that they name", async () => {
    const line =
      '一日;１日 [ついたち(１日);いちにち] /(n) (1) one day/(n) (2) (１日 only) first of the month/EntL1X/';
    const entries = await readEdict(scratchFile('edict2', line), undefined, new SkipReport());
    expect(entries?.map(({ reading, senses }) => [reading, senses.length])).toEqual([
      ['いちにち', 1],
      ['ついたち', 2],
    ]);
  });

  test('a damaged line is reported, and a table is no EDICT', async () => {
    const skipped = new SkipReport();
    await readEdict(scratchFile('cut', `${EDICT}走る [はし`), undefined, skipped);
    expect(skipped.describe().join()).toMatch(/no EDICT entry.*10/);
    expect(
      await readEdict(scratchFile('list.tsv', '歯車\tgear / cog\n'), undefined, skipped),
    ).toBeUndefined();
  });

  test('is refused for another pair', async () => {
    await expect(
      checkWordLists([scratchFile('edict', EDICT)], { from: 'zh', to: 'en' }, silentProgress),
    ).rejects.toThrow(/is EDICT, a dictionary of ja and en/);
  });
});

test('into English: common senses first, stems, kana spellings and no grammar', async () => {
  const entries = await load([EDICT]);
  expect(lookUp(entries, '辛い')).toEqual(['0 spicy', '1 painful']);
  expect(lookUp(entries, '辛かっ')).toEqual(['0 spicy', '1 painful']);
  expect(lookUp(entries, '泳い').slice(0, 5)).toEqual([
    '0 swim',
    '0 swam',
    '0 swum',
    '0 swimming',
    '1 totter',
  ]);
  expect(lookUp(entries, 'およぎ')).toContain('0 swims');
  expect(lookUp(entries, '寄付し')).toContain('0 donated');
  for (const word of ['胡瓜', 'きゅうり', 'キュウリ']) expect(lookUp(entries, word)).toEqual(['0 cucumber']);
  expect(lookUp(entries, 'ね')).toEqual([]);
});

test('into Japanese: the usual spelling, and a past tense with its ending', async () => {
  const entries = await load([EDICT], 'en', 'ja');
  expect(lookUp(entries, 'swam')).toEqual(['0 泳ぎました', '0 泳いだ']);
  expect(lookUp(entries, 'cucumbers')).toEqual(['0 きゅうり']);
  expect(lookUp(entries, 'donates')).toEqual(['0 寄付する', '0 寄付し', '1 贈る', '1 贈り']);
});

test("a user's word replaces EDICT's senses of it", async () => {
  expect(lookUp(await load([EDICT, '辛い\ttough\n']), '辛い')).toEqual(['0 tough']);
});

test.each([
  ['行く', 'v5k-s', '行く 行き 行っ 行か 行け 行こう'],
  ['買う', 'v5u', '買う 買い 買っ 買わ 買え 買おう'],
  ['見る', 'v1', '見る 見 見 見 見れ 見よう'],
  ['持って来る', 'vk', '持って来る 持って来 持って来 持って来 持って来れ 持って来よう'],
  ['もってくる', 'vk', 'もってくる もってき もってき もってこ もってくれ もってこよう'],
  ['感ずる', 'vz', '感ずる 感じ 感じ 感じ 感ずれ 感じよう'],
  ['本', 'n', '本'],
])('the stems of %s', (word, label, stems) => {
  expect(listStems(word, [label], true).map(({ text }) => text)).toEqual(stems.split(' '));
});
