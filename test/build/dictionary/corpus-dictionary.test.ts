import { expect, test } from 'vitest';
import { AlignmentWriter } from '../../../src/build/align/alignment-writer.ts';
import { extractDictionary, refineAlignment } from '../../../src/build/dictionary/corpus-dictionary.ts';

/** Five segments that read the same. */
const side = (language: string, vocabulary: string[]) => ({
  language,
  vocabulary,
  starts: Uint32Array.of(0, 3, 6, 9, 12, 15),
  words: Int32Array.from({ length: 15 }, (_, i) => i % 3),
});
const sides = [side('zh', ['猫', '睡', '了']), side('en', ['the', 'cat', 'slept'])];

const writer = new AlignmentWriter();
for (const links of ['01 12 20', '01 12 20', '01 20', '01 20', '02 20']) {
  for (const link of links.split(' ')) writer.link(Number(link[0]), Number(link[1]));
  writer.endSegment(1);
}
const alignment = writer.finish();

test('the dictionary has the content words that are often linked', () => {
  expect(extractDictionary(sides[0], sides[1], alignment)).toEqual([
    { source: '猫', target: 'cat', rank: 0, inflected: false },
  ]);
});

test('a listed pair takes the place of a link that conflicts with it, and other links stay', () => {
  const { links, starts } = refineAlignment(sides, alignment);
  expect(Array.from(links.subarray(2 * starts[4]))).toEqual([0, 1, 2, 0]);
  expect(links.subarray(0, 2 * starts[4])).toEqual(alignment.links.subarray(0, 2 * starts[4]));
});
