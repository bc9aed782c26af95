import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupItems, withRoom } from '../../src/core/arrays.ts';

test('an array with room is kept, and one without is copied into a larger one of its type', () => {
  const array = Int16Array.of(1, -2, 3);
  expect(withRoom(array, 3)).toBe(array);
  for (const length of [4, 100]) {
    const larger = withRoom(array, length);
    expect(larger.length).toBeGreaterThanOrEqual(length);
    expect(larger.slice(0, 4)).toEqual(Int16Array.of(1, -2, 3, 0));
  }
  expect(withRoom(new Uint8Array(0), 1)).toHaveLength(1);
});

test('each group holds its own items, in their order', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(5)), (groups) => {
      const { starts, order } = groupItems(groups.length, 6, (item) => groups[item]);
      for (let group = 0; group < 6; group++) {
        expect([...order.subarray(starts[group], starts[group + 1])]).toEqual(
          [...groups.keys()].filter((item) => groups[item] === group),
        );
      }
    }),
    { seed: 1 },
  );
});
