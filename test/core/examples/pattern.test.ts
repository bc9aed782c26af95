import { expect, test } from 'vitest';
import { forEachTreelet, LARGEST_TREELET, Pattern } from '../../../src/core/examples/pattern.ts';
import { Forest } from '../../../src/core/syntax/forest.ts';

test('a pattern is filed under its rarest word outside the slots', () => {
  const pattern = new Pattern().span(1, 7).slot(1, 2).slot(2, 3).slot(4, 6);
  expect(pattern.wordCount).toBe(2);
  expect(pattern.rarestWord(Int32Array.of(9, 9, 9, 1, 9, 9, 2, 9))).toBe(6);
});

test('the treelets of a span are its ways to leave one or two subtrees, apart, as slots', () => {
  const heads = Int16Array.of(3, 2, 3, -1, 5, 3, 5);
  const forest = new Forest();
  forest.load(heads, heads.length, heads.length);
  const pattern = new Pattern();
  const found: string[] = [];
  forEachTreelet(forest, 0, heads.length, pattern, () => {
    const mask = Array.from(heads, () => '_');
    for (let word = pattern.wordFrom(0); word < pattern.end; word = pattern.wordFrom(word + 1))
      mask[word] = 'w';
    found.push(mask.join(''));
  });

  const masks = Array.from({ length: 2 ** heads.length }, (_, bits) =>
    Array.from(heads, (_head, word) => ((bits >> word) & 1 ? 'w' : '_')).join(''),
  );
  const expected = masks.filter((mask) => {
    const slots = [...mask.matchAll(/_+/g)];
    const wordCount = mask.replaceAll('_', '').length;
    return (
      [1, 2].includes(slots.length) &&
      wordCount > 0 &&
      wordCount <= LARGEST_TREELET &&
      slots.every(({ index, 0: slot }) => forest.isSubtree(index, index + slot.length))
    );
  });
  expect(found.sort()).toEqual(expected.sort());
});
