// Batch k-best MIRA (Cherry and Foster, 2012), with averaged weights.
import { Random } from '../../core/random.ts';
import { BLEU_STATS, bleuScore } from '../evaluate/metrics/bleu.ts';
import { dotRow, type CandidateList, type OptimiserTask } from './optimiser.ts';

const EPOCHS = 10;
const LARGEST_STEP = 0.01;
const BACKGROUND_DECAY = 0.999;
const REFERENCE_LENGTH = 1;
const LENGTH_STRIDE = 0.01;

/** A thread's task: the averaged weights of the epoch that picks the best translations from the lists. */
export function runMira({ lists, weights: starting, seed }: OptimiserTask): Float64Array {
  const size = starting.length;
  const weights = starting.slice();
  const summed = new Float64Array(size);
  const random = new Random(seed);
  const order = Array.from(lists.keys());
  // A candidate's gain is what it adds to the BLEU of a decaying record of earlier choices.
  const background = sumOfBest(lists, weights).map(
    (statistic) => statistic * Math.min(1, 1 / (1 - BACKGROUND_DECAY) / lists.length),
  );
  const slopes = new Float64Array(BLEU_STATS);
  const longest = lists.reduce((length, { features }) => Math.max(length, features.length / size), 0);
  const [gains, scores] = [new Float64Array(longest), new Float64Array(longest)];
  const difference = new Float64Array(size);
  let best = { weights: starting, bleu: -1 };

  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    random.shuffle(order);
    for (const sentence of order) {
      const { features, statistics } = lists[sentence];
      const count = features.length / size;
      estimateSlopes(background, slopes);
      let [hope, fear, chosen] = [0, 0, 0];
      for (let candidate = 0; candidate < count; candidate++) {
        const gain = (gains[candidate] = dotRow(statistics, candidate, slopes));
        const score = (scores[candidate] = dotRow(features, candidate, weights));
        if (score + gain > scores[hope] + gains[hope]) hope = candidate;
        if (score - gain > scores[fear] - gains[fear]) fear = candidate;
        if (score > scores[chosen]) chosen = candidate;
      }

      const loss = gains[hope] - gains[fear] - (scores[hope] - scores[fear]);
      let squaredNorm = 0;
      for (let i = 0; i < size; i++) {
        difference[i] = features[hope * size + i] - features[fear * size + i];
        squaredNorm += difference[i] ** 2;
      }
      const step = loss > 0 && squaredNorm > 0 ? Math.min(LARGEST_STEP, loss / squaredNorm) : 0;
      for (let i = 0; i < size; i++) summed[i] += weights[i] += step * difference[i];
      for (let i = 0; i < BLEU_STATS; i++) {
        background[i] = background[i] * BACKGROUND_DECAY + statistics[chosen * BLEU_STATS + i];
      }
    }
    const averaged = summed.map((sum) => sum / (epoch * lists.length));
    const bleu = bleuScore(sumOfBest(lists, averaged));
    if (bleu > best.bleu) best = { weights: averaged, bleu };
  }
  return best.weights;
}

/** The BLEU statistics of the candidates that the weights choose. */
function sumOfBest(lists: readonly CandidateList[], weights: Float64Array): Float64Array {
  const sum = new Float64Array(BLEU_STATS);
  for (const { features, statistics } of lists) {
    let best = 0;
    let bestScore = -Infinity;
    for (let candidate = 0; candidate < features.length / weights.length; candidate++) {
      const score = dotRow(features, candidate, weights);
      if (score > bestScore) [best, bestScore] = [candidate, score];
    }
    for (let i = 0; i < BLEU_STATS; i++) sum[i] += statistics[best * BLEU_STATS + i];
  }
  return sum;
}

/** What one more of each statistic adds to BLEU, scaled by the length so as not to depend on it. */
function estimateSlopes(background: Float64Array, slopes: Float64Array): void {
  const bleu = bleuScore(background);
  for (let i = 0; i < BLEU_STATS; i++) {
    // The brevity penalty has a corner, so lengths are probed in longer strides.
    const stride = i <= REFERENCE_LENGTH ? background[i] * LENGTH_STRIDE : 1;
    const change = bleuScore(background.with(i, background[i] + stride)) - bleu;
    slopes[i] = ((change / stride) * background[REFERENCE_LENGTH]) / 100;
  }
}
