import { Context } from '../../examples/context.ts';
import { forEachTreelet, Pattern } from '../../examples/pattern.ts';
import { NOT_IN_DICTIONARY, Rule, SymbolType, symbolType, UNLINKED } from '../../examples/rule.ts';
import { ByteReader } from '../../model/bytes.ts';
import { Key } from '../../model/keys.ts';
import type { Chart, EdgeSource } from '../chart.ts';
import { Feature } from '../features/features.ts';
import { scoreRule } from '../features/rule-features.ts';
import { scoreContext, scorePattern } from '../features/tree-features.ts';
import { NONE } from '../hypotheses.ts';
import { NO_LINE } from '../options.ts';
import type { LayerView } from '../unit.ts';

/** How many rules of a pattern are read at first, and then each time that the search wants more. */
const FIRST_PHRASE_RULES = 4;
const FIRST_TREELET_RULES = 1;
const MORE_RULES = 4;
/** How far an unread rule is hoped to beat the last one read, as it may if it suits the context. */
const HOPE = 1.5;

/** The phrases, dictionary entries and treelets that the build counted and filed. */
export class IndexEdges implements EdgeSource {
  readonly #chart: Chart;
  readonly #pattern = new Pattern();
  readonly #reader = new ByteReader();
  readonly #key = new Key();
  readonly #rule = new Rule();
  readonly #context = new Context();
  /** What all the rules of the current pattern score alike; NaN until its first is read. */
  #patternScore = NaN;

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  addEdges(start: number, end: number): void {
    const { unit, settings } = this.#chart;
    if (end - start <= settings.longestPhrase && (settings.phrases || unit.forest.isSubtree(start, end))) {
      this.#pattern.span(start, end);
      // The edges of a name depend on all of its rivals.
      const isName = unit.names?.all.some((name) => name.start === start);
      this.#lookUp(settings.phraseRules, isName ? Infinity : FIRST_PHRASE_RULES);
    }
    if (settings.treelets && this.#chart.staysTogether(start, end))
      forEachTreelet(unit.forest, start, end, this.#pattern, this.#lookUpTreelet);
  }

  readonly #lookUpTreelet = (): void => {
    this.#lookUp(this.#chart.settings.treeletRules, FIRST_TREELET_RULES);
  };

  #lookUp(mostRules: number, firstRules: number): void {
    const { views, hashes } = this.#chart.unit;
    const pattern = this.#pattern;
    this.#key.ofRules(hashes, pattern);
    for (const view of views) {
      if (!view.shards[pattern.rarestWord(view.words)].find(this.#key, this.#reader)) continue;
      this.#patternScore = NaN;
      this.#addRules(view, Math.min(mostRules, this.#reader.byte()), firstRules);
    }
  }

  /** Makes an edge of the reader's next few rules, and defers the rest. */
  #addRules(view: LayerView, unread: number, wanted: number): void {
    const { search } = this.#chart;
    const { options } = search;
    const pattern = this.#pattern;
    const firstCell = this.#cellOf(0);
    const secondCell = this.#cellOf(1);
    const slotsScore =
      (pattern.slotCount > 0 ? search.bestScore(firstCell) : 0) +
      (pattern.slotCount > 1 ? search.bestScore(secondCell) : 0);
    if (slotsScore === -Infinity) return;
    const first = options.count;
    this.#context.describe(view, pattern);
    for (; unread > 0 && options.count < first + wanted; unread--) {
      this.#addOption(view);
      if (!this.#isSafe()) options.discardLast();
    }
    if (options.count === first) return;
    options.sortFrom(first);
    search.addEdge(first, options.count - first, firstCell, secondCell);
    if (unread === 0) return;

    const saved = pattern.save();
    const { bytes, position } = this.#reader;
    const patternScore = this.#patternScore;
    const addEdges = (): void => {
      pattern.restore(saved);
      this.#reader.seek(bytes, position);
      this.#patternScore = patternScore;
      this.#addRules(view, unread, MORE_RULES);
    };
    search.defer(addEdges, slotsScore + options.all[options.count - 1].priority + HOPE);
  }

  #isSafe(): boolean {
    const { unit, search, terms } = this.#chart;
    const { count, dictionaryRank, symbolCount } = this.#rule;
    if ((symbolCount === 0 && !unit.mayDelete) || !terms.allowsLast(this.#pattern)) return false;
    // A borrowed word can be part of a longer one: 卡拉OK.
    const isTrusted =
      count === 0 || (this.#pattern.wordCount > 1 && (count > 2 || dictionaryRank !== NOT_IN_DICTIONARY));
    return isTrusted || search.options.keepsBorrowedWords(this.#pattern);
  }

  #cellOf(slot: number): number {
    const { slotCount, slotStarts, slotEnds } = this.#pattern;
    return slot < slotCount ? this.#chart.movable(slotStarts[slot], slotEnds[slot]) : NONE;
  }

  #addOption(view: LayerView): void {
    const pattern = this.#pattern;
    const reader = this.#reader;
    const { options, scorer } = this.#chart.search;
    const rule = this.#rule;
    rule.read(reader);
    const isTreelet = pattern.slotCount > 0;
    const origin = isTreelet ? 'treelet' : rule.count > 0 ? 'phrase' : 'dictionary';
    const option = options.begin(origin, pattern.start, pattern.end);
    option.orientations = rule.orientations;
    option.sourceOrientations = rule.sourceOrientations;
    option.depth = view.depth;
    option.line = rule.count > 0 ? rule.line : NO_LINE;
    option.doubt = rule.targetCost;
    for (let i = 0; i < rule.symbolCount; i++) options.addFromRule(i, rule, view, pattern);
    this.#scorePattern(pattern, view);
    scoreRule(scorer, rule);
    if (this.#dangles()) scorer.add(Feature.dangling, 1);
    if (rule.count > 0) scoreContext(scorer, rule, this.#context, view.layer.wordVectors);
    this.#chart.order.scoreRule(rule, pattern);
    this.#chart.choices.scoreRule(rule, pattern, view);
    options.finish(rule.languageModelCost);
  }

  /** Whether the rule ends input that has no closing mark, and with a word that belongs to what usually follows. */
  #dangles(): boolean {
    const { unit, movableLength } = this.#chart;
    const { symbols, links, symbolCount } = this.#rule;
    const { length } = unit.pieces;
    if (this.#pattern.end < length || movableLength < length || !unit.targetLanguage.spaced) return false;
    const last = symbolCount - 1;
    return last > 0 && links[last] === UNLINKED && symbolType(symbols[last]) === SymbolType.word;
  }

  #scorePattern(pattern: Pattern, view: LayerView): void {
    const { search, unit, order } = this.#chart;
    const { scorer } = search;
    if (!scorer.isRecording && !Number.isNaN(this.#patternScore)) {
      scorer.score += this.#patternScore;
      return;
    }
    const before = scorer.score;
    scorer.add(pattern.slotCount > 0 ? Feature.treelet : Feature.phrase, 1);
    if (view.depth > 0 && view.layer.isTriangulated) {
      scorer.add(Feature.triangulated, 1);
      scorer.add(Feature.triangulatedWords, pattern.wordCount);
    } else if (view.depth > 0) scorer.add(Feature.upperLayer, pattern.wordCount);
    scorePattern(scorer, unit, pattern);
    order.scorePattern(pattern);
    this.#patternScore = scorer.score - before;
  }
}
