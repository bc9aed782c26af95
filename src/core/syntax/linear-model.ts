// Hashed linear models. A feature's hash picks a slot, and its weights for the labels lie side by side from
// there, so a feature costs one cache line. Rows overlap and no keys are kept: training absorbs collisions.

/** Floats while training, bytes once stored. A power of two long, plus `TAIL`. */
export type Weights = Int8Array | Float32Array;

/** No transition can make up for more than this, the range of a byte. */
const BEAM = 255;
const LONGEST_ROW = 64;
/** Room for the last slot's row, and then for the transitions between up to 21 labels. */
export const TAIL = 512;

export function slotMask(weights: Weights): number {
  return weights.length - TAIL - 1;
}

/** Where the weight of label `b` after label `a` is: at this offset plus `a * labelCount + b`. */
export function transitionOffset(weights: Weights): number {
  return weights.length - TAIL + LONGEST_ROW;
}

/** Positions to be labelled. */
export interface Sequence {
  length: number;
  labelCount: number;
  /** The same number of hashes for each position. */
  features: Int32Array;
}

/** `labelCount` scores for each position. */
export function scoreLabels({ length, labelCount, features }: Sequence, weights: Weights): Float32Array {
  const scores = new Float32Array(length * labelCount);
  const width = features.length / length;
  const mask = slotMask(weights);
  for (let position = 0; position < length; position++) {
    const row = position * labelCount;
    const end = (position + 1) * width;
    let feature = position * width;
    // Four features at a time: it is the stores that cost.
    for (; feature + 4 <= end; feature += 4) {
      const a = features[feature] & mask;
      const b = features[feature + 1] & mask;
      const c = features[feature + 2] & mask;
      const d = features[feature + 3] & mask;
      for (let label = 0; label < labelCount; label++) {
        scores[row + label] +=
          weights[a + label] + weights[b + label] + weights[c + label] + weights[d + label];
      }
    }
    for (; feature < end; feature++) {
      const slot = features[feature] & mask;
      for (let label = 0; label < labelCount; label++) scores[row + label] += weights[slot + label];
    }
  }
  return scores;
}

/** The best label among the `labelCount` scores of one position. */
export function bestLabel(scores: Float32Array, position: number, labelCount: number): number {
  const row = position * labelCount;
  let best = 0;
  for (let label = 1; label < labelCount; label++) if (scores[row + label] > scores[row + best]) best = label;
  return best;
}

/** The best labels of a linear-chain CRF, by Viterbi's algorithm. Ties go to the lower label. */
export function labelChain(
  sequence: Sequence,
  weights: Int8Array,
  scores = scoreLabels(sequence, weights),
): Uint8Array {
  const { length, labelCount } = sequence;
  const transitions = transitionOffset(weights);
  const previousLabels = new Uint8Array(scores.length);
  const arriving = new Array<number>(labelCount);
  for (let position = 1, row = labelCount; position < length; position++, row += labelCount) {
    const floor = scores[row - labelCount + bestLabel(scores, position - 1, labelCount)] - BEAM;
    arriving.fill(-Infinity);
    for (let previous = 0; previous < labelCount; previous++) {
      const before = scores[row - labelCount + previous];
      if (before < floor) continue;
      for (let label = 0; label < labelCount; label++) {
        const score = before + weights[transitions + previous * labelCount + label];
        if (score > arriving[label]) {
          arriving[label] = score;
          previousLabels[row + label] = previous;
        }
      }
    }
    for (let label = 0; label < labelCount; label++) scores[row + label] += arriving[label];
  }
  const labels = new Uint8Array(length);
  let label = bestLabel(scores, length - 1, labelCount);
  for (let position = length - 1; position >= 0; position--) {
    labels[position] = label;
    label = previousLabels[position * labelCount + label];
  }
  return labels;
}
