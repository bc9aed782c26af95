import { expect, test } from 'vitest';
import { OVERLAP_FEATURES, WordOverlap } from '../../../src/build/filter/word-overlap.ts';
import { toyCorpus } from './toy-corpus.ts';

test("a pair's own links do not count towards its overlap", () => {
  const { corpus, alignment } = toyCorpus([
    ['猫 睡', 'cat sleeps'],
    ['猫 吃', 'cat eats'],
    ['雨 停', 'train leaves'],
  ]);
  const sides = corpus.sides.map(({ starts, words, vocabulary }) => ({
    starts,
    keys: words,
    keyCount: vocabulary.length,
  }));
  const overlap = new WordOverlap(sides, alignment, 0);
  const translatedShare = (segment: number, partner: number) => {
    const values = new Float32Array(OVERLAP_FEATURES);
    overlap.measure(segment, partner, values, 0);
    return values[0];
  };
  expect([0, 1, 2].map((segment) => translatedShare(segment, segment))).toEqual([0.5, 0.5, 0]);
  expect(translatedShare(0, 2)).toBe(0);
});
