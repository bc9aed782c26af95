import { isPunctuation } from '../../lang/word-list.ts';
import { Shape } from '../../syntax/forest.ts';
import type { Chart, EdgeSource } from '../chart.ts';
import { Feature } from '../features/features.ts';
import { NONE } from '../hypotheses.ts';
import type { Search } from '../search.ts';

/** Two neighbouring spans, in their order or swapped. */
export class JoinEdges implements EdgeSource {
  readonly #chart: Chart;
  /** How many punctuation marks come before each position. */
  #marksBefore: number[] = [];

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  prepare(): void {
    this.#marksBefore = [0];
    this.#chart.unit.pieces.forEach(({ word }, position) => {
      this.#marksBefore.push(this.#marksBefore[position] + Number(isPunctuation(word)));
    });
  }

  addEdges(start: number, end: number): void {
    const chart = this.#chart;
    const { search, settings } = chart;
    const { scorer, options } = search;
    const { forest } = chart.unit;
    const shape = forest.shape(start, end);
    const isFree = end - start <= settings.freeSpan && (settings.phrases || shape !== Shape.broken);
    if (!isFree && shape !== Shape.constituent) return;
    const marks = this.#marksBefore[end] - this.#marksBefore[start];

    for (let split = start + 1; split < end; split++) {
      const left = chart.cell(start, split);
      const right = chart.cell(split, end);
      if (left === NONE || right === NONE) continue;
      beginJoin(search, 'straight', start, split, end);
      scorer.add(Feature.straight, 1);
      search.addEdge(options.finish(), 1, left, right);

      if (!settings.phrases || chart.unit.pieces[split].continues) continue;
      if (chart.movable(start, split) === NONE || chart.movable(split, end) === NONE) continue;
      beginJoin(search, 'inverted', start, split, end);
      scorer.add(Feature.inverted, 1);
      scorer.add(Feature.invertedLength, end - start);
      scorer.add(Feature.invertedAtPunctuation, marks);
      scorer.add(
        Feature.invertedBroken,
        Number(!forest.isSubtree(start, split)) + Number(!forest.isSubtree(split, end)),
      );
      chart.order.scoreInversion(start, split, end);
      search.addEdge(options.finish(), 1, right, left);
    }
  }
}

/** A join's slots are in the target's order. */
export function beginJoin(
  search: Search,
  origin: 'straight' | 'inverted',
  start: number,
  split: number,
  end: number,
): void {
  search.options.begin(origin, start, end).split = split;
  search.options.addSlot(0);
  search.options.addSlot(1);
}
