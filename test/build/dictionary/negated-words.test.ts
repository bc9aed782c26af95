import { expect, test } from 'vitest';
import { deriveNegatedWords } from '../../../src/build/dictionary/negated-words.ts';

const ENTRIES = 'wise=明智 unwise=不智 appoint=任命 disappoint=不如意 cover=盖 discover=发现'
  .split(' ')
  .map((pair) => pair.split('='))
  .map(([source, target]) => ({ source, target, rank: 0, inflected: false }));

test('a prefixed word is its base negated only where both its entries and usage say so', () => {
  const usage = { countSense: (word: string) => Number(word !== '不任命') };
  expect(deriveNegatedWords(ENTRIES, usage)).toEqual([
    { source: 'unwise', target: '不明智', rank: 0, inflected: false },
  ]);
});
