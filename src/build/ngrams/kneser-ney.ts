// Interpolated modified Kneser-Ney estimation (Chen and Goodman, 1998).
import { NO_NGRAM, type NgramIndex, type Occurrences } from './ngram-index.ts';

/**
 * For every n-gram of the index, seen in the texts or not, the chance of its last word after the others.
 * The sentence start is never predicted, so its chance is that of an unknown word.
 */
export function estimateChances(
  index: NgramIndex,
  texts: readonly Occurrences[],
  vocabularySize: number,
): Float32Array[] {
  const allCounts = index.count(texts);
  const chances: Float32Array[] = [];
  index.levels.forEach(({ ngrams, prefixes }, order) => {
    const counts = countContexts(index, allCounts, order);
    const discounts = estimateDiscounts(counts);
    const [contexts, suffixes] = [prefixes.values, ngrams.firsts];
    const below = chances.at(-1);
    const totals = new Float32Array((below?.length ?? 0) + 1);
    const spared = new Float32Array(totals.length);
    for (let ngram = 0; ngram < ngrams.size; ngram++) {
      if (counts[ngram] === 0) continue;
      totals[contexts[ngram] - NO_NGRAM] += counts[ngram];
      spared[contexts[ngram] - NO_NGRAM] += discounts[Math.min(3, counts[ngram])];
    }
    // Each count gives way to its chance.
    for (let ngram = 0; ngram < ngrams.size; ngram++) {
      const context = contexts[ngram] - NO_NGRAM;
      const lower = below ? below[suffixes[ngram]] : 1 / vocabularySize;
      const own = counts[ngram] - discounts[Math.min(3, counts[ngram])];
      counts[ngram] = totals[context] > 0 ? (own + spared[context] * lower) / totals[context] : lower;
    }
    chances.push(counts);
  });
  return chances;
}

/** Below the top, an n-gram counts once for each word before it, unless nothing can come before it. */
function countContexts(index: NgramIndex, counts: readonly Float32Array[], order: number): Float32Array {
  const [own, above] = [counts[order], counts.at(order + 1)];
  if (!above) return own;
  const suffixes = index.levels[order + 1].ngrams.firsts;
  for (let ngram = 0; ngram < above.length; ngram++)
    if (above[ngram] > 0) own[suffixes[ngram]] -= above[ngram] - 1;
  return own;
}

/** For counts of 0, 1, 2 and more. A small corpus can give estimates out of range, which are clamped. */
function estimateDiscounts(counts: Float32Array): Float64Array {
  const seen = Float64Array.of(0, 1, 1, 1, 1);
  for (let ngram = 0; ngram < counts.length; ngram++) if (counts[ngram] <= 4) seen[counts[ngram]]++;
  const y = seen[1] / (seen[1] + 2 * seen[2]);
  const discount = (count: number): number =>
    Math.min(count - 0.05, Math.max(0.1, count - ((count + 1) * y * seen[count + 1]) / seen[count]));
  return Float64Array.of(0, discount(1), discount(2), discount(3));
}
