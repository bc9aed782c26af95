import { describe, expect, test } from 'vitest';
import { buildLanguageModel } from '../../../src/build/ngrams/language-model.ts';
import {
  LanguageModel,
  LM_ORDER,
  LM_STEPS_PER_NAT,
  NO_ENTRY,
  SENTENCE_END,
  SENTENCE_START,
} from '../../../src/core/model/language-model.ts';
import { backoffCost, endToEnd, entryOf, randomSentences, wordHash } from '../../support/language-models.ts';

const estimate = (sentences: number[][]) =>
  new LanguageModel(buildLanguageModel({ texts: [endToEnd(sentences)] }).bytes, 'model');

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
  { name: 'a mixture', sentences: randomSentences(400, 30), dev: randomSentences(30, 34) },
])('$name', ({ sentences, entryLimit, dev }) => {
  const texts = dev ? [sentences.slice(0, 100), sentences.slice(100)] : [sentences];
  const { bytes } = buildLanguageModel({ texts: texts.map(endToEnd), dev: dev && endToEnd(dev), entryLimit });
  const model = new LanguageModel(bytes, 'model');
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

  test("a sentence's cost is the sum of its words' costs", () => {
    for (const sentence of randomSentences(100, 35)) {
      const words = [SENTENCE_START, ...sentence, SENTENCE_END];
      const costs = words
        .slice(1)
        .map((word, i) => backoffCost(model, words.slice(Math.max(0, i + 2 - LM_ORDER), i + 1), word));
      expect(model.sentenceCost(sentence)).toBe(costs.reduce((a, b) => a + b));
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

test('a dev set draws the mixture to the text that is like it, however small that is', () => {
  const [dev, ...rest] = [randomSentences(360, 30).slice(0, 60), randomSentences(360, 30).slice(60)];
  const unlike = randomSentences(3000, 30).map((sentence) =>
    sentence.map((word, i) => (i % 2 ? word : word + 1)),
  );
  const texts = [unlike, ...rest].map(endToEnd);
  const [pooled, mixed] = [undefined, endToEnd(dev)].map((text) => buildLanguageModel({ texts, dev: text }));
  const costOf = ({ bytes }: typeof pooled) =>
    dev.reduce((sum, words) => sum + new LanguageModel(bytes, 'model').sentenceCost(words), 0);
  expect(costOf(mixed)).toBeLessThan(0.9 * costOf(pooled));
  expect(mixed.relevance[0]).toBeLessThan(0.2);
  expect(mixed.relevance[1]).toBe(1);
  for (const relevance of pooled.relevance) expect(relevance).toBeCloseTo(1);
});
