import { InputError } from '../../core/errors.ts';
import { bleu } from './metrics/bleu.ts';
import { chrf } from './metrics/chrf.ts';
import { gtm } from './metrics/gtm.ts';
import { meteor } from './metrics/meteor.ts';
import { listStatistics, type Metric, sumStatistics } from './metrics/metric.ts';
import { createNist } from './metrics/nist.ts';
import { ribes } from './metrics/ribes.ts';
import { ter } from './metrics/ter.ts';
import { tokeniserOf } from './metrics/tokenise.ts';
import { per, wer } from './metrics/word-errors.ts';

/** All on a scale of 0 to 100, except `nist` and `lengthRatio`. The error rates can pass 100. */
export interface Scores {
  bleu: number;
  chrf: number;
  ter: number;
  nist: number;
  meteor: number;
  wer: number;
  per: number;
  gtm: number;
  ribes: number;
  /** Hypothesis length over reference length, in BLEU's tokens. */
  lengthRatio: number;
}

export function scoreTranslations(
  hypotheses: readonly string[],
  references: readonly string[],
  lang: string,
): Scores {
  const total = (metric: Metric): Float64Array =>
    sumStatistics(listStatistics(metric, hypotheses, references, lang));
  const score = (metric: Metric): number => round(metric.score(total(metric)), 2);
  const bleuTotals = total(bleu);
  const [hypothesisLength, referenceLength] = bleuTotals;
  if (referenceLength === 0) throw new InputError('the references are all empty');
  return {
    bleu: round(bleu.score(bleuTotals), 2),
    chrf: score(chrf),
    ter: score(ter),
    nist: score(createNist(references, lang)),
    meteor: score(meteor),
    wer: score(wer),
    per: score(per),
    gtm: score(gtm),
    ribes: score(ribes),
    lengthRatio: round(hypothesisLength / referenceLength, 3),
  };
}

/** The settings that a score must be quoted with. */
export function describeSettings(lang: string): string {
  const tokeniser = tokeniserOf(lang);
  const terMode = tokeniser === '13a' ? 'tercom' : 'norm+asian';
  return `nrefs:1|tok:${tokeniser}|ter:${terMode}|meteor:${lang === 'en' ? 'exact+stem' : 'exact'}|gtm:e1`;
}

export function round(value: number, places: number): number {
  return Number(value.toFixed(places));
}
