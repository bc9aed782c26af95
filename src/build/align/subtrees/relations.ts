// The model of dependency relations. A paired subtree hangs, past any NULL-aligned words, from another. Its
// relation is the number of those words, and the way between the two subtrees' partners in the other tree:
// steps up, steps down, and whether their order is kept. Each side, label and direction has its own
// Dirichlet process over relations.
import { NO_HEAD, RELATIONS } from '../../../core/syntax/parse.ts';
import type { SegmentView } from '../segment-view.ts';
import type { Pairing } from './pairing.ts';
import { contains, EMPTY, rootOf } from './subtree.ts';

/** Each count of words or steps is capped below this. */
const STEPS = 4;
const OUTCOMES = 2 * STEPS ** 3;
export const RELATION_KINDS = 2 * RELATIONS.length * 2 * OUTCOMES;
const RELATION_CONCENTRATION = 100;

/** The relation of the paired subtree whose root is `word`, with its context, as a number. */
export function relationOf(view: SegmentView, pairing: Pairing, side: number, word: number): number {
  const { heads, relations } = view.sides[side];
  const other = view.sides[1 - side];
  const partners = pairing.partners[side];
  const context = (side * RELATIONS.length + relations[word]) * 2 + Number(word < heads[word]);
  let nulls = 0;
  let parent = heads[word];
  for (; parent !== NO_HEAD && partners[parent] === EMPTY; parent = heads[parent]) nulls++;

  const from = partners[word];
  let climber = rootOf(from, other);
  if (parent === NO_HEAD) return numberOf(context, nulls, other.depths[climber] + 1, 0, true);
  const to = partners[parent];
  let descender = rootOf(to, other);
  const inOrder = climber < descender === word < parent;
  let up = 0;
  let down = 0;
  while (climber !== descender && !contains(to, climber) && !contains(from, descender)) {
    if (other.depths[climber] >= other.depths[descender]) {
      climber = other.heads[climber];
      up++;
    } else {
      descender = other.heads[descender];
      down++;
    }
  }
  return numberOf(context, nulls, up, down, inOrder);
}

/** The log chance of each relation in its context. The base distribution halves with every word and step. */
export function estimateRelations(counts: Float64Array): Float32Array {
  const base = new Float64Array(OUTCOMES);
  for (let nulls = 0; nulls < STEPS; nulls++)
    for (let up = 0; up < STEPS; up++)
      for (let down = 0; down < STEPS; down++)
        for (const inOrder of [false, true])
          base[numberOf(0, nulls, up, down, inOrder)] = 2 ** -(nulls + up + down + 4);
  const logChances = new Float32Array(RELATION_KINDS);
  for (let start = 0; start < RELATION_KINDS; start += OUTCOMES) {
    const seen = counts.subarray(start, start + OUTCOMES);
    const total = seen.reduce((sum, count) => sum + count, RELATION_CONCENTRATION);
    seen.forEach((count, outcome) => {
      logChances[start + outcome] = Math.log((count + RELATION_CONCENTRATION * base[outcome]) / total);
    });
  }
  return logChances;
}

function numberOf(context: number, nulls: number, up: number, down: number, inOrder: boolean): number {
  const steps = (capped(nulls) * STEPS + capped(up)) * STEPS + capped(down);
  return context * OUTCOMES + 2 * steps + Number(inOrder);
}

function capped(count: number): number {
  return Math.min(count, STEPS - 1);
}
