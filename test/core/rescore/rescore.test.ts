import { expect, test } from 'vitest';
import { buildLanguageModel } from '../../../src/build/ngrams/language-model.ts';
import { LanguageModel } from '../../../src/core/model/language-model.ts';
import { selectTranslation } from '../../../src/core/rescore/selection.ts';
import { VIEWS } from '../../../src/core/rescore/views.ts';
import { countVotes, measureAgreement } from '../../../src/core/rescore/voting.ts';
import { endToEnd, wordHash } from '../../support/language-models.ts';

const words = (...ids: number[]) => ids.map(wordHash);

test('a candidate that the others agree with outvotes a slightly better one that stands alone', () => {
  const votes = countVotes([words(7, 8, 9), words(1, 2, 3), words(1, 2, 4), words(5, 2, 3)], [0.2, 0, 0, 0]);
  expect(votes.indexOf(Math.max(...votes))).toBe(1);
});

test('a far better candidate outvotes the rest', () => {
  const votes = countVotes([words(7, 8, 9), words(1, 2, 3), words(1, 2, 4)], [20, 0, 0]);
  expect(votes.indexOf(Math.max(...votes))).toBe(0);
});

test('selection passes over a first system that is disfluent, short and alone', () => {
  const texts = [endToEnd(Array.from({ length: 5 }, () => words(1, 2, 3, 4)))];
  const model = new LanguageModel(buildLanguageModel({ texts }).bytes, 'model');
  expect(selectTranslation([words(9), words(1, 2, 4, 3), words(1, 2, 3, 4)], model)).toBe(2);
  expect(selectTranslation([words(1, 2), words(1, 2)], model)).toBe(0);
});

test('operations tell apart translations that differ only in where their words come from', () => {
  const context = { sourceWords: Int32Array.of(5, 6, 5), parse: () => [] };
  const lengthOf = (links: number[]) =>
    VIEWS.operations.sequences({ hashes: words(1, 2, 1), ranks: [], links }, context)[0].length;
  expect(lengthOf([0, 1, 2])).toBe(3);
  // A jump comes before each word.
  expect(lengthOf([2, 1, 0])).toBe(6);
  // The middle word is dropped, and the middle of the translation inserted.
  expect(lengthOf([0, -1, 2])).toBe(4);
});

test("a head's dependents are listed on each side from the nearest outwards", () => {
  const hashes = words(1, 2, 3, 4);
  const context = { sourceWords: new Int32Array(), parse: () => [2, 2, -1, 2] };
  const families = VIEWS.dependencies.sequences({ hashes, ranks: [], links: [] }, context);
  expect(families.map((family) => family.slice(1))).toEqual([words(3), words(2, 1), words(4)]);
});

test('rivals that differ in an ending agree more than those that differ in a word', () => {
  const inEnding = measureAgreement('shespeaks', ['shespeak']);
  expect(inEnding).toBeGreaterThan(2 * measureAgreement('shespeaks', ['shetold']));
  expect(inEnding).toBeLessThan(measureAgreement('shespeaks', ['shespeaks']));
});
