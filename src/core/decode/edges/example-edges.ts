import { Example } from '../../examples/example.ts';
import { Matcher } from '../../examples/match.ts';
import { retrieveExamples } from '../../examples/retrieval.ts';
import { ByteReader } from '../../model/bytes.ts';
import type { Chart, EdgeSource } from '../chart.ts';
import { ExampleRules } from './example-rules.ts';
import { addFlexibleRule, type FlexibleRule } from './lattice.ts';

const RULES_PER_EXAMPLE = 3;

/** Rules of any size, cut on the spot from the whole examples that are most like the input. */
export class ExampleEdges implements EdgeSource {
  readonly #chart: Chart;
  readonly #example = new Example();
  readonly #matcher = new Matcher();
  readonly #reader = new ByteReader();
  readonly #cutter: ExampleRules;
  #rules: FlexibleRule[] = [];
  #emptyCell = 0;

  constructor(chart: Chart) {
    this.#chart = chart;
    this.#cutter = new ExampleRules(chart, this.#example, this.#matcher.matches);
  }

  prepare(): void {
    const { unit, settings, search } = this.#chart;
    this.#rules = [];
    if (settings.examples === 0) return;
    search.options.begin('step', 0, 0);
    search.addEdge(search.options.finish(), 1);
    this.#emptyCell = search.fillCell(0, 1);

    const example = this.#example;
    for (const view of unit.views) {
      for (const { bytes, position, overlap } of retrieveExamples(
        view.words,
        view.shards,
        settings.examples,
      )) {
        example.read(this.#reader.seek(bytes, position));
        example.index(view.layer.sourceVocabulary.kinds, view.layer.targetVocabulary.kinds);
        const gaps = this.#matcher.match(view.words, example);
        // Widest first: from gap `first` to gap `first + runs`, with the runs of matching words between.
        let remaining = RULES_PER_EXAMPLE;
        for (let runs = gaps.length - 1; runs > 0; runs--) {
          for (let first = 0; first + runs < gaps.length && remaining > 0; first++) {
            const rules = this.#cutter.cut(view, gaps.slice(first, first + runs + 1), overlap);
            this.#rules.push(...rules);
            if (rules.length > 0) remaining--;
          }
        }
      }
    }
  }

  addEdges(start: number, end: number): void {
    const { options } = this.#chart.search;
    for (const rule of this.#rules) {
      const option = options.all[rule.option];
      if (option.start === start && option.end === end) addFlexibleRule(this.#chart, rule, this.#emptyCell);
    }
  }
}
