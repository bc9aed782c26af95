// Batch k-best MIRA (Cherry and Foster, 2012), with averaged weights.
import { Random } from '../../core/random.ts';
import { BLEU_STATS, bleuScore } from '../evaluate/metrics/bleu.ts';

/** The candidates gathered for one sentence: a row of features, and a row of BLEU statistics, for each. */
export interface CandidateList {
  features: Float32Array;
  statistics: Float32Array;
}

export interface MiraTask {
  lists: CandidateList[];
  weights: Float64Array;
  seed: number;
}

const EPOCHS = 15;
const LARGEST_STEP = Number(process.env.MC ?? 0.01);
const BACKGROUND_DECAY = 0.999;
const REFERENCE_LENGTH = 1;

/** A thread's task: the averaged weights of the epoch that picks the best translations from the lists. */
export function runMira({ lists, weights: starting, seed }: MiraTask): Float64Array {
  const size = starting.length;
  const weights = starting.slice();
  const summed = new Float64Array(size);
  const random = new Random(seed);
  const order = Array.from(lists.keys());
  // A sentence's gain is the BLEU of a decaying record of earlier choices with it added.
  const background = sumOfBest(lists, weights).map(
    (statistic) => statistic * Math.min(1, 1 / (1 - BACKGROUND_DECAY) / lists.length),
  );
  const withCandidate = new Float64Array(BLEU_STATS);
  const difference = new Float64Array(size);
  let best = { weights: starting, bleu: -1 };

  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    random.shuffle(order);
    for (const sentence of order) {
      const { features, statistics } = lists[sentence];
      const hope = { candidate: 0, value: -Infinity, gain: 0 };
      const fear = { candidate: 0, value: -Infinity, gain: 0 };
      const chosen = { candidate: 0, value: -Infinity };
      for (let candidate = 0; candidate < features.length / size; candidate++) {
        for (let i = 0; i < BLEU_STATS; i++)
          withCandidate[i] = background[i] + statistics[candidate * BLEU_STATS + i];
        const gain = (bleuScore(withCandidate) / 100) * background[REFERENCE_LENGTH];
        const score = scoreOf(features, candidate, weights);
        if (score + gain > hope.value) Object.assign(hope, { candidate, value: score + gain, gain });
        if (score - gain > fear.value) Object.assign(fear, { candidate, value: score - gain, gain });
        if (score > chosen.value) Object.assign(chosen, { candidate, value: score });
      }

      let loss = hope.gain - fear.gain;
      let squaredNorm = 0;
      for (let i = 0; i < size; i++) {
        difference[i] = features[hope.candidate * size + i] - features[fear.candidate * size + i];
        loss -= weights[i] * difference[i];
        squaredNorm += difference[i] ** 2;
      }
      const step = loss > 0 && squaredNorm > 0 ? Math.min(LARGEST_STEP, loss / squaredNorm) : 0;
      for (let i = 0; i < size; i++) summed[i] += weights[i] += step * difference[i];
      for (let i = 0; i < BLEU_STATS; i++) {
        background[i] = background[i] * BACKGROUND_DECAY + statistics[chosen.candidate * BLEU_STATS + i];
      }
    }
    const averaged = summed.map((sum) => sum / (epoch * lists.length));
    const bleu = bleuScore(sumOfBest(lists, averaged));
    if (bleu > best.bleu) best = { weights: averaged, bleu };
  }
  return best.weights;
}

/** The BLEU statistics of the candidates that the weights choose. */
export function sumOfBest(lists: readonly CandidateList[], weights: Float64Array): Float64Array {
  const sum = new Float64Array(BLEU_STATS);
  for (const { features, statistics } of lists) {
    let best = 0;
    let bestScore = -Infinity;
    for (let candidate = 0; candidate < features.length / weights.length; candidate++) {
      const score = scoreOf(features, candidate, weights);
      if (score > bestScore) [best, bestScore] = [candidate, score];
    }
    for (let i = 0; i < BLEU_STATS; i++) sum[i] += statistics[best * BLEU_STATS + i];
  }
  return sum;
}

function scoreOf(features: Float32Array, candidate: number, weights: Float64Array): number {
  let score = 0;
  for (let i = 0, at = candidate * weights.length; i < weights.length; i++)
    score += weights[i] * features[at + i];
  return score;
}
