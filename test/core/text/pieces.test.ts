import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutTokens, cutWord } from '../../../src/core/text/pieces.ts';

const knowing = (words: string) => (word: string) => words.split(' ').includes(word);

test.each([
  ['火车站台', '火车 火车站 站台', ['火车站', '台']],
  ['火车站', '火车 火车站', ['火车站']],
  ['𠮷野家', '野家', ['𠮷', '野家']],
  ['railway', 'rail way', ['railway']],
  ['<num>', '', ['<num>']],
])('%s is cut by longest match with [%s]', (word, known, parts) => {
  expect(cutWord(word, knowing(known))).toEqual(parts);
});

test('the parts spell the word, and each is known or one character', async () => {
  const word = fc.string({ unit: fc.constantFrom('火', '车', '𠮷'), minLength: 1, maxLength: 20 });
  await fc.assert(
    fc.property(word, fc.array(word), (whole, known) => {
      const parts = cutWord(whole, (part) => known.includes(part));
      expect(parts.join('')).toBe(whole);
      expect(parts.filter((part) => !known.includes(part) && !/^.$/u.test(part))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("pieces keep their word's offsets, and an uncut token keeps its case", () => {
  const tokens = [
    { word: 'tom', text: 'Tom', start: 0, end: 3 },
    { word: '火车站', text: '火车站', start: 3, end: 6 },
  ];
  expect(cutTokens(tokens, knowing('火车'))).toEqual([
    { ...tokens[0], continues: false },
    { word: '火车', text: '火车', start: 3, end: 6, continues: false },
    { word: '站', text: '站', start: 3, end: 6, continues: true },
  ]);
});
