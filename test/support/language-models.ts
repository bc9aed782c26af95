import { hashText } from '../../src/core/hash.ts';
import { NO_ENTRY, type LanguageModel } from '../../src/core/model/language-model.ts';
import { Random } from '../../src/core/random.ts';

export const wordHash = (word: number) => hashText(`w${word}`);

/** Sentences of word hashes in which low-numbered words are commonest, so that n-grams repeat. */
export function randomSentences(count: number, vocabularySize: number) {
  const random = new Random(1);
  return Array.from({ length: count }, () =>
    Array.from({ length: random.below(9) }, () => wordHash(Math.floor(random.next() ** 3 * vocabularySize))),
  );
}

export function endToEnd(sentences: readonly number[][]) {
  let end = 0;
  const starts = Uint32Array.from([0, ...sentences.map(({ length }) => (end += length))]);
  return { starts, words: Int32Array.from(sentences.flat()) };
}

export function entryOf(model: LanguageModel, ngram: readonly number[]) {
  let entry = NO_ENTRY;
  for (const [suffixLength, word] of ngram.toReversed().entries()) {
    entry = model.find(word, entry, suffixLength);
    if (entry === NO_ENTRY) break;
  }
  return entry;
}

/** The textbook back-off recursion, in the model's steps. */
export function backoffCost(model: LanguageModel, context: readonly number[], word: number): number {
  const entry = entryOf(model, [...context, word]);
  if (entry !== NO_ENTRY) return model.cost(entry);
  if (context.length === 0) return model.unknownCost;
  const contextEntry = entryOf(model, context);
  const backoff = contextEntry === NO_ENTRY ? 0 : Math.max(0, model.backoffByte(contextEntry) - 1);
  return backoff + backoffCost(model, context.slice(1), word);
}
