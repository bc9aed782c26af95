// NIST (Doddington 2002): n-gram precision in which a match is worth the information of its last word.
import type { Metric } from './metric.ts';
import { countNgrams, ngramAt, NgramIndex } from './ngrams.ts';
import { tokeniseLowerCase } from './tokenise.ts';

const ORDER = 5;
/** Halves the score of an output that is two thirds of the reference's length. */
const BREVITY = Math.log(0.5) / Math.log(2 / 3) ** 2;

/** The statistics are the matched information, then the totals, each by order, then the reference length. */
export function createNist(references: readonly string[], lang: string): Metric {
  const counts = countAll(references.map((reference) => tokeniseLowerCase(reference, lang)));
  const count = (tokens: string[], start: number, length: number): number =>
    counts.get(ngramAt(tokens, start, length)) ?? 0;
  return {
    statistics(hypothesis, reference) {
      const [found, wanted] = [hypothesis, reference].map((text) => tokeniseLowerCase(text, lang));
      const statistics = new Float64Array(2 * ORDER + 1);
      new NgramIndex(wanted, ORDER).match(found, (length, start) => {
        statistics[length - 1] += Math.log2(count(found, start, length - 1) / count(found, start, length));
      });
      for (let n = 0; n < ORDER; n++) statistics[ORDER + n] = countNgrams(found, n + 1);
      statistics[2 * ORDER] = wanted.length;
      return statistics;
    },

    score(totals) {
      if (totals[ORDER] === 0) return 0;
      let information = 0;
      for (let n = 0; n < ORDER; n++) information += totals[n] / Math.max(1, totals[ORDER + n]);
      return information * Math.exp(BREVITY * Math.log(Math.min(1, totals[ORDER] / totals[2 * ORDER])) ** 2);
    },
  };
}

/** Counts the n-grams of every order. The empty one is counted once a word. */
function countAll(sentences: readonly string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const tokens of sentences) {
    for (let start = 0; start < tokens.length; start++) {
      for (let end = start; end <= Math.min(tokens.length, start + ORDER); end++) {
        const ngram = ngramAt(tokens, start, end - start);
        counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
      }
    }
  }
  return counts;
}
