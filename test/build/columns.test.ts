import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Growing, Interner, splitRange } from '../../src/build/columns.ts';
import { ABSENT, PairIndex } from '../../src/build/pair-index.ts';
import { Random } from '../../src/core/random.ts';

test('a growing column is counted into far beyond its end, and appended to after that', () => {
  const column = new Growing(Int32Array);
  column.push(-1);
  column.add(5000, 2);
  column.add(5000, 3);
  column.push(7);
  expect([...column.finish()]).toEqual([-1, ...Array<number>(4999).fill(0), 5, 7]);
});

test('ranges cover every number once, and are as even as can be', async () => {
  await fc.assert(
    fc.property(fc.nat(100), fc.integer({ min: 1, max: 20 }), (count, parts) => {
      const ranges = splitRange(count, parts);
      expect([...ranges.map(({ start }) => start), count]).toEqual([0, ...ranges.map(({ end }) => end)]);
      for (const { start, end } of ranges) expect(Math.abs(end - start - count / parts)).toBeLessThan(1);
    }),
    { seed: 1 },
  );
});

test('pairs are numbered as strings are, in the order first seen, while the index grows', () => {
  const random = new Random(1);
  const pairs = Array.from({ length: 20_000 }, () => [random.below(120) - 60, random.below(120) << 25]);
  const [index, interner] = [new PairIndex(), new Interner()];
  const numbers = pairs.map((pair) => interner.add(pair.join()));
  expect(pairs.map(([first, second]) => index.add(first, second))).toEqual(numbers);
  expect(pairs.map(([first, second]) => index.find(first, second))).toEqual(numbers);
  expect(numbers.map((number) => [index.firsts[number], index.seconds[number]])).toEqual(pairs);
  expect([index.size, index.find(0, 1)]).toEqual([interner.texts.length, ABSENT]);
});
