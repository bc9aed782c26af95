import { Context } from '../../examples/context.ts';
import { forEachTreelet, LONGEST_PHRASE, Pattern } from '../../examples/pattern.ts';
import { Rule } from '../../examples/rule.ts';
import { ByteReader } from '../../model/bytes.ts';
import { Key } from '../../model/keys.ts';
import type { Chart, EdgeSource } from '../chart.ts';
import { Feature } from '../features/features.ts';
import { scoreRule } from '../features/rule-features.ts';
import { scoreContext, scorePattern } from '../features/tree-features.ts';
import { NONE } from '../hypotheses.ts';
import { NO_LINE } from '../options.ts';
import type { LayerView } from '../unit.ts';

/** The phrases, dictionary entries and treelets that the build counted and filed. */
export class IndexEdges implements EdgeSource {
  readonly #chart: Chart;
  readonly #pattern = new Pattern();
  readonly #key = new Key();
  readonly #reader = new ByteReader();
  readonly #rule = new Rule();
  readonly #context = new Context();
  readonly #visitTreelet = (): void => this.#lookUp(this.#chart.settings.treeletRules);

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  addEdges(start: number, end: number): void {
    const { unit, settings } = this.#chart;
    if (end - start <= LONGEST_PHRASE && (settings.phrases || unit.forest.isSubtree(start, end))) {
      this.#pattern.span(start, end);
      this.#lookUp(settings.phraseRules);
    }
    if (settings.treeletRules > 0) forEachTreelet(unit.forest, start, end, this.#pattern, this.#visitTreelet);
  }

  #lookUp(limit: number): void {
    const chart = this.#chart;
    const pattern = this.#pattern;
    const firstCell = pattern.slotCount > 0 ? chart.cell(pattern.slotStarts[0], pattern.slotEnds[0]) : NONE;
    const secondCell = pattern.slotCount > 1 ? chart.cell(pattern.slotStarts[1], pattern.slotEnds[1]) : NONE;
    if (Number(firstCell !== NONE) + Number(secondCell !== NONE) < pattern.slotCount) return;

    const { options } = chart.search;
    this.#key.ofRules(chart.unit.hashes, pattern);
    for (const view of chart.unit.views) {
      if (!view.shards[pattern.rarestWord(view.words)].find(this.#key, this.#reader)) continue;
      const first = options.count;
      this.#context.describe(view, pattern);
      for (let remaining = Math.min(limit, this.#reader.byte()); remaining > 0; remaining--) {
        this.#rule.read(this.#reader);
        this.#addOption(view);
      }
      options.keepBest(first, limit);
      chart.search.addEdge(first, options.count - first, firstCell, secondCell);
    }
  }

  #addOption(view: LayerView): void {
    const { options, scorer } = this.#chart.search;
    const pattern = this.#pattern;
    const rule = this.#rule;
    const isTreelet = pattern.slotCount > 0;
    const origin = isTreelet ? 'treelet' : rule.count > 0 ? 'phrase' : 'dictionary';
    const option = options.begin(origin, pattern.start, pattern.end);
    option.orientations = rule.orientations;
    option.depth = view.depth;
    option.line = rule.count > 0 ? rule.line : NO_LINE;
    option.doubt = rule.targetCost;
    for (let i = 0; i < rule.symbolCount; i++) options.addFromRule(rule.symbols[i], rule, view, pattern);
    scorer.add(isTreelet ? Feature.treelet : Feature.phrase, 1);
    if (view.depth > 0) scorer.add(Feature.upperLayer, pattern.wordCount);
    scoreRule(scorer, rule);
    scorePattern(scorer, this.#chart.unit, pattern);
    if (rule.count > 0) scoreContext(scorer, rule, this.#context, view.layer.wordVectors);
    options.finish(rule.languageModelCost);
  }
}
