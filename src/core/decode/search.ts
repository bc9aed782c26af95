// Cube pruning (Chiang, 2007) over a hypergraph that is built as it is searched. A cell is a ranked list
// of hypotheses. An edge is a ranked run of options with a cell for each slot, so it spans a cube of
// combinations, of which only those near the best corner are ever scored.
import { withRoom } from '../arrays.ts';
import { Side } from '../examples/orientation.ts';
import { SymbolType, symbolType, symbolValue } from '../examples/rule.ts';
import { LM_STEPS_PER_NAT, type LanguageModel } from '../model/language-model.ts';
import { Feature, FeatureScorer } from './features/features.ts';
import { scoreOrientations, scoreSourceOrientation } from './features/reordering-features.ts';
import { FragmentScorer, STATE_SIZE } from './fragment-scorer.ts';
import { Heap } from './heap.ts';
import {
  CHILDREN,
  FIRST_OPTION,
  Hypotheses,
  LAST_OPTION,
  LM_COST,
  MERGED,
  NONE,
  OPTION,
  ROW,
  SIGNATURE,
} from './hypotheses.ts';
import { Options, type Option } from './options.ts';
import type { Unit } from './unit.ts';

export interface SearchModel {
  languageModel: LanguageModel;
  weights: Float64Array;
}

// An edge is [first option, end of options, cell, cell], and a candidate's corner [edge, option, rank, rank].
const WIDTH = 4;

export class Search {
  readonly scorer = new FeatureScorer();
  readonly options = new Options(this.scorer);
  readonly hypotheses = new Hypotheses();
  /** Edges added since this had some value go into the next cell that is filled from that value. */
  edgeCount = 0;

  readonly #fragment = new FragmentScorer();
  readonly #candidates = new Hypotheses();
  readonly #heap = new Heap();
  #corners = new Int32Array(256 * WIDTH);
  #edges = new Int32Array(256 * WIDTH);
  /** Cell c is `#ranked` from `#cellStarts[c]` to `#cellStarts[c + 1]`. */
  #ranked = new Int32Array(4096);
  #cellStarts = new Int32Array(1024);
  #cellCount = 0;
  #beam = 0;
  #topScore = 0;
  #weightPerStep = 0;
  #keepsMerged = false;

  /** Merged hypotheses are kept for n-best lists, and features recorded for tuning and explanations. */
  reset(unit: Unit, model: SearchModel, beam: number, keepsMerged: boolean, recording: boolean): void {
    this.scorer.reset(model.weights, recording);
    this.options.reset(unit);
    this.#fragment.use(model.languageModel);
    this.hypotheses.count = this.edgeCount = this.#cellCount = 0;
    this.#beam = beam;
    this.#weightPerStep = model.weights[Feature.languageModel] / LM_STEPS_PER_NAT;
    this.#keepsMerged = keepsMerged;
  }

  /** The language-model state at the start of a sentence. */
  startingState(): Int32Array {
    this.#fragment.beginSentence();
    return this.#fragment.state.slice();
  }

