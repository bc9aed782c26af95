// What the realigner knows of a link: the earlier stages' beliefs in it, the current beliefs in its rivals and
// in its neighbours in the sentences and the trees, and its words' tags and relations.
import { LONGEST_EXAMPLE } from '../../../core/examples/example.ts';
import { RELATIONS, TAGS } from '../../../core/syntax/parse.ts';
import { unpackBelief } from '../beliefs.ts';
import { NO_WORD, SegmentView, type Evidence } from '../segment-view.ts';

const CELLS = LONGEST_EXAMPLE * LONGEST_EXAMPLE;
const LINK_FEATURES = 15;
const WORD_FEATURES = 15;
/** Features that are numbers. */
export const MEASURES = LINK_FEATURES + 2 * WORD_FEATURES;
/** Features that are present or not: the two tags together, each by itself, and each relation. */
export const CATEGORIES = TAGS.length ** 2 + 2 * (TAGS.length + RELATIONS.length);
export const CATEGORIES_PER_LINK = 5;

/** A link is considered with this much belief, or if it is in the dictionary. */
const CANDIDATE_BELIEF = 0.003;

/** A logarithm that is finite at 0, and of about the size of the other features. */
function softLog(chance: number, floor: number): number {
  return Math.log(chance + floor) / 5;
}

export class LinkFeatures {
  readonly view: SegmentView;
  /** The current belief in each cell: at first that of subtree alignment. */
  readonly beliefs = new Float32Array(CELLS);
  /** The cells worth scoring. */
  readonly candidates = new Int32Array(CELLS);
  candidateCount = 0;
  /** What `describe` found. */
  readonly measures = new Float32Array(MEASURES);
  readonly categories = new Int32Array(CATEGORIES_PER_LINK);

