import type { Metric } from './metric.ts';
import { countShared } from './ngrams.ts';
import { tokeniseLowerCase } from './tokenise.ts';

/** General Text Matcher (Turian et al. 2003) with exponent 1: the F-measure of a maximum matching of words. */
export const gtm: Metric = {
  statistics(hypothesis, reference, lang) {
    const [found, wanted] = [hypothesis, reference].map((text) => tokeniseLowerCase(text, lang));
    return [countShared(found, wanted), found.length + wanted.length];
  },
  score: (totals) => (totals[0] > 0 ? (200 * totals[0]) / totals[1] : 0),
};
