import { expect, test } from 'vitest';
import { hashText, mix } from '../../src/core/hash.ts';

test('order, length and seed all change a hash', () => {
  const hashes = [
    ...['', '\0', '\0\0', 'ab', 'ba'].map((text) => hashText(text)),
    hashText('ab', 1),
    mix(mix(0, 1), 2),
    mix(mix(0, 2), 1),
  ];
  expect(new Set(hashes).size).toBe(hashes.length);
});

test('similar words spread evenly over the low bits, which pick buckets', () => {
  const loads = new Uint32Array(256);
  for (let i = 0; i < 256 * 200; i++)
    loads[hashText(String.fromCharCode(0x4e00 + (i >> 8), i & 255)) & 255]++;
  expect(Math.min(...loads)).toBeGreaterThan(140);
  expect(Math.max(...loads)).toBeLessThan(260);
});
