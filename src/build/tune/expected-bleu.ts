// Minimum-risk training (Smith and Eisner, 2006): maximises the BLEU of the statistics that the weights lead one to
// expect. That is smooth, and a prior holds each weight near where it began unless the dev set clearly says otherwise.
import { BLEU_STATS } from '../evaluate/metrics/bleu.ts';
import { dotRow, type CandidateList, type OptimiserTask } from './optimiser.ts';

const ITERATIONS = 25;
const ORDERS = 4;
/** Scores times this are the logs of the candidates' chances. */
const SHARPNESS = 1.5;
/** What moving a weight by 1 must gain, in log BLEU times sentences. */
const PRIOR = 7;
/** The brevity penalty's corner is rounded over about this much of the length ratio. */
const CORNER = 0.01;
/** Leaving out a doubtful word costs BLEU little and a reader much, so shortness counts for more than in BLEU. */
const BREVITY = 1.7;
const NEGLIGIBLE = 1e-3;

/** A thread's task. Steps go by the gradient's sign (Rprop). The first weight stays, and sets the scale. */
export function runExpectedBleu({ lists, weights: starting, prior }: OptimiserTask): Float64Array {
  const weights = starting.slice();
  const steps = weights.map(() => 0.03);
  const signs = new Float64Array(weights.length);
  // Each dev file has its own BLEU, or long translations of one would make up for short ones of another.
  const files = [...Map.groupBy(lists, ({ file }) => file).values()];
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const gradient = new Float64Array(weights.length);
    for (const own of files) addGradient(own, weights, gradient);
    for (let i = 1; i < weights.length; i++) {
      const sign = Math.sign(gradient[i] - 2 * PRIOR * (weights[i] - prior[i]));
      if (signs[i] !== 0) steps[i] = sign === signs[i] ? Math.min(0.2, 1.2 * steps[i]) : steps[i] / 2;
      signs[i] = sign * signs[i] < 0 ? 0 : sign;
      weights[i] += signs[i] * steps[i];
    }
  }
  return weights;
}

/** Of the log of BLEU, times the number of sentences. */
function addGradient(lists: readonly CandidateList[], weights: Float64Array, gradient: Float64Array): void {
  const size = weights.length;
  const chances = lists.map(({ features }) => chancesOf(features, weights));
  const expected = new Float64Array(BLEU_STATS).fill(NEGLIGIBLE);
  lists.forEach(({ statistics }, sentence) => {
    chances[sentence].forEach((chance, row) => {
      for (let i = 0; i < BLEU_STATS; i++) expected[i] += chance * statistics[row * BLEU_STATS + i];
    });
  });
  const slopes = slopesOfLogBleu(expected);
  lists.forEach(({ features, statistics }, sentence) => {
    const gains = chances[sentence].map((chance, row) => chance && dotRow(statistics, row, slopes));
    const mean = gains.reduce((sum, gain, row) => sum + gain * chances[sentence][row], 0);
    chances[sentence].forEach((chance, row) => {
      const pull = lists.length * SHARPNESS * chance * (gains[row] - mean);
      for (let i = 0; pull !== 0 && i < size; i++) gradient[i] += pull * features[row * size + i];
    });
  });
}

function chancesOf(features: Float32Array, weights: Float64Array): Float64Array {
  const scores = new Float64Array(features.length / weights.length).map((_, row) =>
    dotRow(features, row, weights),
  );
  const best = scores.reduce((a, b) => Math.max(a, b));
  const odds = scores
    .map((score) => Math.exp(SHARPNESS * (score - best)))
    .map((own) => (own < NEGLIGIBLE ? 0 : own));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((own) => own / total);
}

/** The statistics are the two lengths, then the matches and the totals of each order. */
function slopesOfLogBleu(statistics: Float64Array): Float64Array {
  const [length, wanted] = statistics;
  const slopes = statistics.map((value, i) => (i < 2 ? 0 : (i < 2 + ORDERS ? 1 : -1) / (ORDERS * value)));
  const isShort = 1 / (1 + Math.exp((1 - wanted / length) / CORNER));
  slopes[0] = (BREVITY * isShort * wanted) / length ** 2;
  return slopes;
}
