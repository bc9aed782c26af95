// The model of subtree pairs: one Dirichlet process for pairs, whose base distribution is IBM Model 1 in both
// directions, and one for NULL-aligned words, whose base is the words' frequency.
import { LONGEST_EXAMPLE } from '../../../core/examples/example.ts';
import { mix } from '../../../core/hash.ts';
import type { SegmentView } from '../segment-view.ts';
import { countOf, type KeyCounts } from './key-counts.ts';
import type { Pairing } from './pairing.ts';
import { EMPTY, firstOf, restOf, single, sizeOf, type Subtree } from './subtree.ts';

/** The pairs and NULL-aligned words of the whole corpus, as a round of sampling found them. */
export interface PairCounts {
  table: KeyCounts;
  pairs: number;
  nulls: number;
  /** For each side and stem, its share of the side's words. */
  frequencies: Float32Array[];
}

const PAIR_CONCENTRATION = 1e5;
const NULL_CONCENTRATION = 1e4;
/** The base distribution's chance that a subtree has one more word. */
const GROWTH_CHANCE = 0.03;
/** In nats. It makes up for the relations, which pairs pay for and NULL-aligned words do not. */
const PAIR_BONUS = 1;
const MODEL_WEIGHT = 0.5;
/** The trees alone know little of word order, so the sequential aligner's beliefs stay in as a factor. */
const SEQUENTIAL_WEIGHT = 0.5;
const SMALLEST_BELIEF = 0.01;

/** Visits the hash of each pair and each NULL-aligned word of a segment. */
export function forEachKey(
  view: SegmentView,
  pairing: Pairing,
  visit: (key: number, isPair: boolean) => void,
): void {
  for (let side = 0; side < 2; side++) {
    for (let word = 0; word < view.sides[side].length; word++) {
      const partner = pairing.partners[side][word];
      const own = pairing.subtreeOf(side, word);
      if (partner === EMPTY) visit(keyOf(view, side, own, EMPTY), false);
      else if (side === 0 && firstOf(own) === word) visit(keyOf(view, side, own, partner), true);
    }
  }
}

function keyOf(view: SegmentView, side: number, own: Subtree, other: Subtree): number {
  if (side === 1) return keyOf(view, 0, other, own);
  let key = 1;
  for (let rest = own; rest; rest = restOf(rest)) key = mix(key, view.sides[0].stems[firstOf(rest)]);
  key = mix(key, -1);
  for (let rest = other; rest; rest = restOf(rest)) key = mix(key, view.sides[1].stems[firstOf(rest)]);
  return key;
}

/** Scores the pairs of one segment at a time, given those of all the other segments. */
export class PairModel {
  readonly #view: SegmentView;
  readonly #counts: PairCounts;
  /** The segment's own share of the counts. */
  readonly #ownKeys = new Int32Array(2 * LONGEST_EXAMPLE);
  #ownCount = 0;
  /** Scores worked out so far, or 0: for NULL-aligned words, and for pairs of single words. */
  readonly #nullScores = new Float32Array(2 * LONGEST_EXAMPLE);
  readonly #cellScores = new Float32Array(LONGEST_EXAMPLE * LONGEST_EXAMPLE);

  constructor(view: SegmentView, counts: PairCounts) {
    this.#view = view;
    this.#counts = counts;
  }

  /** Turns to the view's segment, whose pairing must be the one that was counted. */
  enter(pairing: Pairing): void {
    this.#ownCount = 0;
    forEachKey(this.#view, pairing, (key) => (this.#ownKeys[this.#ownCount++] = key));
    this.#nullScores.fill(0);
    this.#cellScores.fill(0, 0, this.#view.cellCount);
  }

  /** In nats, for a subtree of `side` with one of the other side. Words with an empty partner go to NULL. */
  score(side: number, own: Subtree, other: Subtree): number {
    if (other === EMPTY) {
      let sum = 0;
      for (let rest = own; rest; rest = restOf(rest))
        sum += this.#nullScores[2 * firstOf(rest) + side] ||= this.#scoreNull(side, firstOf(rest));
      return sum;
    }
    if (own === EMPTY) return this.score(1 - side, other, own);
    if (restOf(own) || restOf(other)) return this.#scorePair(side, own, other);
    const cell = this.#view.cell(side, firstOf(own), firstOf(other));
    return (this.#cellScores[cell] ||= this.#scorePair(side, own, other));
  }

  #scoreNull(side: number, word: number): number {
    const view = this.#view;
    const { nulls, frequencies } = this.#counts;
    const base = frequencies[side][view.sides[side].stems[word]] / 2;
    const count = this.#countElsewhere(keyOf(view, side, single(word), EMPTY));
    let belief = 1;
    for (let other = 0; other < view.sides[1 - side].length; other++)
      belief -= view.belief(side, view.cell(side, word, other));
    return (
      MODEL_WEIGHT * Math.log((count + NULL_CONCENTRATION * base) / (nulls + NULL_CONCENTRATION)) +
      SEQUENTIAL_WEIGHT * Math.log(Math.max(0, belief) + SMALLEST_BELIEF)
    );
  }

  #scorePair(side: number, own: Subtree, other: Subtree): number {
    const base =
      Math.sqrt(this.#generate(side, own, other) * this.#generate(1 - side, other, own)) *
      GROWTH_CHANCE ** (sizeOf(own) + sizeOf(other) - 2);
    const count = this.#countElsewhere(keyOf(this.#view, side, own, other));
    const chance = (count + PAIR_CONCENTRATION * base) / (this.#counts.pairs + PAIR_CONCENTRATION);
    const belief = this.#believe(side, own, other) * this.#believe(1 - side, other, own);
    return MODEL_WEIGHT * Math.log(chance) + SEQUENTIAL_WEIGHT * Math.log(belief) + PAIR_BONUS;
  }

  /** The chance of drawing `own` by frequency, times that of translating `other` into it. */
  #generate(side: number, own: Subtree, other: Subtree): number {
    const view = this.#view;
    let chance = 1;
    for (let rest = own; rest; rest = restOf(rest)) {
      let sum = 0;
      for (let from = other; from; from = restOf(from))
        sum += view.emission(side, view.cell(side, firstOf(rest), firstOf(from)));
      chance *= (this.#counts.frequencies[side][view.sides[side].stems[firstOf(rest)]] * sum) / sizeOf(other);
    }
    return chance;
  }

  /** The sequential aligner's belief that every word of `own` comes from `other`. */
  #believe(side: number, own: Subtree, other: Subtree): number {
    const view = this.#view;
    let belief = 1;
    for (let rest = own; rest; rest = restOf(rest)) {
      let sum = SMALLEST_BELIEF;
      for (let from = other; from; from = restOf(from))
        sum += view.belief(side, view.cell(side, firstOf(rest), firstOf(from)));
      belief *= sum;
    }
    return belief;
  }

  #countElsewhere(key: number): number {
    let count = countOf(this.#counts.table, key);
    for (let i = 0; i < this.#ownCount && count > 0; i++) count -= Number(this.#ownKeys[i] === key);
    return count;
  }
}
