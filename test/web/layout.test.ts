import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { segmentsOf } from '../../web/scripts/segments.js';
import { levelsOf } from '../../web/scripts/tree-layout.js';

const LENGTH = 12;
const spans = fc.array(
  fc
    .uniqueArray(fc.nat(LENGTH), { minLength: 2, maxLength: 2 })
    .map(([a, b]): [number, number] => [Math.min(a, b), Math.max(a, b)]),
);

test('segments give each position once, with just the spans that cover it', async () => {
  await fc.assert(
    fc.asyncProperty(spans, async (all) => {
      const found = segmentsOf(LENGTH, all).flatMap(({ start, end, spans }) =>
        Array(end - start).fill(spans),
      );
      const covering = (at: number) => [...all.keys()].filter((i) => all[i][0] <= at && at < all[i][1]);
      expect(found).toEqual(Array.from({ length: LENGTH }, (_, at) => covering(at)));
    }),
    { seed: 1 },
  );
});

test('of two ranges that overlap, the shorter or else the later is on a lower level', async () => {
  await fc.assert(
    fc.asyncProperty(spans, async (all) => {
      const levels = levelsOf(all.map(([start, end]) => ({ start, end })));
      all.forEach(([start, end], i) =>
        all.slice(0, i).forEach(([otherStart, otherEnd], j) => {
          if (otherEnd <= start || end <= otherStart) return;
          expect(Math.sign(levels[i] - levels[j])).toBe(end - start > otherEnd - otherStart ? 1 : -1);
        }),
      );
    }),
    { seed: 1 },
  );
});
