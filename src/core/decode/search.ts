// Cube pruning (Chiang, 2007), done lazily. A cell is a ranked list of hypotheses. An edge is a ranked run of options
// with a cell for each slot, so it spans a cube of combinations, of which only those near the best corner are scored.
// A cell finds its best hypothesis at once, and others only when a larger span asks, so dead ends cost little.
import { withRoom } from '../arrays.ts';
import type { LanguageModel } from '../model/language-model.ts';
import type { UnitScorer } from '../neural/unit-scorer.ts';
import { Combiner } from './combiner.ts';
import { FeatureScorer } from './features/features.ts';
import { Heaps } from './heaps.ts';
import { MERGED, NONE, SIGNATURE } from './hypotheses.ts';
import { Options, type Option } from './options.ts';
import type { SearchSettings } from './settings.ts';
import type { Unit } from './unit.ts';

export interface SearchModel {
  languageModel: LanguageModel;
  weights: Float64Array;
  settings: SearchSettings;
}

// A corner of a cube is a row of these. It takes an option with the hypotheses at two ranks of two cells.
const OPTION = 0;
const OPTION_END = 1;
const FIRST_CELL = 2;
const SECOND_CELL = 3;
const FIRST_RANK = 4;
const SECOND_RANK = 5;
/** `NONE` until it is scored. Meanwhile it waits its turn by its promise. */
const HYPOTHESIS = 6;
const WIDTH = 7;
/** In place of an option: the first cell's hypotheses as they are, or the deferred edges numbered by `OPTION_END`. */
const UNCHANGED = -1;
const DEFERRED = -2;

class Cell {
  /** Where its ranked hypotheses start, and how many it has found. */
  start = 0;
  size = 0;
  /** How many of those a larger span has used, which fixes their order. */
  fixed = 0;
  pops = 0;
  mostPops = 0;
  /** A heap of corners. */
  corners = NONE;
  /** The corner popped last. Its neighbours are needed only if more is asked for. */
  latest = NONE;
  /** The lowest score within the beam. */
  floor = -Infinity;
}

export class Search {
  readonly scorer = new FeatureScorer();
  readonly options = new Options(this.scorer);
  readonly combiner = new Combiner(this.scorer, this.options);
  readonly hypotheses = this.combiner.hypotheses;
  /** Edges added since this had some value go into the next cell that is filled from that value. */
  edgeCount = 0;

  readonly #heaps = new Heaps();
  readonly #cells: Cell[] = [];
  readonly #deferred: (() => void)[] = [];
  /** The best corner of each edge that has no cell yet. */
  readonly #edges: number[] = [];
  #corners = new Int32Array(1024 * WIDTH);
  #promises = new Float32Array(1024);
  #ranked = new Int32Array(4096);
  #cellCount = 0;
  #cornerCount = 0;
  #rankedCount = 0;
  #beam = 0;
  #lookahead = 0;

  /** Features are recorded for tuning and explanations. */
  reset(unit: Unit, model: SearchModel, recording: boolean, networks?: UnitScorer): void {
    this.scorer.reset(model.weights, recording);
    this.options.reset(unit, networks);
    this.combiner.reset(model.languageModel);
    this.edgeCount = this.#cellCount = this.#cornerCount = this.#rankedCount = this.#deferred.length = 0;
    this.#beam = model.settings.beam;
    this.#lookahead = model.settings.lookahead;
  }

  addEdge(firstOption: number, optionCount: number, firstCell = NONE, secondCell = NONE): void {
    const corner = this.#addCorner(firstOption, firstOption + optionCount, firstCell, secondCell, 0, 0);
    this.#edges[this.edgeCount++] = corner;
  }

  /** Adds an edge that gives another cell's hypotheses as they are. */
  include(cell: number): void {
    this.addEdge(UNCHANGED, 1, cell);
  }

  /** For edges that are costly to make: `addEdges` is called if their cell gets as far down as `promise`. */
  defer(addEdges: () => void, promise: number): void {
    const corner = this.#addCorner(DEFERRED, this.#deferred.push(addEdges) - 1, NONE, NONE, 0, 0);
    this.#promises[corner] = promise;
    this.#edges[this.edgeCount++] = corner;
  }

