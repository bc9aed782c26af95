// Minimum error rate training (Och, 2003): exact line searches for BLEU, along one feature at a time.
import { Random } from '../../core/random.ts';
import { BLEU_STATS, bleuScore } from '../evaluate/metrics/bleu.ts';
import { dotRow, type CandidateList, type OptimiserTask } from './optimiser.ts';

/** A weight moves no further than this at once, as the lists say nothing of what the decoder would find there. */
const REACH = 0.5;

/** The step at which one sentence's best candidate changes. */
interface Turn {
  step: number;
  statistics: Float32Array;
  from: number;
  to: number;
}

/** A thread's task. The seed orders the features. */
export function runMert({ lists, weights: starting, seed }: OptimiserTask): Float64Array {
  const weights = starting.slice();
  const size = weights.length;
  const scores = lists.map(({ features }) =>
    Float64Array.from({ length: features.length / size }, (_, row) => dotRow(features, row, weights)),
  );
  const order = Array.from(weights.keys());
  new Random(seed).shuffle(order);
  for (const feature of order) {
    const slopes = lists.map(({ features }, sentence) =>
      scores[sentence].map((_, row) => features[row * size + feature]),
    );
    const step = searchLine(lists, scores, slopes);
    weights[feature] += step;
    scores.forEach((own, sentence) => own.forEach((_, row) => (own[row] += step * slopes[sentence][row])));
  }
  return weights;
}

function searchLine(
  lists: readonly CandidateList[],
  scores: readonly Float64Array[],
  slopes: readonly Float64Array[],
): number {
  const sum = new Float64Array(BLEU_STATS);
  const add = (statistics: Float32Array, row: number, sign: number): void =>
    sum.forEach((_, i) => (sum[i] += sign * statistics[row * BLEU_STATS + i]));
  const turns: Turn[] = [];
  lists.forEach(({ statistics }, sentence) =>
    add(statistics, traceEnvelope(scores[sentence], slopes[sentence], statistics, turns), 1),
  );
  turns.sort((a, b) => a.step - b.step);

  let best = { step: 0, bleu: -1 };
  for (let i = 0; i <= turns.length; i++) {
    const [start, end] = [turns[i - 1]?.step ?? -REACH, turns[i]?.step ?? REACH];
    const step = start < 0 && end > 0 ? 0 : (start + end) / 2;
    const bleu = bleuScore(sum);
    const isBetter = bleu > best.bleu || (bleu === best.bleu && Math.abs(step) < Math.abs(best.step));
    if (start < end && isBetter) best = { step, bleu };
    if (i === turns.length) break;
    add(turns[i].statistics, turns[i].from, -1);
    add(turns[i].statistics, turns[i].to, 1);
  }
  return best.step;
}

/** Adds a sentence's turns within reach, and returns the candidate that is best before the first. */
function traceEnvelope(
  scores: Float64Array,
  slopes: Float64Array,
  statistics: Float32Array,
  turns: Turn[],
): number {
  let first = 0;
  for (let row = 1; row < scores.length; row++) {
    if (scores[row] - REACH * slopes[row] > scores[first] - REACH * slopes[first]) first = row;
  }
  for (let from = first; ;) {
    let [step, to] = [REACH, from];
    for (let row = 0; row < scores.length; row++) {
      if (slopes[row] <= slopes[from]) continue;
      const crossing = (scores[from] - scores[row]) / (slopes[row] - slopes[from]);
      if (crossing < step) [step, to] = [crossing, row];
    }
    if (to === from) return first;
    turns.push({ step, statistics, from, to });
    from = to;
  }
}
