import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildLanguageModel } from '../../../src/build/ngrams/language-model.ts';
import { FragmentScorer } from '../../../src/core/decode/fragment-scorer.ts';
import {
  LanguageModel,
  LM_ORDER,
  SENTENCE_END,
  SENTENCE_START,
} from '../../../src/core/model/language-model.ts';
import { backoffCost, endToEnd, randomSentences, wordHash } from '../../support/language-models.ts';

/** A word, or a piece made of words and pieces. */
type Bracketing = number | Bracketing[];

const word = fc.oneof({ arbitrary: fc.nat(2), weight: 4 }, fc.integer({ min: -1, max: 11 })).map(wordHash);
const { piece } = fc.letrec<{ piece: Bracketing[] }>((tie) => ({
  piece: fc.array(fc.oneof({ maxDepth: 4 }, word, tie('piece')), { maxLength: 4 }),
}));
const wordsOf = (part: Bracketing): number[] => (typeof part === 'number' ? [part] : part.flatMap(wordsOf));

describe.each([
  { name: 'a whole model', entryLimit: undefined },
  { name: 'a pruned model', entryLimit: 300 },
])('with $name', ({ entryLimit }) => {
  const sentences = endToEnd(randomSentences(300, 12));
  const model = new LanguageModel(buildLanguageModel({ texts: [sentences], entryLimit }).bytes, 'model');

  function score(parts: Bracketing[], isSentence = false) {
    const scorer = new FragmentScorer().use(model);
    if (isSentence) scorer.beginSentence();
    else scorer.begin();
    for (const part of parts) {
      if (typeof part === 'number') {
        scorer.appendWord(part);
      } else {
        const inner = score(part);
        scorer.cost += inner.cost;
        scorer.appendPiece(inner.state, 0);
      }
    }
    return scorer;
  }

  const naiveCost = (history: number[], words: number[]) =>
    words.reduce(
      (sum, next, i) =>
        sum + backoffCost(model, [...history, ...words.slice(0, i)].slice(1 - LM_ORDER), next),
      0,
    );

  test('any bracketing of a sentence costs what backing off word by word does', async () => {
    await fc.assert(
      fc.property(piece, (parts) => {
        const sentence = [...parts, [SENTENCE_END]];
        expect(score(sentence, true).cost).toBe(naiveCost([SENTENCE_START], wordsOf(sentence)));
        expect(score(parts).cost).toBe(naiveCost([], wordsOf(parts)));
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  test('pieces with one signature gain the same from any neighbours', async () => {
    const surroundings = await fc.sample(fc.tuple(piece, piece), { seed: 2, numRuns: 12 });
    const gainsOfSignature = new Map<number, number[]>();
    const pieces = await fc.sample(piece, { seed: 3, numRuns: 600 });
    for (const parts of pieces) {
      const alone = score(parts);
      const gains = surroundings.map(([left, right]) => score([left, parts, right], true).cost - alone.cost);
      expect(gains).toEqual(gainsOfSignature.get(alone.signature()) ?? gains);
      gainsOfSignature.set(alone.signature(), gains);
    }
    expect(gainsOfSignature.size).toBeLessThan(new Set(pieces.map((parts) => wordsOf(parts).join())).size);
  });
});
