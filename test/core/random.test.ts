import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';

function draw(seed: number, count: number) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => random.below(6));
}

test('a seed fixes the sequence', () => {
  expect(draw(0, 20)).toEqual(draw(0, 20));
  expect(draw(0, 20)).not.toEqual(draw(1, 20));
});

test('every order of a shuffle is about equally likely', () => {
  const random = new Random(7);
  const orders = Array.from({ length: 6000 }, () => {
    const items = Uint8Array.of(1, 2, 3);
    random.shuffle(items);
    return items.join('');
  });
  const groups = Map.groupBy(orders, (order) => order);
  expect([...groups.keys()].sort()).toEqual(['123', '132', '213', '231', '312', '321']);
  for (const group of groups.values()) expect(Math.abs(group.length - 1000)).toBeLessThan(100);
});
