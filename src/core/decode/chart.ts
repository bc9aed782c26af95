import { kindOfBracket, WordKind } from '../examples/word-kind.ts';
import { Sentence } from '../predict/sentence.ts';
import { isMark, LONGEST_UNIT } from '../text/sentences.ts';
import { ChoiceFeatures } from './features/choice-features.ts';
import { OrderFeatures } from './features/order-features.ts';
import { NONE } from './hypotheses.ts';
import { Search } from './search.ts';
import type { SearchSettings } from './settings.ts';
import { TermConstraints } from './term-constraints.ts';
import type { Unit } from './unit.ts';

/** Something that proposes translations of spans. Several share the chart, so no one's mistake is fatal. */
export interface EdgeSource {
  /** Called once a unit, before any span. */
  prepare?(): void;
  /** Adds its edges for a span to the search. Every shorter span's cell is complete. */
  addEdges(start: number, end: number): void;
  /** The same for edges that put shorter spans side by side, in their order. */
  addSequences?(start: number, end: number): void;
}

const STRIDE = LONGEST_UNIT + 1;

/** The cell of each span of the unit being decoded. */
export class Chart {
  readonly search = new Search();
  readonly order = new OrderFeatures(this.search.scorer);
  readonly choices = new ChoiceFeatures(this.search.scorer);
  readonly terms = new TermConstraints(this.search.options);
  /** The unit's length without its closing mark, which stays last. A colon may move. */
  movableLength = 0;
  unit!: Unit;
  settings!: SearchSettings;
  readonly #cells = new Int32Array(STRIDE * STRIDE);
  readonly #singles = new Int32Array(STRIDE * STRIDE);
  #hasBrackets = false;

  /** `NONE` for a span that has no translation of its own. */
  cell(start: number, end: number): number {
    return this.#cells[start * STRIDE + end];
  }

  /** A span's translations by one rule or swap. Growing a sequence by these alone reaches it in just one way. */
  single(start: number, end: number): number {
    return this.#singles[start * STRIDE + end];
  }

  /** Whether the predictor of blocks gives the span's translation a fair chance of being in one piece. */
  staysTogether(start: number, end: number): boolean {
    return end - start === 1 || this.order.block(start, end) > this.settings.leastBlockLogChance;
  }

  /** The cell of a span that a rule or a swap may move. Half of a pair of brackets may not, nor the closing mark. */
  movable(start: number, end: number): number {
    if (end > this.movableLength) return NONE;
    let depth = 0;
    for (let i = start; this.#hasBrackets && i < end && depth >= 0; i++) {
      const bracket = kindOfBracket(this.unit.pieces[i].word);
      if (bracket) depth += bracket === WordKind.opening ? 1 : -1;
    }
    return depth === 0 && this.staysTogether(start, end) ? this.cell(start, end) : NONE;
  }

  fill(unit: Unit, settings: SearchSettings, sources: readonly EdgeSource[]): void {
    this.unit = unit;
    this.settings = settings;
    const { length } = unit.pieces;
    this.#cells.fill(NONE, 0, length * STRIDE);
    this.#singles.fill(NONE, 0, length * STRIDE);
    const last = unit.pieces[length - 1].word;
    this.movableLength = length - Number(isMark(last) && last !== ':');
    this.#hasBrackets = unit.pieces.some(({ word }) => kindOfBracket(word) !== 0);
    const [base] = unit.views;
    const { predictors } = base.layer;
    const sentence = new Sentence(base.words, unit.parse);
    // Those of word order lean too much on the parse to be of use without it.
    this.order.reset(settings.parse ? predictors : {}, sentence, unit.forest);
    this.choices.reset(predictors, sentence, settings.parse);
    this.terms.reset(unit);
    for (const source of sources) source.prepare?.();
    for (let width = 1; width <= length; width++) {
      for (let start = 0, end = width; end <= length; start++, end++) {
        if (!this.terms.cuts(start, end)) this.#fillSpan(start, end, sources);
      }
    }
  }

  #fillSpan(start: number, end: number, sources: readonly EdgeSource[]): void {
    const { search, settings } = this;
    const at = start * STRIDE + end;
    for (const source of sources) source.addEdges(start, end);
    const single = (this.#cells[at] = this.#singles[at] = search.fillCell(0, settings.pops));
    for (const source of sources) source.addSequences?.(start, end);
    if (search.edgeCount === 0) return;
    if (single !== NONE) search.include(single);
    this.#cells[at] = search.fillCell(0, settings.pops);
  }
}
