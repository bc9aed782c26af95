// Paired bootstrap resampling (Koehn 2004): could a difference in score come from the choice of sentences?
import { Random } from '../../core/random.ts';
import { bleu } from './metrics/bleu.ts';
import { chrf } from './metrics/chrf.ts';
import { listStatistics, type Metric, sumStatistics } from './metrics/metric.ts';
import { round } from './score.ts';

const SAMPLES = 1000;
const SEED = 1;

export interface Comparison {
  /** The hypotheses' score minus the baseline's. */
  difference: number;
  /** The two-sided chance of a difference this large between systems that are equally good. */
  p: number;
}

export function pairedBootstrap(
  hypotheses: readonly string[],
  baseline: readonly string[],
  references: readonly string[],
  lang: string,
): { bleu: Comparison; chrf: Comparison } {
  function compare(metric: Metric): Comparison {
    const systems = [hypotheses, baseline].map((texts) => listStatistics(metric, texts, references, lang));
    const differenceOn = (sample: number[]): number => {
      const [ours, theirs] = systems.map((rows) => metric.score(sumStatistics(sample.map((i) => rows[i]))));
      return ours - theirs;
    };
    const difference = differenceOn([...references.keys()]);
    const random = new Random(SEED);
    let asLarge = 0;
    for (let i = 0; i < SAMPLES; i++) {
      // Less the observed difference, the samples show what chance alone would give.
      const chance = differenceOn(references.map(() => random.below(references.length))) - difference;
      if (Math.abs(chance) >= Math.abs(difference)) asLarge++;
    }
    return { difference: round(difference, 2), p: round((asLarge + 1) / (SAMPLES + 1), 3) };
  }
  return { bleu: compare(bleu), chrf: compare(chrf) };
}
