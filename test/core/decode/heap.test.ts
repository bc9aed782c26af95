import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../../src/core/decode/heap.ts';

test('items come out highest first, however many there are', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -50, max: 50 }), { maxLength: 600, size: 'max' }),
      (priorities) => {
        const heap = new Heap();
        priorities.forEach((priority, item) => heap.push(item, priority));
        const items = priorities.map(() => heap.pop());
        expect(items.map((item) => priorities[item])).toEqual(priorities.toSorted((a, b) => b - a));
        expect(new Set(items).size).toBe(priorities.length);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});
