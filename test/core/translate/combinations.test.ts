import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Combinations } from '../../../src/core/translate/combinations.ts';

const list = fc
  .array(fc.integer({ min: -20, max: 0 }), { minLength: 1 })
  .map((scores) =>
    scores
      .sort((a, b) => b - a)
      .map((score, rank) => ({ text: `(${rank})`, score, features: Float64Array.of(score) })),
  );

test('joining n-best lists gives the best of all their combinations, with features summed', async () => {
  await fc.assert(
    fc.property(fc.array(list, { maxLength: 4 }), fc.integer({ min: 1, max: 12 }), (lists, count) => {
      const combinations = new Combinations<(typeof lists)[0][0]>(count);
      let all = [0];
      for (const items of lists) {
        combinations.add(items);
        all = all.flatMap((sum) => items.map(({ score }) => sum + score));
      }
      const best = all.sort((a, b) => b - a).slice(0, count);
      const joined = combinations.best();
      expect(joined.map(({ items }) => items.reduce((sum, { score }) => sum + score, 0))).toEqual(best);
      expect(joined.map(({ score }) => score)).toEqual(best);
      expect(joined.map(({ features }) => features?.[0] ?? 0)).toEqual(best);
    }),
    { seed: 1 },
  );
});
