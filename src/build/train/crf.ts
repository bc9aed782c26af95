import { scoreLabels, type Sequence, slotMask, transitionOffset } from '../../core/syntax/linear-model.ts';
import { Learner, type Schedule } from './learner.ts';

export interface LabelledSequence extends Sequence {
  labels: ArrayLike<number>;
}

/** Smaller gradients are dropped, which saves most of the time and keeps the table sparse. */
const NEGLIGIBLE = 0.01;
/** Added to the score of each wrong label, so that the right one must win by a margin (softmax-margin). */
const MARGIN = 2;

/** Trains a linear-chain CRF. On sequences of one position, that is logistic regression. */
export function trainCrf(examples: readonly LabelledSequence[], schedule: Schedule): Float32Array {
  const learner = new Learner(schedule);
  return learner.train(examples, (example) => pushGradient(example, learner));
}

/** Pushes observed minus expected counts, found by the forward-backward algorithm. */
function pushGradient(example: LabelledSequence, learner: Learner): void {
  const { length, labelCount, features, labels } = example;
  const { weights } = learner;
  const offset = transitionOffset(weights);
  const pairCount = length > 1 ? labelCount * labelCount : 0;
  const transitions = weights.slice(offset, offset + pairCount).map(Math.exp);
  const potentials = computePotentials(example, learner);
  const forward = computeForward(potentials, transitions, labelCount);
  const pairGradient = new Float64Array(pairCount);
  const width = features.length / length;
  const mask = slotMask(weights);
  // Walking back, each position's marginals are shared out among the labels before it.
  let marginals = forward.slice(-labelCount);
  for (let position = length - 1; position >= 0; position--) {
    const earlier = new Float64Array(labelCount);
    const row = (position - 1) * labelCount;
    for (let label = 0; label < labelCount; label++) {
      const gradient = Number(label === labels[position]) - marginals[label];
      if (Math.abs(gradient) > NEGLIGIBLE) {
        for (let i = position * width; i < (position + 1) * width; i++) {
          learner.push((features[i] & mask) + label, gradient);
        }
      }
      if (position === 0 || marginals[label] < NEGLIGIBLE ** 2) continue;
      const scale = marginals[label] / inflow(forward, row, transitions, label, labelCount);
      for (let previous = 0; previous < labelCount; previous++) {
        const share = forward[row + previous] * transitions[previous * labelCount + label] * scale;
        earlier[previous] += share;
        pairGradient[previous * labelCount + label] -= share;
      }
    }
    if (position > 0) pairGradient[labels[position - 1] * labelCount + labels[position]]++;
    marginals = earlier;
  }
  pairGradient.forEach((gradient, pair) => learner.push(offset + pair, gradient));
}

function computePotentials(example: LabelledSequence, learner: Learner): Float64Array {
  const { length, labelCount, labels } = example;
  const scores = scoreLabels(example, learner.weights);
  const potentials = new Float64Array(scores.length);
  for (let position = 0, row = 0; position < length; position++, row += labelCount) {
    for (let label = 0; label < labelCount; label++) {
      potentials[row + label] = Math.exp(scores[row + label] + (label === labels[position] ? 0 : MARGIN));
    }
  }
  return potentials;
}

/** The probability of each label at each position, given the positions up to it. */
function computeForward(
  potentials: Float64Array,
  transitions: Float32Array,
  labelCount: number,
): Float64Array {
  const forward = potentials.slice();
  for (let row = 0; row < forward.length; row += labelCount) {
    let total = 0;
    for (let label = 0; label < labelCount; label++) {
      if (row > 0) forward[row + label] *= inflow(forward, row - labelCount, transitions, label, labelCount);
      total += forward[row + label];
    }
    for (let label = 0; label < labelCount; label++) forward[row + label] /= total;
  }
  return forward;
}

function inflow(
  forward: Float64Array,
  row: number,
  transitions: Float32Array,
  label: number,
  labelCount: number,
): number {
  let sum = 0;
  for (let previous = 0; previous < labelCount; previous++) {
    sum += forward[row + previous] * transitions[previous * labelCount + label];
  }
  return sum;
}