  readonly #evidence: Evidence;
  /** For each side and word: its beliefs' sum and their greatest, and the other side's word that has it. */
  readonly #totals = [new Float32Array(LONGEST_EXAMPLE), new Float32Array(LONGEST_EXAMPLE)];
  readonly #greatest = [new Float32Array(LONGEST_EXAMPLE), new Float32Array(LONGEST_EXAMPLE)];
  readonly #favourites = [new Int16Array(LONGEST_EXAMPLE), new Int16Array(LONGEST_EXAMPLE)];

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
    this.view = new SegmentView(evidence);
  }

  /** False for a segment that is not aligned. */
  load(segment: number): boolean {
    const { view, beliefs } = this;
    if (!view.load(segment)) return false;
    this.candidateCount = 0;
    for (let cell = 0; cell < view.cellCount; cell++) {
      beliefs[cell] = this.#subtreeBelief(cell);
      if (beliefs[cell] >= CANDIDATE_BELIEF || view.prior(cell) > 0)
        this.candidates[this.candidateCount++] = cell;
    }
    this.#summarise();
    return true;
  }

  /** Replaces the beliefs with one for each candidate. */
  revise(beliefs: Float32Array): void {
    for (let i = 0; i < this.candidateCount; i++) this.beliefs[this.candidates[i]] = beliefs[i];
    this.#summarise();
  }

  describe(cell: number): void {
    const { view, measures, categories } = this;
    const [first, second] = view.sides;
    const row = Math.floor(cell / second.length);
    const column = cell % second.length;
    const subtreeBelief = this.#subtreeBelief(cell);
    let at = 0;
    measures[at++] = 1;
    measures[at++] = subtreeBelief;
    measures[at++] = softLog(subtreeBelief, 0.002) - softLog(1 - subtreeBelief, 0.002);
    measures[at++] = this.beliefs[cell];
    measures[at++] = Math.sqrt(view.belief(0, cell) * view.belief(1, cell));
    measures[at++] = 1 + softLog(Math.sqrt(view.emission(0, cell) * view.emission(1, cell)), 1e-4);
    measures[at++] = Math.sqrt(view.prior(cell));
    measures[at++] = Math.abs((row + 0.5) / first.length - (column + 0.5) / second.length);
    measures[at++] = Number(first.tags[row] === second.tags[column]);
    measures[at++] = Number(first.relations[row] === second.relations[column]);
    measures[at++] = Number(first.functionWords[row] === second.functionWords[column]);
    measures[at++] = this.#at(0, first.heads[row], second.heads[column]);
    measures[at++] = this.#betweenChildren(row, column);
    measures[at++] = this.#at(0, row - 1, column - 1) + this.#at(0, row + 1, column + 1);
    measures[at++] = this.#at(0, row - 1, column + 1) + this.#at(0, row + 1, column - 1);
    this.#describeWord(0, row, column, at);
    this.#describeWord(1, column, row, at + WORD_FEATURES);

    categories[0] = first.tags[row] * TAGS.length + second.tags[column];
    categories[1] = (at = TAGS.length ** 2) + first.tags[row];
    categories[2] = (at += TAGS.length) + second.tags[column];
    categories[3] = (at += TAGS.length) + first.relations[row];
    categories[4] = at + RELATIONS.length + second.relations[column];
  }

  #describeWord(side: number, word: number, other: number, at: number): void {
    const { view, measures } = this;
    const { heads, functionWords, continuations, length } = view.sides[side];
    const cell = view.cell(side, word, other);
    const rivals = Math.min(1.5, this.#totals[side][word] - this.beliefs[cell]);
    const hasNextPiece = word + 1 < length && continuations[word + 1] === 1;
    const beside = Math.max(this.#at(side, word - 1, other), this.#at(side, word + 1, other));
    const ofHead = this.#at(side, heads[word], other);
    measures[at++] = view.belief(side, cell);
    measures[at++] = Math.sqrt(view.emission(side, cell));
    measures[at++] = functionWords[word];
    measures[at++] = rivals;
    measures[at++] = this.#greatest[side][word] - this.beliefs[cell];
    measures[at++] = beside;
    measures[at++] = ofHead;
    measures[at++] = this.#ofChildren(side, word, other);
    measures[at++] = this.#ofChildren(1 - side, other, heads[word]);
    measures[at++] = Math.max(
      continuations[word] ? this.#at(side, word - 1, other) : 0,
      hasNextPiece ? this.#at(side, word + 1, other) : 0,
    );
    measures[at++] = Number(continuations[word] === 1 || hasNextPiece);
    // A content word with no other link usually belongs to the phrase beside it.
    measures[at++] = functionWords[word] ? 0 : Math.max(beside, ofHead) * Math.max(0, 1 - rivals);
    measures[at++] = rivals * Math.min(1, Math.abs(this.#favourites[side][word] - other) / 3);
    measures[at++] = this.#nearness(side, word - 1, other) + this.#nearness(side, word + 1, other);
    measures[at] = this.#nearness(side, heads[word], other);
  }

  #summarise(): void {
    const { view } = this;
    for (let side = 0; side < 2; side++) {
      for (let word = 0; word < view.sides[side].length; word++) {
        let total = 0;
        let greatest = -1;
        for (let other = 0; other < view.sides[1 - side].length; other++) {
          const belief = this.beliefs[view.cell(side, word, other)];
          total += belief;
          if (belief <= greatest) continue;
          greatest = belief;
          this.#favourites[side][word] = other;
        }
        this.#totals[side][word] = total;
        this.#greatest[side][word] = greatest;
      }
    }
  }

  #subtreeBelief(cell: number): number {
    return unpackBelief(this.#evidence.subtreeBeliefs[this.view.firstCell + cell]);
  }

  /** The belief in a link, which is 0 if either word is outside its sentence. */
  #at(side: number, word: number, other: number): number {
    const { view } = this;
    const isInside =
      word >= 0 && other >= 0 && word < view.sides[side].length && other < view.sides[1 - side].length;
    return isInside ? this.beliefs[view.cell(side, word, other)] : 0;
  }

  /** How near to `other` the word's own best link lands. */
  #nearness(side: number, word: number, other: number): number {
    if (word < 0 || word >= this.view.sides[side].length) return 0;
    return this.#greatest[side][word] / Math.max(1, Math.abs(this.#favourites[side][word] - other));
  }

  #ofChildren(side: number, word: number, other: number): number {
    const { firstChildren, nextSiblings } = this.view.sides[side];
    let greatest = 0;
    for (let child = firstChildren[word]; child !== NO_WORD; child = nextSiblings[child])
      greatest = Math.max(greatest, this.#at(side, child, other));
    return greatest;
  }

  #betweenChildren(row: number, column: number): number {
    const { firstChildren, nextSiblings } = this.view.sides[0];
    let greatest = 0;
    for (let child = firstChildren[row]; child !== NO_WORD; child = nextSiblings[child])
      greatest = Math.max(greatest, this.#ofChildren(1, column, child));
    return greatest;
  }
}