  addEdge(firstOption: number, optionCount: number, firstCell = NONE, secondCell = NONE): void {
    const at = this.edgeCount++ * WIDTH;
    if (at === this.#edges.length) this.#edges = withRoom(this.#edges, at + WIDTH);
    const edges = this.#edges;
    edges[at] = firstOption;
    edges[at + 1] = firstOption + optionCount;
    edges[at + 2] = firstCell;
    edges[at + 3] = secondCell;
  }

  /** Makes a cell of the edges from `firstEdge` on, and takes them off the stack. `NONE` if there are none. */
  fillCell(firstEdge: number, pops: number): number {
    if (this.edgeCount === firstEdge) return NONE;
    const heap = this.#heap;
    const candidates = this.#candidates;
    heap.size = candidates.count = 0;
    this.#topScore = -Infinity;
    for (let edge = firstEdge; edge < this.edgeCount; edge++)
      this.#consider(edge, this.#edges[edge * WIDTH], 0, 0);

    const cell = this.#cellCount++;
    this.#cellStarts = withRoom(this.#cellStarts, cell + 2);
    this.#cellStarts[cell + 1] = this.#cellStarts[cell];
    this.#ranked = withRoom(this.#ranked, this.#cellStarts[cell] + pops);
    while (heap.size > 0) {
      const candidate = heap.pop();
      if (candidates.scores[candidate] < this.#topScore - this.#beam) break;
      this.#keep(cell, candidate);
      if (--pops === 0) break;
      this.#considerNeighbours(candidate);
    }
    this.edgeCount = firstEdge;
    return cell;
  }

  cellSize(cell: number): number {
    return this.#cellStarts[cell + 1] - this.#cellStarts[cell];
  }

  bestScore(cell: number): number {
    return cell === NONE ? -Infinity : this.hypotheses.scores[this.hypothesisAt(cell, 0)];
  }

  hypothesisAt(cell: number, rank: number): number {
    return this.#ranked[this.#cellStarts[cell] + rank];
  }

  optionOf(hypothesis: number, field = OPTION): Option {
    return this.options.all[this.hypotheses.get(hypothesis, field)];
  }

  /** Adds to `vector` the features that a hypothesis has beyond its children's. Needs `recording`. */
  addFeatures(hypothesis: number, vector: Float64Array): void {
    const { scorer, hypotheses } = this;
    const option = this.optionOf(hypothesis);
    scorer.addRecorded(option.featureStart, option.featureEnd, vector);
    vector[Feature.languageModel] -= hypotheses.get(hypothesis, LM_COST) / LM_STEPS_PER_NAT;
    if (!isJoin(option)) return;
    const mark = scorer.mark;
    this.#scoreJoin(option, hypotheses.get(hypothesis, CHILDREN), hypotheses.get(hypothesis, CHILDREN + 1));
    scorer.addRecorded(mark, scorer.mark, vector);
    scorer.mark = mark;
  }

  /** Each corner is reached by one path only: options first, then the first slot, then the second. */
  #considerNeighbours(candidate: number): void {
    const at = candidate * WIDTH;
    const edge = this.#corners[at];
    const option = this.#corners[at + 1];
    const firstRank = this.#corners[at + 2];
    const secondRank = this.#corners[at + 3];
    const firstCell = this.#edges[edge * WIDTH + 2];
    const secondCell = this.#edges[edge * WIDTH + 3];
    if (secondCell !== NONE && secondRank + 1 < this.cellSize(secondCell)) {
      this.#consider(edge, option, firstRank, secondRank + 1);
    }
    if (secondRank > 0) return;
    if (firstCell !== NONE && firstRank + 1 < this.cellSize(firstCell))
      this.#consider(edge, option, firstRank + 1, 0);
    if (firstRank === 0 && option + 1 < this.#edges[edge * WIDTH + 1]) this.#consider(edge, option + 1, 0, 0);
  }

  #consider(edge: number, optionNumber: number, firstRank: number, secondRank: number): void {
    const { hypotheses } = this;
    const option = this.options.all[optionNumber];
    const firstCell = this.#edges[edge * WIDTH + 2];
    const secondCell = this.#edges[edge * WIDTH + 3];
    const first = firstCell === NONE ? NONE : this.hypothesisAt(firstCell, firstRank);
    const second = secondCell === NONE ? NONE : this.hypothesisAt(secondCell, secondRank);
    let score =
      (first === NONE ? 0 : hypotheses.scores[first]) + (second === NONE ? 0 : hypotheses.scores[second]);
    const join = isJoin(option);
    if (join) score += this.#scoreJoin(option, first, second).score;
    if (score + option.priority < this.#topScore - this.#beam) return;

    const fragment = this.#scoreWords(option, first, second);
    score += option.score - fragment.cost * this.#weightPerStep;
    if (score < this.#topScore - this.#beam) return;
    this.#topScore = Math.max(this.#topScore, score);

    const candidate = this.#candidates.add();
    const { fields, scores } = this.#candidates;
    const row = candidate * ROW;
    for (let i = 0; i < STATE_SIZE; i++) fields[row + i] = fragment.state[i];
    fields[row + OPTION] = optionNumber;
    fields[row + CHILDREN] = first;
    fields[row + CHILDREN + 1] = second;
    fields[row + FIRST_OPTION] = join ? hypotheses.get(first, FIRST_OPTION) : optionNumber;
    fields[row + LAST_OPTION] = join ? hypotheses.get(second, LAST_OPTION) : optionNumber;
    fields[row + LM_COST] = fragment.cost;
    fields[row + SIGNATURE] = fragment.signature();
    fields[row + MERGED] = NONE;
    scores[candidate] = score;
    if (candidate * WIDTH === this.#corners.length)
      this.#corners = withRoom(this.#corners, (candidate + 1) * WIDTH);
    const corners = this.#corners;
    corners[candidate * WIDTH] = edge;
    corners[candidate * WIDTH + 1] = optionNumber;
    corners[candidate * WIDTH + 2] = firstRank;
    corners[candidate * WIDTH + 3] = secondRank;
    this.#heap.push(candidate, score);
  }

  #scoreWords(option: Option, first: number, second: number): FragmentScorer {
    const { symbols, hashes } = this.options;
    const fragment = this.#fragment;
    fragment.begin();
    if (option.state) fragment.appendPiece(option.state, 0);
    for (let i = option.symbolStart; i < option.symbolEnd; i++) {
      if (symbolType(symbols[i]) !== SymbolType.slot) fragment.appendWord(hashes[i]);
      else
        fragment.appendPiece(this.hypotheses.fields, (symbolValue(symbols[i]) === 0 ? first : second) * ROW);
    }
    return fragment;
  }

  #scoreJoin(join: Option, first: number, second: number): FeatureScorer {
    this.scorer.score = 0;
    scoreOrientations(
      this.scorer,
      join,
      this.optionOf(first, LAST_OPTION),
      this.optionOf(second, FIRST_OPTION),
    );
    if (this.scorer.weight(Feature.leftMonotone) !== 0) {
      const inverted = join.origin === 'inverted';
      this.#scoreAtSplit(join, first, inverted ? Side.previous : Side.next, LAST_OPTION);
      this.#scoreAtSplit(join, second, inverted ? Side.next : Side.previous, FIRST_OPTION);
    }
    return this.scorer;
  }

  /** Finds the rule at one `side` of a child's source span. It touches the join if it is also the child's `end`. */
  #scoreAtSplit(join: Option, child: number, side: number, end: number): void {
    let hypothesis = child;
    let rule = this.optionOf(hypothesis);
    for (; isJoin(rule); rule = this.optionOf(hypothesis)) {
      hypothesis = this.hypotheses.get(hypothesis, CHILDREN + (rule.origin === 'inverted' ? 1 - side : side));
    }
    if (rule.origin !== 'edge')
      scoreSourceOrientation(this.scorer, join, rule, side, rule === this.optionOf(child, end));
  }

  /** Puts a candidate in its place in the cell, or merges it with the one that has its signature. */
  #keep(cell: number, candidate: number): void {
    const { hypotheses } = this;
    const ranked = this.#ranked;
    const start = this.#cellStarts[cell];
    const end = this.#cellStarts[cell + 1];
    const signature = this.#candidates.get(candidate, SIGNATURE);
    const score = this.#candidates.scores[candidate];
    let place = start;
    while (place < end && hypotheses.get(ranked[place], SIGNATURE) !== signature) place++;
    const rival = place < end ? ranked[place] : NONE;

    if (rival !== NONE && hypotheses.scores[rival] >= score) {
      if (!this.#keepsMerged) return;
      const loser = hypotheses.addCopy(this.#candidates, candidate);
      hypotheses.set(loser, MERGED, hypotheses.get(rival, MERGED));
      hypotheses.set(rival, MERGED, loser);
      return;
    }
    const kept = hypotheses.addCopy(this.#candidates, candidate);
    if (rival === NONE) this.#cellStarts[cell + 1]++;
    else if (this.#keepsMerged) hypotheses.set(kept, MERGED, rival);
    for (; place > start && hypotheses.scores[ranked[place - 1]] < score; place--)
      ranked[place] = ranked[place - 1];
    ranked[place] = kept;
  }
}

export function isJoin(option: Option): boolean {
  return option.origin === 'straight' || option.origin === 'inverted';
}
