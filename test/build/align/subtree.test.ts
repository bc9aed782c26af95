import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { SideView } from '../../../src/build/align/segment-view.ts';
import { addKey, countOf, createKeyCounts } from '../../../src/build/align/subtrees/key-counts.ts';
import {
  EMPTY,
  firstOf,
  restOf,
  single,
  sizeOf,
  withToggled,
} from '../../../src/build/align/subtrees/subtree.ts';

const wordsOf = (subtree: number): number[] =>
  subtree ? [firstOf(subtree), ...wordsOf(restOf(subtree))] : [];

test('a subtree takes or loses a word only if it stays connected and small', async () => {
  const picks = fc.array(fc.nat(99), { minLength: 7, maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(picks, fc.array(fc.nat(6), { maxLength: 30, size: 'max' }), async (parents, toggles) => {
      const heads = Int16Array.from(parents, (pick, word) => (word === 0 ? -1 : pick % word));
      let subtree = single(0);
      for (const word of toggles) {
        const words = [...new Set(wordsOf(subtree)).symmetricDifference(new Set([word]))].sort(
          (a, b) => a - b,
        );
        const arcs = words.filter((member) => words.includes(heads[member])).length;
        const changed = withToggled(subtree, word, { heads } as SideView);
        expect(wordsOf(changed)).toEqual(words.length <= 4 && arcs === words.length - 1 ? words : []);
        expect(sizeOf(changed)).toBe(wordsOf(changed).length);
        if (changed !== EMPTY) subtree = changed;
      }
    }),
    { seed: 1 },
  );
});

test('key counts agree with counting by hand', async () => {
  const key = fc.oneof(fc.integer(), fc.integer({ min: -3, max: 3 }));
  await fc.assert(
    fc.asyncProperty(fc.array(key), key, async (keys, other) => {
      const table = createKeyCounts(keys.length);
      for (const each of keys) addKey(table, each);
      for (const each of [...keys, other])
        expect(countOf(table, each)).toBe(keys.filter((k) => k === each).length);
    }),
    { seed: 1 },
  );
});
