// Each loss writes its gradient for `Tape.runBackwards`, and returns its value in nats.
import type { Parts } from '../../core/neural/graph.ts';
import { FLOAT_BYTES, roundUp, rowOf, type Matrix } from '../../core/neural/workspace.ts';
import type { Random } from '../../core/random.ts';
import { GAP, gradientOf } from './parameters.ts';
import type { Tape } from './tape.ts';

/** The words that can be predicted. */
export interface Outcomes {
  parts: readonly Parts[];
  /** The log of each word's share of the corpus, which its score starts from. */
  logShares: Float32Array;
  /** How likely each word is to be drawn as a rival in a batch. */
  chances: Float32Array;
}

/** The weight of (log Z)², which keeps the scores' sum near 1 so that serving need not compute it (Devlin et al., 2014). */
const SELF_NORMALISATION = 0.15;
const GUIDANCE = 0.3;

/** Softmax over the batch's own words and a sample of the others, each of which stands for those not drawn. */
export function wordLoss(
  tape: Tape,
  predictions: Matrix,
  words: readonly number[],
  { parts, logShares, chances }: Outcomes,
  random: Random,
): number {
  const { space } = tape;
  const { kernel, floats } = space;
  const columnOf = new Map(Array.from(new Set(words), (word, column) => [word, column]));
  const candidates = [...columnOf.keys()];
  for (let word = 0; word < chances.length; word++)
    if (random.next() < chances[word] && !columnOf.has(word)) candidates.push(word);
  const width = roundUp(candidates.length, 8);
  const vectors = tape.lookUp(
    'target',
    Array.from({ length: width }, (_, column) => parts[candidates[column]] ?? []),
  );
  const offsets = space.zeros(1, width);
  space
    .view(offsets)
    .fill(-Infinity)
    .set(candidates.map((word) => logShares[word] - (columnOf.has(word) ? 0 : Math.log(chances[word]))));

  const scores = space.zeros(predictions.rows, width);
  space.multiply(scores, space.packRows(predictions), space.packRows(vectors));
  let loss = 0;
  words.forEach((word, row) => {
    const [address, bytes] = [rowOf(scores, row), width * FLOAT_BYTES];
    const right = address / FLOAT_BYTES + columnOf.get(word)!;
    const score = floats[right] + logShares[word];
    const total = kernel.exponentiate(address, offsets.address, bytes);
    const logTotal = Math.log(total);
    loss += logTotal - score + SELF_NORMALISATION * logTotal ** 2;
    // The scores become their own gradient.
    kernel.scale(address, bytes, (1 + 2 * SELF_NORMALISATION * logTotal) / total);
    floats[right] -= 1;
  });
  space.multiply(gradientOf(predictions), space.packRows(scores), space.packColumns(vectors));
  space.multiply(gradientOf(vectors), space.packColumns(scores), space.packColumns(predictions));
  return loss;
}

/** Has each row look at the places that the aligner linked its word to, which saves passes over the corpus. */
export function attentionLoss(
  { space }: Tape,
  attention: Matrix,
  linked: readonly (readonly number[])[],
): number {
  const { floats } = space;
  let loss = 0;
  linked.forEach((places, row) => {
    if (places.length === 0) return;
    const at = rowOf(attention, row) / FLOAT_BYTES;
    const share = places.reduce((sum, place) => sum + floats[at + place], 1e-3);
    for (const place of places) floats[at + GAP / FLOAT_BYTES + place] -= GUIDANCE / share;
    loss -= GUIDANCE * Math.log(share);
  });
  return loss;
}
