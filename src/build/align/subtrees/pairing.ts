import { LONGEST_EXAMPLE } from '../../../core/examples/example.ts';
import { NO_HEAD } from '../../../core/syntax/parse.ts';
import type { SegmentView } from '../segment-view.ts';
import { EMPTY, firstOf, restOf, single, withToggled, type Subtree } from './subtree.ts';

/** The mean belief of the sequential aligner that puts a link into the starting state. */
const STARTING_BELIEF = 0.5;

/** A segment cut into pairs of subtrees. A word that is in no pair is aligned to NULL. */
export class Pairing {
  /** For each side and word, the subtree of the other side that it is paired with. */
  readonly partners = [new Int32Array(LONGEST_EXAMPLE), new Int32Array(LONGEST_EXAMPLE)];
  readonly #view: SegmentView;

  constructor(view: SegmentView) {
    this.#view = view;
  }

  /** The subtree that holds the word. */
  subtreeOf(side: number, word: number): Subtree {
    const partner = this.partners[side][word];
    return partner === EMPTY ? single(word) : this.partners[1 - side][firstOf(partner)];
  }

  /** Whether the word is the highest of a paired subtree. */
  isRoot(side: number, word: number): boolean {
    const partners = this.partners[side];
    const head = this.#view.sides[side].heads[word];
    return partners[word] !== EMPTY && (head === NO_HEAD || partners[head] !== partners[word]);
  }

  /** Pairs a subtree of `side` with one of the other side. Either may be empty. */
  join(side: number, own: Subtree, other: Subtree): void {
    for (let rest = own; rest; rest = restOf(rest)) this.partners[side][firstOf(rest)] = other;
    for (let rest = other; rest; rest = restOf(rest)) this.partners[1 - side][firstOf(rest)] = own;
  }

  /** Takes the sequential aligner's links, surest first, as far as they make subtrees. */
  start(): void {
    const view = this.#view;
    const cells: number[] = [];
    for (let cell = 0; cell < view.cellCount; cell++)
      if (view.meanBelief(cell) >= STARTING_BELIEF) cells.push(cell);
    cells.sort((a, b) => view.meanBelief(b) - view.meanBelief(a));
    for (const partners of this.partners) partners.fill(EMPTY);
    const columns = view.sides[1].length;
    for (const cell of cells) {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      if (this.partners[0][row] === EMPTY) this.#attach(0, row, column);
      else if (this.partners[1][column] === EMPTY) this.#attach(1, column, row);
    }
  }

  /** Reads the segment's pairing from columns of partners for the whole corpus. */
  load(columns: readonly Int32Array[]): void {
    this.#view.sides.forEach(({ start, length }, side) => {
      for (let word = 0; word < length; word++) this.partners[side][word] = columns[side][start + word];
    });
  }

  store(columns: readonly Int32Array[]): void {
    this.#view.sides.forEach(({ start, length }, side) => {
      for (let word = 0; word < length; word++) columns[side][start + word] = this.partners[side][word];
    });
  }

  #attach(side: number, word: number, other: number): void {
    const grown = withToggled(this.partners[1 - side][other], word, this.#view.sides[side]);
    if (grown !== EMPTY) this.join(side, grown, this.subtreeOf(1 - side, other));
  }
}