  /** Makes a cell of the edges from `firstEdge` on, and takes them off the stack. `NONE` if they give nothing. */
  fillCell(firstEdge: number, mostPops: number, firstPops = 1 + this.#lookahead): number {
    if (this.edgeCount === firstEdge) return NONE;
    const number = this.#cellCount++;
    const cell = (this.#cells[number] ??= new Cell());
    cell.start = this.#rankedCount;
    cell.size = cell.fixed = cell.pops = 0;
    cell.mostPops = mostPops;
    cell.corners = cell.latest = NONE;
    cell.floor = -Infinity;
    this.#rankedCount += mostPops;
    if (this.#rankedCount > this.#ranked.length) this.#ranked = withRoom(this.#ranked, this.#rankedCount);
    this.#takeEdges(cell, firstEdge);
    while (cell.pops < firstPops && cell.pops < cell.mostPops) this.#pop(cell);
    return cell.size > 0 ? number : NONE;
  }

  bestScore(cell: number): number {
    return cell === NONE ? -Infinity : this.#promiseAt(cell, 0);
  }

  /** `NONE` if the cell has no more. */
  hypothesisAt(number: number, rank: number): number {
    const cell = this.#cells[number];
    if (rank >= cell.fixed) {
      while (cell.pops < cell.mostPops && (rank >= cell.size || cell.pops <= rank + this.#lookahead))
        this.#pop(cell);
      if (rank >= cell.size) return NONE;
      cell.fixed = rank + 1;
    }
    return this.#ranked[cell.start + rank];
  }

  optionOf(hypothesis: number): Option {
    return this.combiner.optionOf(hypothesis);
  }

  /** Scores corners until a scored one leads, and ranks that. */
  #pop(cell: Cell): void {
    if (cell.latest !== NONE) this.#addNeighbours(cell, cell.latest * WIDTH);
    while (cell.corners !== NONE && this.#promises[cell.corners] >= cell.floor) {
      const corner = cell.corners;
      const hypothesis = this.#corners[corner * WIDTH + HYPOTHESIS];
      cell.corners = this.#heaps.withoutBest(corner);
      if (hypothesis !== NONE) {
        cell.latest = corner;
        cell.pops++;
        this.#rank(cell, hypothesis);
        return;
      }
      if (this.#corners[corner * WIDTH + OPTION] === DEFERRED) this.#expand(cell, corner);
      else this.#score(cell, corner);
    }
    cell.mostPops = cell.pops;
  }

  #expand(cell: Cell, corner: number): void {
    const firstEdge = this.edgeCount;
    this.#deferred[this.#corners[corner * WIDTH + OPTION_END]]();
    this.#takeEdges(cell, firstEdge);
  }

  /** Each corner is reached by one path only: options first, then the first slot, then the second. */
  #addNeighbours(cell: Cell, at: number): void {
    const corners = this.#corners;
    const option = corners[at + OPTION];
    const end = corners[at + OPTION_END];
    const firstCell = corners[at + FIRST_CELL];
    const secondCell = corners[at + SECOND_CELL];
    const firstRank = corners[at + FIRST_RANK];
    const secondRank = corners[at + SECOND_RANK];
    if (secondCell !== NONE)
      this.#offer(cell, this.#addCorner(option, end, firstCell, secondCell, firstRank, secondRank + 1));
    if (secondRank > 0) return;
    if (firstCell !== NONE)
      this.#offer(cell, this.#addCorner(option, end, firstCell, secondCell, firstRank + 1, 0));
    if (firstRank === 0 && option + 1 < end)
      this.#offer(cell, this.#addCorner(option + 1, end, firstCell, secondCell, 0, 0));
  }

  #takeEdges(cell: Cell, firstEdge: number): void {
    for (let edge = firstEdge; edge < this.edgeCount; edge++) this.#queue(cell, this.#edges[edge]);
    this.edgeCount = firstEdge;
  }

  #offer(cell: Cell, corner: number): void {
    const promise = this.#promises[corner];
    if (promise <= cell.floor) return;
    if (promise >= this.#heaps.bestPriority(cell.corners)) this.#score(cell, corner);
    else this.#queue(cell, corner);
  }

  #queue(cell: Cell, corner: number): void {
    const promise = this.#promises[corner];
    if (promise > cell.floor) cell.corners = this.#heaps.push(cell.corners, corner, promise);
  }

