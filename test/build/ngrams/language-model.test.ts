import { describe, expect, test } from 'vitest';
import { buildLanguageModel } from '../../../src/build/compile/kneser-ney.ts';
import {
  LanguageModel,
  LM_ORDER,
  LM_STEPS_PER_NAT,
  NO_ENTRY,
  SENTENCE_END,
  SENTENCE_START,
} from '../../../src/core/model/language-model.ts';
import { backoffCost, endToEnd, entryOf, randomSentences, wordHash } from '../../support/language-models.ts';

const estimate = (sentences: number[][], entryLimit?: number) =>
  new LanguageModel(buildLanguageModel(endToEnd(sentences), entryLimit), 'model');

const windows = (sentences: number[][], length: number) =>
  sentences.flatMap((sentence) =>
    [SENTENCE_START, ...sentence].map((_, last, words) =>
      words.slice(Math.max(0, last + 1 - length), last + 1),
    ),
  );

describe.each([
  { name: 'a whole model', sentences: randomSentences(400, 30) },
  { name: 'a pruned model', sentences: randomSentences(400, 30), entryLimit: 600 },
  { name: 'a model of one word', sentences: [[wordHash(0)]] },
])('$name', ({ sentences, entryLimit }) => {
  const model = estimate(sentences, entryLimit);
  const unknown = wordHash(-1);

  test('sums to one in every context, within its quantisation', () => {
    const outcomes = [...new Set(sentences.flat()), SENTENCE_END, unknown];
    const unseen = [
      [],
      [unknown],
      [wordHash(0), unknown],
      [unknown, wordHash(0)],
      [29, 28, 27].map(wordHash),
    ];
    for (const context of [...unseen, ...windows(sentences.slice(0, 150), LM_ORDER - 1)]) {
      const chances = outcomes.map((word) => Math.exp(-backoffCost(model, context, word) / LM_STEPS_PER_NAT));
      const sum = chances.reduce((a, b) => a + b);
      // Each back-off, and the cost itself, is rounded by half a step at most.
      expect(Math.abs(Math.log(sum))).toBeLessThan((context.length + 1) / 2 / LM_STEPS_PER_NAT);
    }
  });

  test('lacks n-grams of the text only if it is pruned', () => {
    const lacks = windows(sentences, LM_ORDER).some((ngram) => entryOf(model, ngram) === NO_ENTRY);
    expect(lacks).toBe(entryLimit !== undefined);
  });
});

test('a word that follows many others is likelier in a new context than a commoner one that follows one', () => {
  const [san, francisco, glasses] = [100, 101, 102].map(wordHash);
  const model = estimate([
    ...Array.from({ length: 20 }, () => [san, francisco]),
    ...Array.from({ length: 6 }, (_, word) => [wordHash(word), glasses]),
  ]);
  expect(backoffCost(model, [], glasses)).toBeLessThan(backoffCost(model, [], francisco));
  const context = [SENTENCE_START, san];
  expect(backoffCost(model, context, francisco)).toBeLessThan(backoffCost(model, context, glasses));
});
