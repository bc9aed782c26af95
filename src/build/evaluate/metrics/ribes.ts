// RIBES (Isozaki et al. 2010): the rank correlation of word order, times precision and brevity terms.
import { logBrevityPenalty } from './bleu.ts';
import type { Metric } from './metric.ts';
import { indexNgrams, ngramAt } from './ngrams.ts';
import { tokeniseLowerCase } from './tokenise.ts';

const PRECISION_POWER = 0.25;
const BREVITY_POWER = 0.1;
/** A repeated word that this much context does not identify is left unaligned. */
const LONGEST_CONTEXT = 10;

/** The corpus score is the mean of the sentences', so the statistics are [score, 1]. */
export const ribes: Metric = {
  statistics(hypothesis, reference, lang) {
    const [found, wanted] = [hypothesis, reference].map((text) => tokeniseLowerCase(text, lang));
    const ranks = alignWords(found, wanted);
    // One word has no order, so it scores only where it is all that was wanted.
    if (ranks.length < 2 && (ranks.length === 0 || wanted.length > 1)) return [0, 1];
    const pairs = (ranks.length * (ranks.length - 1)) / 2;
    const order = pairs === 0 ? 1 : countAscendingPairs(ranks, wanted.length) / pairs;
    const brevity = Math.exp(BREVITY_POWER * logBrevityPenalty(found.length, wanted.length));
    return [order * (ranks.length / found.length) ** PRECISION_POWER * brevity, 1];
  },
  score: (totals) => (100 * totals[0]) / totals[1],
};

/** The reference positions of the words that begin or end an n-gram which each sentence has just once. */
function alignWords(found: readonly string[], wanted: readonly string[]): number[] {
  const vocabulary = new Set(wanted);
  const open = new Set([...found.keys()].filter((i) => vocabulary.has(found[i])));
  const ranks = found.map(() => -1);
  for (let length = 1; length <= LONGEST_CONTEXT && open.size > 0; length++) {
    const [inFound, inWanted] = [indexNgrams(found, length), indexNgrams(wanted, length)];
    for (const i of open) {
      for (const before of [0, length - 1]) {
        if (before > i) continue;
        const ngram = ngramAt(found, i - before, length);
        const places = inWanted.get(ngram);
        if (places?.length !== 1 || inFound.get(ngram)?.length !== 1) continue;
        ranks[i] = places[0] + before;
        open.delete(i);
        break;
      }
    }
  }
  return ranks.filter((rank) => rank >= 0);
}

/** Keeps the ranks seen so far in a Fenwick tree. */
function countAscendingPairs(ranks: readonly number[], limit: number): number {
  const seen = new Int32Array(limit + 1);
  let pairs = 0;
  for (const rank of ranks) {
    for (let node = rank; node > 0; node -= node & -node) pairs += seen[node];
    for (let node = rank + 1; node <= limit; node += node & -node) seen[node]++;
  }
  return pairs;
}
