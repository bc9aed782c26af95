import { mix } from '../hash.ts';

const ORDERS = 4;
/** How sharply a higher score makes a stronger vote. */
const SHARPNESS = 0.5;

/**
 * For each candidate, the share of the others' votes that its n-grams get, summed over its words. Choosing by
 * it is minimum-Bayes-risk selection, with a linear stand-in for BLEU.
 */
export function countVotes(candidates: readonly (readonly number[])[], scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(SHARPNESS * (score - best)));
  const total = weights.reduce((a, b) => a + b) * ORDERS;
  const votes = new Map<number, number>();
  const ngrams = candidates.map(listNgrams);
  ngrams.forEach((own, candidate) => {
    for (const ngram of own) votes.set(ngram, (votes.get(ngram) ?? 0) + weights[candidate] / total);
  });
  return ngrams.map((own) => own.reduce((sum, ngram) => sum + votes.get(ngram)!, 0));
}

/** How alike a text and each of its rivals are on average, from 0 to 1, by their character n-grams. */
export function measureAgreement(text: string, rivals: readonly string[]): number {
  const ngramsOf = (own: string): number[] =>
    listNgrams(Array.from(own, (character) => character.codePointAt(0)!));
  const known = new Set(ngramsOf(text));
  const shares = rivals
    .map(ngramsOf)
    .map(
      (ngrams) => (2 * ngrams.filter((ngram) => known.has(ngram)).length) / (known.size + ngrams.length || 1),
    );
  return shares.length > 0 ? shares.reduce((a, b) => a + b) / shares.length : 1;
}

function listNgrams(words: readonly number[]): number[] {
  const ngrams = new Set<number>();
  for (let start = 0; start < words.length; start++) {
    for (let end = start, hash = 0; end < Math.min(words.length, start + ORDERS); end++) {
      hash = mix(hash, words[end]);
      // Keys of 30 bits stay small integers.
      ngrams.add(hash >> 2);
    }
  }
  return [...ngrams];
}