  /** Drops the corner if one of its cells turns out to have no hypothesis at its rank. */
  #score(cell: Cell, corner: number): void {
    const corners = this.#corners;
    const at = corner * WIDTH;
    const option = corners[at + OPTION];
    const firstCell = corners[at + FIRST_CELL];
    const secondCell = corners[at + SECOND_CELL];
    const first = firstCell === NONE ? NONE : this.hypothesisAt(firstCell, corners[at + FIRST_RANK]);
    const second = secondCell === NONE ? NONE : this.hypothesisAt(secondCell, corners[at + SECOND_RANK]);
    if ((firstCell !== NONE && first === NONE) || (secondCell !== NONE && second === NONE)) return;
    const hypothesis =
      option === UNCHANGED ? this.combiner.copy(first) : this.combiner.combine(option, first, second);
    const score = this.hypotheses.scores[hypothesis];
    // Growing the two cells may have moved the table.
    this.#corners[at + HYPOTHESIS] = hypothesis;
    this.#promises[corner] = score;
    if (score - this.#beam > cell.floor) cell.floor = score - this.#beam;
    this.#queue(cell, corner);
  }

  #addCorner(
    option: number,
    end: number,
    firstCell: number,
    secondCell: number,
    firstRank: number,
    secondRank: number,
  ): number {
    const corner = this.#cornerCount++;
    if (corner === this.#promises.length) {
      this.#promises = withRoom(this.#promises, corner + 1);
      this.#corners = withRoom(this.#corners, this.#promises.length * WIDTH);
    }
    const corners = this.#corners;
    const at = corner * WIDTH;
    corners[at + OPTION] = option;
    corners[at + OPTION_END] = end;
    corners[at + FIRST_CELL] = firstCell;
    corners[at + SECOND_CELL] = secondCell;
    corners[at + FIRST_RANK] = firstRank;
    corners[at + SECOND_RANK] = secondRank;
    corners[at + HYPOTHESIS] = NONE;
    let promise = option >= 0 ? this.options.all[option].priority : 0;
    if (firstCell !== NONE) promise += this.#promiseAt(firstCell, firstRank);
    if (secondCell !== NONE) promise += this.#promiseAt(secondCell, secondRank);
    this.#promises[corner] = promise;
    return corner;
  }

  /** The score at a rank, or a guess at it if that is the cell's next. */
  #promiseAt(number: number, rank: number): number {
    const cell = this.#cells[number];
    if (rank < cell.size) return this.hypotheses.scores[this.#ranked[cell.start + rank]];
    // The next is often a neighbour of the last, and about as good.
    return cell.pops < cell.mostPops ? this.#promises[cell.latest] : -Infinity;
  }

  /** Puts a hypothesis in its place in the cell, or merges it with the one that has its signature. */
  #rank(cell: Cell, hypothesis: number): void {
    const { hypotheses } = this;
    const { scores } = hypotheses;
    const ranked = this.#ranked;
    const signature = hypotheses.get(hypothesis, SIGNATURE);
    const firstFree = cell.start + cell.fixed;
    let place = cell.start + cell.size - 1;
    while (place >= cell.start && hypotheses.get(ranked[place], SIGNATURE) !== signature) place--;
    if (place >= cell.start && scores[ranked[place]] >= scores[hypothesis]) {
      hypotheses.set(hypothesis, MERGED, hypotheses.get(ranked[place], MERGED));
      hypotheses.set(ranked[place], MERGED, hypothesis);
      return;
    }
    if (place >= firstFree) hypotheses.set(hypothesis, MERGED, ranked[place]);
    else place = cell.start + cell.size++;
    for (; place > firstFree && scores[ranked[place - 1]] < scores[hypothesis]; place--)
      ranked[place] = ranked[place - 1];
    ranked[place] = hypothesis;
  }
}
