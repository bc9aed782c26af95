import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairedBootstrap } from '../../../src/build/evaluate/bootstrap.ts';
import { BleuReference, bleuScore } from '../../../src/build/evaluate/metrics/bleu.ts';
import { tokenise } from '../../../src/build/evaluate/metrics/tokenise.ts';
import { describeSettings, scoreTranslations } from '../../../src/build/evaluate/score.ts';

test('13a keeps numbers whole, and zh sets characters apart', () => {
  expect(tokenise("It's $1,200.50 (3-day) &amp; e-mail.", 'en').join(' ')).toBe(
    "It's $ 1,200.50 ( 3 - day ) & e-mail .",
  );
  expect(tokenise('他说“OK”3.5次', 'zh').join(' ')).toBe('他 说 “ OK ” 3.5 次');
});

test('Japanese is scored by its characters, and says so', () => {
  expect(tokenise('猫が OK。', 'ja').join(' ')).toBe('猫 が O K 。');
  expect(describeSettings('ja')).toMatch(/tok:char\|ter:norm\+asian/);
  const { ter, ribes } = scoreTranslations(['犬が走る'], ['猫が走る'], 'ja');
  expect([ter, ribes]).toEqual([25, expect.closeTo(100 * 0.75 ** 0.25, 2)]);
});

test('BLEU statistics are clipped, and may be scaled', () => {
  const statistics = new BleuReference('a b c d e', 'en').statistics('a b c d a b');
  expect([...statistics]).toEqual([6, 5, 4, 3, 2, 1, 6, 5, 4, 3]);
  expect(bleuScore(statistics.map((value) => value / 7))).toBeCloseTo(100 * (1 / 15) ** 0.25);
});

// Each expected value is the metric's definition, written out for the case.
test.each([
  [
    'bleu',
    'a b c x',
    'a b c d e',
    100 * Math.exp(1 - 5 / 4) * ((3 / 4) * (2 / 3) * (1 / 2) * (1 / 2)) ** 0.25,
  ],
  ['chrf', 'ab', 'abc', (100 * 5 * (7 / 12)) / (4 + 7 / 12)],
  ['ter', 'c d a b', 'a b c d', 100 / 4],
  ['ter', 'C d a x', 'a b c d', 200 / 4],
  ['wer', 'c d a b', 'a b c d', 100],
  ['wer', 'a x c', 'a b c d', 200 / 4],
  ['per', 'c d a b', 'a b c d', 0],
  ['per', 'b a a a a', 'a b c d', 300 / 4],
  ['gtm', 'b a a', 'a b c d e', (200 * (2 / 3) * (2 / 5)) / (2 / 3 + 2 / 5)],
  // "a" carries 1 bit and "b" 2; "b" after "a" carries 1, and nothing else is a surprise.
  ['nist', 'a b x x', 'a b a c', 3 / 4 + 1 / 3],
  ['nist', 'a b', 'a b c', Math.log2(3) / 2],
  ['meteor', 'the cats sat', 'the cat sat', 100 * (1 - 0.5 / 27)],
  ['meteor', 'on the mat sat the cat', 'the cat sat on the mat', 100 * (1 - 0.5 * (3 / 6) ** 3)],
  ['meteor', 'a b', 'a b c d', ((100 * 10 * 0.5) / (0.5 + 9)) * (1 - 0.5 / 8)],
  ['ribes', 'a c b d', 'a b c d', (100 * 5) / 6],
  ['ribes', 'a b x', 'a b c d', 100 * (2 / 3) ** 0.25 * Math.exp(1 - 4 / 3) ** 0.1],
  ['ribes', 'the mat on the cat', 'the cat on the mat', (100 * 2) / 10],
] as const)('%s of "%s" against "%s"', (metric, hypothesis, reference, expected) => {
  expect(scoreTranslations([hypothesis], [reference], 'en')[metric]).toBeCloseTo(expected, 1.9);
});

const sentence = (minLength: number) =>
  fc
    .array(fc.constantFrom(...'abcde'.split('')), { minLength, maxLength: 15 })
    .map((words) => words.join(' '));

test('scores are finite, and freer edits never cost more', async () => {
  const property = fc.property(sentence(0), sentence(1), (hypothesis, reference) => {
    const scores = scoreTranslations([hypothesis, hypothesis], [reference, ''], 'en');
    for (const value of Object.values(scores)) expect(Number.isFinite(value) && value >= 0).toBe(true);
    expect(scores.per).toBeLessThanOrEqual(scores.ter);
    expect(scores.ter).toBeLessThanOrEqual(scores.wer);
  });
  await fc.assert(property, { seed: 1 });
});

test('a perfect translation gets perfect scores', async () => {
  const property = fc.property(sentence(4), (text) => {
    expect(scoreTranslations([text], [text], 'en')).toMatchObject({
      bleu: 100,
      chrf: 100,
      gtm: 100,
      ter: 0,
      wer: 0,
      per: 0,
      lengthRatio: 1,
    });
  });
  await fc.assert(property, { seed: 1 });
});

test('refuses input that has no score', () => {
  expect(() => scoreTranslations([], [], 'en')).toThrow('no sentences');
  expect(() => scoreTranslations(['a'], [''], 'en')).toThrow('all empty');
  expect(() => scoreTranslations(['a'], ['a', 'b'], 'en')).toThrow('against 2 references');
});

test('the bootstrap tells a steady gain from a lucky one', () => {
  const references = Array.from({ length: 40 }, (_, i) => `room ${i} is on the left`);
  const spoil = (isSpoilt: (i: number) => boolean) =>
    references.map((text, i) => (isSpoilt(i) ? text.replace('left', 'right') : text));
  const baseline = spoil((i) => i < 20);
  const lucky = spoil((i) => i > 20);
  expect(pairedBootstrap(references, baseline, references, 'en').bleu.p).toBe(0.001);
  expect(pairedBootstrap(baseline, references, references, 'en').chrf.difference).toBeLessThan(0);
  expect(pairedBootstrap(lucky, baseline, references, 'en').bleu.p).toBeGreaterThan(0.5);
  expect(pairedBootstrap(baseline, baseline, references, 'en').chrf).toEqual({ difference: 0, p: 1 });
});
