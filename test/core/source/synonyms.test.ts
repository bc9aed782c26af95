import { expect, test } from 'vitest';
import { compileSynonyms } from '../../../src/build/source/compile-synonyms.ts';
import { Synonyms } from '../../../src/core/source/synonyms.ts';
import { asTyped, cutTokens } from '../../../src/core/text/pieces.ts';
import { toyCorpus } from '../../build/filter/toy-corpus.ts';

const PAIRS = [
  ['番茄 银行', 'tomatoes bank'],
  ['不行', 'impossible'],
];
const aligned = toyCorpus([...Array.from({ length: 10 }, () => PAIRS).flat(), ['土豆', 'potato']]);
const dictionary = Object.entries({ 蕃茄: 'tomato', 河岸: 'bank', 不可能: 'impossible', 洋豆: 'potato' }).map(
  ([source, target]) => ({ source, target, rank: 0, inflected: false }),
);
const synonyms = new Synonyms(compileSynonyms(aligned, 'zh', dictionary), 'synonyms');
const cut = (word: string) => cutTokens([{ word, text: word, start: 3, end: 5 }], () => false);

test('a word that the corpus lacks becomes its common synonym, in the same place', () => {
  const pieces = synonyms.normalise(cut('蕃茄'));
  expect(pieces).toMatchObject([{ word: '番茄', start: 3, end: 5, continues: false }]);
  expect(asTyped(pieces)).toEqual(cut('蕃茄'));
});

test.each([
  ['shares only an English homonym', '河岸'],
  ['is a negator', '不可能'],
  ['has only a rare synonym', '洋豆'],
])('a word that %s stays', (_, word) => {
  expect(synonyms.normalise(cut(word))).toEqual(cut(word));
});
