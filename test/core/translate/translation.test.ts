import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestCombinations } from '../../../src/core/translate/translation.ts';

const list = fc
  .array(fc.integer({ min: -20, max: 0 }), { minLength: 1 })
  .map((scores) =>
    scores
      .sort((a, b) => b - a)
      .map((score, rank) => ({ text: `(${rank})`, score, features: Float64Array.of(score) })),
  );

test('joining two n-best lists gives the best of all their pairs, with features summed', async () => {
  await fc.assert(
    fc.property(list, list, fc.integer({ min: 1, max: 12 }), (heads, tails, count) => {
      const all = heads.flatMap((head) => tails.map((tail) => head.score + tail.score));
      const best = all.sort((a, b) => b - a).slice(0, count);
      const joined = bestCombinations([heads, tails], count);
      expect(joined.map(({ items: [head, tail] }) => head.score + tail.score)).toEqual(best);
      expect(joined.map(({ score }) => score)).toEqual(best);
      expect(joined.map(({ features }) => features![0])).toEqual(best);
    }),
    { seed: 1 },
  );
});
