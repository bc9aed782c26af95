import { EditDistance, numberWords } from './edit-distance.ts';
import { errorRate, type Metric } from './metric.ts';
import { countShared } from './ngrams.ts';
import { tokeniseLowerCase } from './tokenise.ts';

/** Exact for any reference shorter than this, and linear in time beyond. */
const BEAM = 250;

/** Word error rate: substitutions, insertions and deletions for each reference word. */
export const wer: Metric = {
  statistics(hypothesis, reference, lang) {
    const [found, wanted] = numberWords(
      tokeniseLowerCase(hypothesis, lang),
      tokeniseLowerCase(reference, lang),
    );
    return [new EditDistance(wanted, found.length, BEAM).measure(found), wanted.length];
  },
  score: errorRate,
};

/** Position-independent error rate (Tillmann et al. 1997): the edits left if reordering is free. */
export const per: Metric = {
  statistics(hypothesis, reference, lang) {
    const [found, wanted] = [hypothesis, reference].map((text) => tokeniseLowerCase(text, lang));
    return [Math.max(found.length, wanted.length) - countShared(found, wanted), wanted.length];
  },
  score: errorRate,
};
