import type { Pattern } from '../examples/pattern.ts';
import { SymbolType, symbolType, type Rule } from '../examples/rule.ts';
import type { OutputWord } from '../lang/language.ts';
import { endingInPlaceOf, findSpelling, termOfWord, type RequiredTerm } from '../text/required-terms.ts';
import type { Options } from './options.ts';
import type { LayerView, Unit } from './unit.ts';

const SLOT: OutputWord = { text: '\0', verbatim: true };

/**
 * What the glossary terms of a unit rule out. No span cuts a term. A rule that takes one in must write its
 * translation, or else a stand-in: one word that is exchanged for the translation afterwards. A stand-in keeps the
 * article, measure word and order that the corpus taught, where the language model has never seen the term.
 */
export class TermConstraints {
  readonly #options: Options;
  #unit!: Unit;
  #hasTerms = false;

  constructor(options: Options) {
    this.#options = options;
  }

  reset(unit: Unit): void {
    this.#unit = unit;
    this.#hasTerms = unit.pieces.some(({ term }) => term);
  }

  /** Whether a span starts or ends within a term. */
  cuts(start: number, end: number): boolean {
    return this.#hasTerms && (this.#isWithin(start) || this.#isWithin(end));
  }

  holdsTerm(start: number, end: number): boolean {
    for (let at = start; this.#hasTerms && at < end; at++) if (this.#unit.pieces[at].term) return true;
    return false;
  }

  /** Whether the last option writes the translation, or a stand-in, for each term among the pattern's words. */
  allowsLast(pattern: Pattern): boolean {
    if (!this.#hasTerms) return true;
    const { pieces } = this.#unit;
    let words: OutputWord[] | undefined;
    for (let at = pattern.wordFrom(pattern.start); at < pattern.end; at = pattern.wordFrom(at + 1)) {
      const { term } = pieces[at];
      if (!term || this.#isWithin(at)) continue;
      words ??= this.#lastWords();
      if (!this.#hasStandIn(words, term, pattern) && !this.#spells(words, term, pattern)) return false;
    }
    return true;
  }

  /** The same for a rule that is not an option yet. */
  allows(rule: Rule, view: LayerView, pattern: Pattern): boolean {
    if (!this.holdsTerm(pattern.start, pattern.end)) return true;
    this.#options.begin('example', pattern.start, pattern.end).depth = view.depth;
    for (let i = 0; i < rule.symbolCount; i++) this.#options.addFromRule(i, rule, view, pattern);
    this.#options.finish();
    const isAllowed = this.allowsLast(pattern);
    this.#options.discardLast();
    return isAllowed;
  }

  #spells(words: readonly OutputWord[], term: RequiredTerm, { start, end }: Pattern): boolean {
    const { pieces, targetLanguage } = this.#unit;
    const isAlone = pieces[start].term === term && pieces[end - 1].term === term;
    return words.some((word, at) => {
      const spelling = termOfWord(word) === term && findSpelling(words, at, term);
      if (!spelling || !isAlone) return spelling;
      // A rule for the term alone may add an article or a particle, but not make another term of it.
      const isLonger = !targetLanguage.spaced && spelling.before + spelling.after > 0;
      return (
        !isLonger && !words.toSpliced(spelling.start, spelling.end - spelling.start).some(this.#isContent)
      );
    });
  }

  #hasStandIn(words: readonly OutputWord[], term: RequiredTerm, pattern: Pattern): boolean {
    const { pieces, language, targetLanguage } = this.#unit;
    // A measure word stays before the translation.
    const content = words
      .filter(this.#isContent)
      .filter((word, at, all) => !targetLanguage.measureWords?.has(word.text) || at === all.length - 1);
    const standIns = content.filter((word) => termOfWord(word) === term);
    if (standIns.length !== 1 || endingInPlaceOf(standIns[0].text, term, targetLanguage) === undefined)
      return false;
    // Unless every word has a link, the stand-in may say more than the term, or another word part of it.
    for (let at = pattern.wordFrom(pattern.start); at < pattern.end; at = pattern.wordFrom(at + 1)) {
      const piece = pieces[at];
      const needsLink = piece.term !== term && !language.isFunctionWord(piece.word);
      if (needsLink && !words.some(({ source }) => source === piece)) return false;
    }
    return content.every(({ source }) => source);
  }

  readonly #isContent = (word: OutputWord): boolean =>
    word !== SLOT && !this.#unit.targetLanguage.isFunctionWord(word.text.toLowerCase());

  #lastWords(): OutputWord[] {
    const options = this.#options;
    const option = options.all[options.count - 1];
    const words: OutputWord[] = [];
    for (let i = option.symbolStart; i < option.symbolEnd; i++)
      words.push(symbolType(options.symbols[i]) === SymbolType.slot ? SLOT : options.wordOf(option, i));
    return words;
  }

  #isWithin(gap: number): boolean {
    const { pieces } = this.#unit;
    return gap > 0 && gap < pieces.length && !!pieces[gap].term && pieces[gap].term === pieces[gap - 1].term;
  }
}
