// chrF (Popović 2015) with sacreBLEU's defaults: cased character 6-grams without spaces, beta 2.
import type { Metric } from './metric.ts';
import { countNgrams, NgramIndex } from './ngrams.ts';
import { splitAtSpaces } from './tokenise.ts';

const ORDER = 6;
const BETA_SQUARED = 4;

/** The statistics are the matches, then the hypothesis's totals, then the reference's, each by order. */
export const chrf: Metric = {
  statistics(hypothesis, reference) {
    const [found, wanted] = [hypothesis, reference].map((text) => Array.from(splitAtSpaces(text).join('')));
    const statistics = new Float64Array(3 * ORDER);
    new NgramIndex(wanted, ORDER).match(found, (length) => statistics[length - 1]++);
    // Orders that are longer than the reference do not count against the hypothesis.
    for (let n = 0; n < Math.min(ORDER, wanted.length); n++) {
      statistics[ORDER + n] = countNgrams(found, n + 1);
      statistics[2 * ORDER + n] = countNgrams(wanted, n + 1);
    }
    return statistics;
  },

  score(totals) {
    let precision = 0;
    let recall = 0;
    let orders = 0;
    for (; orders < ORDER && totals[ORDER + orders] > 0; orders++) {
      precision += totals[orders] / totals[ORDER + orders];
      recall += totals[orders] / totals[2 * ORDER + orders];
    }
    if (precision === 0) return 0;
    return (100 * (1 + BETA_SQUARED) * precision * recall) / (BETA_SQUARED * precision + recall) / orders;
  },
};
