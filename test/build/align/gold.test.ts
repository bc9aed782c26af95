import { expect, test } from 'vitest';
import { linkKey, readGold, scoreLinks } from '../../../src/build/align/gold.ts';
import { scratchFile } from '../../support/scratch-files.ts';

const read = (text: string, swapped = false) => readGold(scratchFile('gold.tsv', text), swapped);

test('a possible link is neither required nor wrong', async () => {
  const gold = await read('a b c\tx y z\t0-0 1-1 2p2 2p1\n');
  const found = new Set([linkKey(0, 0), linkKey(2, 2), linkKey(0, 1)]);
  expect(scoreLinks(gold, [found])).toEqual({ precision: 66.67, recall: 50, aer: 40 });
  expect(scoreLinks(gold, [gold[0].sure]).aer).toBe(0);
  expect(scoreLinks(gold, [new Set()])).toEqual({ precision: 0, recall: 0, aer: 100 });
});

test('swapping exchanges the tokens and the ends of each link', async () => {
  const [pair] = await read('a\tx y\t0-1\n\n', true);
  expect(pair.tokens).toEqual([['x', 'y'], ['a']]);
  expect([...pair.sure]).toEqual([linkKey(1, 0)]);
});

test.each([
  ['a\tx\n', /:1: expected 3 columns/],
  ['a\tx\t0-0\na\tx\t0:0\n', /:2: "0:0" is not a link/],
  ['a\tx\t1-1\n', /links count from 0/],
  ['', /no sure links/],
])('%j is refused', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
