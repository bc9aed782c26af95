import { LONGEST_EXAMPLE } from '../../../core/examples/example.ts';
import type { Random } from '../../../core/random.ts';
import { NO_WORD, type SegmentView } from '../segment-view.ts';
import type { PairModel } from './pair-model.ts';
import type { Pairing } from './pairing.ts';
import { relationOf } from './relations.ts';
import { contains, EMPTY, firstOf, restOf, single, withToggled, type Subtree } from './subtree.ts';

/** Moves are tried only at cells in which the sequential aligner has this much belief. */
const PLAUSIBLE_BELIEF = 0.01;
const RELATION_WEIGHT = 0.6;
/** In nats. A move whose pairs lose this much is refused without a look at the relations. */
const HOPELESS_LOSS = 7;

/** Gibbs sampling of one segment's pairing: each move chooses between the state and one neighbour of it. */
export class Sampler {
  readonly #view: SegmentView;
  readonly #pairing: Pairing;
  readonly #pairs: PairModel;
  readonly #relations: Float32Array;
  /** Rows and columns, in turn. */
  readonly #sites = new Uint8Array(2 * LONGEST_EXAMPLE * LONGEST_EXAMPLE);
  #siteCount = 0;

  constructor(view: SegmentView, pairing: Pairing, pairs: PairModel, relations: Float32Array) {
    this.#view = view;
    this.#pairing = pairing;
    this.#pairs = pairs;
    this.#relations = relations;
  }

  /** Turns to the view's segment. */
  enter(): void {
    const view = this.#view;
    this.#pairs.enter(this.#pairing);
    this.#siteCount = 0;
    for (let row = 0, cell = 0; row < view.sides[0].length; row++) {
      for (let column = 0; column < view.sides[1].length; column++, cell++) {
        if (view.meanBelief(cell) < PLAUSIBLE_BELIEF) continue;
        this.#sites[this.#siteCount++] = row;
        this.#sites[this.#siteCount++] = column;
      }
    }
  }

  sweep(random: Random): void {
    for (let site = 0; site < this.#siteCount; site += 2) {
      const row = this.#sites[site];
      const column = this.#sites[site + 1];
      this.#toggleOrSwap(row, column, random);
      this.#expand(0, row, column, random);
      this.#expand(1, column, row, random);
    }
  }

  /** Toggle parts two paired words, or pairs two NULL-aligned ones. Swap exchanges two subtrees' partners. */
  #toggleOrSwap(row: number, column: number, random: Random): void {
    const pairing = this.#pairing;
    const rows = pairing.subtreeOf(0, row);
    const columns = pairing.subtreeOf(1, column);
    const oldColumns = pairing.partners[0][row];
    const oldRows = pairing.partners[1][column];
    if (oldColumns === columns) {
      if (restOf(rows) || restOf(columns)) return;
      this.#choose(0, rows, columns, EMPTY, EMPTY, rows, EMPTY, EMPTY, columns, random);
    } else {
      this.#choose(0, rows, oldColumns, oldRows, columns, rows, columns, oldRows, oldColumns, random);
    }
  }

  /** Expand adds a NULL-aligned word to the subtree that is paired with `other`, or lets it go again. */
  #expand(side: number, word: number, other: number, random: Random): void {
    const pairing = this.#pairing;
    const own = pairing.partners[1 - side][other];
    const isInside = contains(own, word);
    if (own === EMPTY || (!isInside && pairing.partners[side][word] !== EMPTY)) return;
    const changed = withToggled(own, word, this.#view.sides[side]);
    if (changed === EMPTY) return;
    const others = pairing.subtreeOf(1 - side, other);
    const looseBefore = isInside ? EMPTY : single(word);
    const looseAfter = isInside ? single(word) : EMPTY;
    this.#choose(side, own, others, looseBefore, EMPTY, changed, others, looseAfter, EMPTY, random);
  }

  /** Keeps the pairs a-b and c-d, or regroups their words as e-f and g-h, in proportion to their chances. */
  // prettier-ignore
  #choose(
    side: number,
    a: Subtree, b: Subtree, c: Subtree, d: Subtree,
    e: Subtree, f: Subtree, g: Subtree, h: Subtree,
    random: Random,
  ): void {
    const pairs = this.#pairs;
    const pairing = this.#pairing;
    let gain = pairs.score(side, e, f) + pairs.score(side, g, h) - pairs.score(side, a, b) - pairs.score(side, c, d);
    if (gain < -HOPELESS_LOSS) return;
    const before = this.#scoreRelations(side, a, c) + this.#scoreRelations(1 - side, b, d);
    pairing.join(side, e, f);
    pairing.join(side, g, h);
    const after = this.#scoreRelations(side, a, c) + this.#scoreRelations(1 - side, b, d);
    gain += RELATION_WEIGHT * (after - before);
    if (random.next() * (1 + Math.exp(-gain)) < 1) return;
    pairing.join(side, a, b);
    pairing.join(side, c, d);
  }

  /** Every relation of `side` that regrouping these words can change: theirs, and those that hang from them. */
  #scoreRelations(side: number, some: Subtree, more: Subtree): number {
    let sum = 0;
    for (let rest = some; rest; rest = restOf(rest))
      sum += this.#scoreAround(side, firstOf(rest), some, more);
    for (let rest = more; rest; rest = restOf(rest))
      sum += this.#scoreAround(side, firstOf(rest), some, more);
    return sum;
  }

  #scoreAround(side: number, word: number, some: Subtree, more: Subtree): number {
    const { firstChildren, nextSiblings } = this.#view.sides[side];
    let sum = this.#scoreRelation(side, word);
    for (let child = firstChildren[word]; child !== NO_WORD; child = nextSiblings[child]) {
      if (contains(some, child) || contains(more, child)) continue;
      const isNull = this.#pairing.partners[side][child] === EMPTY;
      sum += isNull ? this.#scoreAround(side, child, some, more) : this.#scoreRelation(side, child);
    }
    return sum;
  }

  #scoreRelation(side: number, word: number): number {
    const pairing = this.#pairing;
    return pairing.isRoot(side, word) ? this.#relations[relationOf(this.#view, pairing, side, word)] : 0;
  }
}
