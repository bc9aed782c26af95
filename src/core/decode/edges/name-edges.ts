import { USUAL_ORIENTATIONS } from '../../examples/orientation.ts';
import { hashText } from '../../hash.ts';
import { UNKNOWN_WORD } from '../../model/vocabulary.ts';
import { findAffix, LONGEST_AFFIX } from '../../names/affixes.ts';
import { NAME_TAG } from '../../names/name-table.ts';
import { toPinyin } from '../../names/pinyin.ts';
import { shareCharacters } from '../../names/spell-out.ts';
import type { Name } from '../../names/unit-names.ts';
import type { Chart, EdgeSource } from '../chart.ts';
import { Feature } from '../features/features.ts';
import { NONE } from '../hypotheses.ts';
import type { Option, RuleOrigin } from '../options.ts';

const DOT = '·';
const CAPITAL = /^\p{Lu}/u;
/** Words in Latin letters, the first a name and not an abbreviation such as WHO. */
const ORIGINAL_SPELLING = /^\p{Lu}\S*\p{Ll}[\p{sc=Latin}\p{M}.'’&· -]*$|^(?:\p{Lu}\.? ?\.? )+\p{Lu}\p{Ll}+$/u;
/** A longer name has more in it than the brackets do, and that must not be lost. */
const MOST_CHARACTERS_PER_LETTER = 0.75;
const DOUBTS: Partial<Record<RuleOrigin, number>> = { dictionary: 1, romanisation: 3 };

/** Translates recognised names whole. The ordinary rules still compete, but pay for cutting into a name. */
export class NameEdges implements EdgeSource {
  readonly #chart: Chart;

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  /** Must run straight after the index's edges. */
  addEdges(start: number, end: number): void {
    const { names, language, targetLanguage } = this.#chart.unit;
    if (names && this.#chart.terms.holdsTerm(start, end)) return;
    if (names?.latin.some((span) => span.start === start && span.end === end)) this.#addCopy(start, end);
    const index = names?.all.findIndex((name) => name.start === start) ?? -1;
    if (!names || index < 0) return;
    const name = names.all[index];
    if (end === name.end && !name.isFamiliar) this.#addName(name);
    if (end <= name.end) return;
    if (language.spaced) {
      const next = names.all.at(index + 1);
      const isFullName = next?.start === name.end && next.end === end && next.translation;
      // A word that only the corpus has as a name may be a title: President, Lake.
      if (isFullName && name.translation && targetLanguage.nameSeparator)
        this.#addFullName(name, next, end, targetLanguage.nameSeparator);
      return;
    }
    if (!targetLanguage.spaced) return;
    // 卡罗琳·威尔逊 is a name for each part.
    let last = index;
    for (; this.#isDotted(names.all[last], names.all.at(last + 1)); last++)
      if (names.all[last + 1].end === end) this.#addFullName(name, names.all[index + 1], end);
    if (end <= names.all[last].end) return;
    this.#addAffix(start, names.all[last], end);
    this.#addOriginalSpelling(start, names.all[last], end);
  }

  #addName({ start, end, text, kind, sureness, translation }: Name): void {
    const { search, unit } = this.#chart;
    const rivals = this.#rulesOf(start, end);
    const isLearnt = (rule: Option): boolean =>
      rule.origin === 'phrase' &&
      rule.symbolEnd > rule.symbolStart &&
      CAPITAL.test(search.options.wordOf(rule, rule.symbolEnd - 1).text);
    const isUsers = ({ depth }: Option): boolean => depth > 0 && !unit.views[depth].layer.isTriangulated;
    if (rivals.some((rule) => isUsers(rule) || isLearnt(rule))) return;
    const isListed = rivals.some((rule) => rule.origin === 'dictionary');
    if (unit.language.spaced ? isListed && sureness === 0 : isListed && !translation && end - start > 1)
      return;

    if (translation) {
      this.#begin('dictionary', start, end, Feature.listedName);
      this.#addWords(translation.split(' '), start);
    } else if (unit.language.spaced) {
      if (sureness === 0) return;
      this.#begin('copy', start, end, Feature.spelledName);
      search.options.addCopy(start);
    } else {
      if (!this.#chart.settings.guessUnknown) return;
      const spelled = shareCharacters(text, unit.language, unit.targetLanguage) ?? toPinyin(text, kind);
      this.#begin('romanisation', start, end, Feature.spelledName);
      this.#addWords(spelled.split(' '), start);
    }
    // A title before a word makes it as surely a name as a first name would.
    if (end - start === 1)
      search.scorer.add(unit.language.spaced ? Feature.fullName : Feature.wordAsName, sureness);
    search.addEdge(search.options.finish(), 1);
  }

  #addCopy(start: number, end: number): void {
    const { search } = this.#chart;
    this.#begin('copy', start, end, Feature.latinName);
    for (let position = start; position < end; position++) search.options.addCopy(position);
    search.addEdge(search.options.finish(), 1);
  }

  /** The first part of a name, and then the rest of it, which starts with `second`. */
  #addFullName(first: Name, second: Name, end: number, separator?: string): void {
    const { search } = this.#chart;
    const cells = [this.#chart.cell(first.start, first.end), this.#chart.cell(second.start, end)];
    const isListed = this.#rulesOf(first.start, end).some((rule) => rule.origin !== 'treelet');
    if (isListed || cells.includes(NONE)) return;
    this.#begin('dictionary', first.start, end, Feature.fullName);
    search.options.addSlot(0);
    if (separator) search.options.addSpelled(separator, first.start);
    search.options.addSlot(1);
    search.addEdge(search.options.finish(), 1, cells[0], cells[1]);
  }

  /** 李博士 is "Dr. Li", and 河北省 "Hebei Province". */
  #addAffix(start: number, name: Name, end: number): void {
    const { search } = this.#chart;
    const words = this.#affixOf(name, end);
    const cell = this.#chart.cell(start, name.end);
    if (!words || cell === NONE) return;
    this.#begin('dictionary', start, end, Feature.nameAffix);
    for (const word of words) {
      if (word === '_') search.options.addSlot(0);
      else search.options.addSpelled(word, name.end);
    }
    search.addEdge(search.options.finish(), 1, cell);
  }

  /** Chinese gives a foreign name's own spelling in brackets after it, and that is all the translation needs. */
  #addOriginalSpelling(start: number, name: Name, end: number): void {
    const { search, unit } = this.#chart;
    if (unit.pieces[end - 1].word !== ')') return;
    const opening = unit.pieces.findIndex(({ word }, at) => at >= name.end && word === '(');
    if (opening < 0 || (opening > name.end && !this.#affixOf(name, opening))) return;
    const inside = unit.pieces.slice(opening + 1, end - 1);
    const spelling = inside.map((piece) => piece.text).join(' ');
    const { length } = unit.pieces
      .slice(start, name.end)
      .map((piece) => piece.word)
      .join('');
    if (!ORIGINAL_SPELLING.test(spelling) || length > MOST_CHARACTERS_PER_LETTER * spelling.length) return;
    this.#begin('copy', start, end, Feature.originalSpelling);
    inside.forEach(({ word }, i) => word === DOT || search.options.addCopy(opening + 1 + i));
    search.addEdge(search.options.finish(), 1);
  }

  #affixOf(name: Name, end: number): string[] | undefined {
    if (end - name.end > LONGEST_AFFIX) return undefined;
    const words = this.#chart.unit.pieces.slice(name.end, end).map((piece) => piece.word);
    return findAffix(words.join(''), name.kind, this.#chart.unit.targetLanguage.code);
  }

  #isDotted(name: Name, next: Name | undefined): boolean {
    return next?.start === name.end + 1 && this.#chart.unit.pieces[name.end].word === DOT;
  }

  /** The options that the index has just given for a span. */
  #rulesOf(start: number, end: number): Option[] {
    const { all, count } = this.#chart.search.options;
    let first = count;
    while (first > 0 && all[first - 1].start === start && all[first - 1].end === end) first--;
    return all.slice(first, count);
  }

  #begin(origin: RuleOrigin, start: number, end: number, feature: number): void {
    const { options, scorer } = this.#chart.search;
    const option = options.begin(origin, start, end);
    option.orientations = USUAL_ORIENTATIONS;
    option.doubt = DOUBTS[origin] ?? 0;
    scorer.add(feature, 1);
  }

  #addWords(words: readonly string[], link: number): void {
    const { search, unit, settings } = this.#chart;
    for (const word of words) {
      const isRare = settings.nameTags && unit.views[0].layer.targetVocabulary.idOf(word) === UNKNOWN_WORD;
      search.options.addSpelled(word, link, hashText(isRare ? NAME_TAG : word));
      if (isRare) search.scorer.add(Feature.taggedName, 1);
    }
  }
}
