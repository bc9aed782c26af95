import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { getLanguage } from '../../../src/core/lang/index.ts';
import { tokeniseForModel, translateTag } from '../../../src/core/text/numbers.ts';
import { cutWord } from '../../../src/core/text/pieces.ts';
import { splitSentences } from '../../../src/core/text/sentences.ts';
import { isTag } from '../../../src/core/text/token.ts';

const [ja, en] = ['ja', 'en'].map(getLanguage);
const tokenise = (line: string, language = ja) =>
  tokeniseForModel(language, line, loadAnalyser(language.code));
const words = (line: string) => tokenise(line).map(({ word }) => word);
const rows = (table: string) =>
  table
    .trim()
    .split(/\s*[|\n]\s*/)
    .map((row) => row.split(' → '));

test.each(
  rows(`
  昨日は駅まで歩きませんでした。 → 昨日 は 駅 まで 歩き ませんでした 。
  私たちは、宿題をしなければならない → 私たち は , 宿題 を し なければならない
  「雨が降っている」 → “ 雨 が 降っ ている ”
  映画を見たんだ → 映画 を 見 た ん だ`),
)('%s is cut as %s', (line, expected) => {
  expect(words(line).join(' ')).toBe(expected);
});

test.each(
  rows(`
  ｺｰﾋｰとﾊﾟﾝ｡ → コーヒーとパン。 | コ－ヒ－を飲む → コーヒーを飲む | カ゛ラスの窓 → ガラスの窓 | すごーーーい → すごーい
  すご～い → すごーい | ＡＴＭで３万円 → ATMで3万円 | ${'電話がない'.normalize('NFD')} → 電話がない | はい，そうです → はい、そうです`),
)('%s reads as %s', (typed, clean) => {
  expect(words(typed)).toEqual(words(clean));
});

test('a dash stays one between places, and before a model number', () => {
  expect(words('パリ～ローマ')).toEqual(['パリ', '~', 'ローマ']);
  expect(words('ボーイング-747')).toContain('-');
});

test.each(
  rows(`
  行かない → 1 | 行きませんでした → 1 | 知らずに → 1 | 学生ではありません → 1 | 高くなかった → 1 | 入ってはいけません → 1
  行かなければならない → 0 | 来るかもしれません → 0 | すみません → 0 | 行くんです → 0 | 少ない → 0 | 飲みませんか → 0`),
)('%s has %s negators', (line, count) => {
  expect(words(line).filter((word) => ja.isNegator(word))).toHaveLength(Number(count));
});

test.each(
  rows(`
  二千六人 → 2,006 | 百二十冊 → 120 | 3万5千人 → 35,000 | 1億2000万人 → 120 million | 2兆円 → 2 trillion yen
  令和元年5月1日(水) → Wednesday, May 1, 2019 | 平成三十年に → 2018 | 二〇二四年三月 → March 2024 | 紀元前221年 → 221 BC
  来月15日 → the 15th | 8月3日～5日 → August 3-5 | 1980年代 → the 1980s | 十九世紀 → the 19th century
  午後3時半 → 3:30 p.m. | 夜の11時 → 11 p.m. | 7時5分前 → 6:55 | 午後0時 → 12 p.m. | 一時に会う → one o'clock
  ５００円 → 500 yen | 3～5万円 → 30,000-50,000 yen | 4ドル50セント → $4.50 | 1,200千円 → 1.2 million yen
  2キロ歩く → 2 kilometers | 体重が2キロ増えた → 2 kilograms | 時速80キロ → 80 kilometers per hour | 氷点下3度 → -3 degrees
  2時間半 → two and a half hours | 四分の三 → three-quarters | 3割引 → 30% off | 半額 → half price | 21番目 → 21st
  on Friday, October 12 → 10月12日金曜日 | at 12:30 a.m. → 午前0時半 | $2.5 million → 250万ドル | 60 mph → 時速60マイル
  thirty-five thousand people → 3万5000 | two-thirds → 3分の2 | 20% off → 20%引き`),
)('%s gives %s', (line, expected) => {
  const [source, target] = /[ぁ-ー\p{sc=Han}]/u.test(line) ? [ja, en] : [en, ja];
  const tagged = tokenise(line, source).filter(({ word }) => isTag(word));
  expect(tagged.map((token) => translateTag(source, target, token))).toEqual([expected]);
});

test.each(
  '千葉に住む 八百屋 万一の場合 十分な時間 何百人 百科事典 もう一度 二度と来ない 一時停止 3時間 3日間 二元論 七五三 第三'.split(
    ' ',
  ),
)('%s has nothing to translate by rule', (line) => {
  expect(words(line).filter(isTag)).toEqual([]);
});

test('a number that is written can be read back', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 99_999 }), fc.nat(11), (digits, zeros) => {
      const value = digits + '0'.repeat(zeros);
      const written = ja.writeNumber({ value, style: 'mixed' });
      expect(ja.readNumber(written)?.value ?? written).toBe(value);
    }),
    { seed: 1 },
  );
});

test.each(
  rows(`
  とうきょう → tokyo | しんいち → shin'ichi | マッチャ → matcha | サッポロ → sapporo | ジョージ → joji | ファティマ → fatima
  ウィーン → win | ヴィヴァ → viva | みすゞ → misuzu | あっ → a | チェ・ジウ → che jiu`),
)('%s is romanised as %s', (kana, expected) => {
  expect(ja.romanise(kana)).toBe(expected);
});

test('any kana are romanised in Latin letters, and other words not at all', async () => {
  const kana = fc.oneof(fc.integer({ min: 0x3041, max: 0x3096 }), fc.integer({ min: 0x30a1, max: 0x30fa }));
  await fc.assert(
    fc.property(fc.array(kana, { minLength: 1 }), (codes) => {
      expect(ja.romanise(String.fromCharCode(...codes))).toMatch(/^[a-z']+$/);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(['Tom', '囁く'].map((word) => ja.romanise(word))).toEqual([undefined, undefined]);
});

test('an unknown word in katakana is cut only into two known words', () => {
  const isKnown = (word: string) => ['ホテル', 'ロビー', 'ト', 'マス'].includes(word);
  expect(cutWord('ホテルロビー', isKnown)).toEqual(['ホテル', 'ロビー']);
  expect(cutWord('トマス', isKnown)).toEqual(['トマス']);
});

test('marks are written in their Japanese forms', () => {
  const output = '" はい , New York です ! " と 言っ た .'
    .split(' ')
    .map((text) => ({ text, verbatim: false }));
  expect(ja.detokenise(output)).toBe('「はい、New Yorkです！」と言った。');
});

test('a quotation stays in the sentence that reports it', () => {
  expect(splitSentences(tokenise('「帰ろう。」と父が言った。「もう？」母は驚いた。'))).toHaveLength(3);
});

test('the forms of a verb share a stem', () => {
  expect(new Set(['書く', '書い', '書か', '書ける'].map((word) => ja.stem(word)))).toEqual(new Set(['書']));
});

test('kanji go to and from Simplified characters', () => {
  expect(ja.characters!.toSimplified('図書館')).toBe('图书馆');
  expect(ja.characters!.fromSimplified('经济')).toBe('経済');
});
