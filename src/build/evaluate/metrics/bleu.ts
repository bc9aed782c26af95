// BLEU (Papineni et al. 2002) with sacreBLEU's defaults: cased, 4-grams, exponential smoothing.
import type { Metric } from './metric.ts';
import { countNgrams, NgramIndex } from './ngrams.ts';
import { tokenise } from './tokenise.ts';

const ORDER = 4;
const MATCHES = 2;
const TOTALS = MATCHES + ORDER;

/** The layout is [hypothesis length, reference length, matches of orders 1 to 4, totals of orders 1 to 4]. */
export const BLEU_STATS = TOTALS + ORDER;

/** A reference that is indexed once, to score many hypotheses. */
export class BleuReference {
  readonly #lang: string;
  readonly #length: number;
  readonly #ngrams: NgramIndex;

  constructor(reference: string, lang: string) {
    const tokens = tokenise(reference, lang);
    this.#lang = lang;
    this.#length = tokens.length;
    this.#ngrams = new NgramIndex(tokens, ORDER);
  }

  statistics(hypothesis: string): Float64Array {
    const tokens = tokenise(hypothesis, this.#lang);
    const statistics = new Float64Array(BLEU_STATS);
    statistics[0] = tokens.length;
    statistics[1] = this.#length;
    this.#ngrams.match(tokens, (length) => statistics[MATCHES + length - 1]++);
    for (let n = 0; n < ORDER; n++) statistics[TOTALS + n] = countNgrams(tokens, n + 1);
    return statistics;
  }
}

/** 0 to 100. The statistics may be fractional, as a tuner's decayed sums are. */
export function bleuScore(statistics: ArrayLike<number>): number {
  if (statistics[MATCHES] <= 0) return 0;
  let logPrecision = 0;
  let smoothed = 1;
  for (let n = 0; n < ORDER; n++) {
    const matches = statistics[MATCHES + n];
    const total = statistics[TOTALS + n];
    if (total <= 0) return 0;
    if (matches <= 0) smoothed /= 2;
    logPrecision += Math.log((matches > 0 ? matches : smoothed) / total);
  }
  return 100 * Math.exp(logPrecision / ORDER + logBrevityPenalty(statistics[0], statistics[1]));
}

export function logBrevityPenalty(hypothesisLength: number, referenceLength: number): number {
  return Math.min(0, 1 - referenceLength / hypothesisLength);
}

export const bleu: Metric = {
  statistics: (hypothesis, reference, lang) => new BleuReference(reference, lang).statistics(hypothesis),
  score: bleuScore,
};
