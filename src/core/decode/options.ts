import { withRoom } from '../arrays.ts';
import { USUAL_ORIENTATIONS } from '../examples/orientation.ts';
import type { Pattern } from '../examples/pattern.ts';
import { makeSymbol, SymbolType, symbolType, symbolValue, UNLINKED, type Rule } from '../examples/rule.ts';
import { hashText } from '../hash.ts';
import type { OutputWord } from '../lang/language.ts';
import type { UnitScorer } from '../neural/unit-scorer.ts';
import { translateTag } from '../text/numbers.ts';
import type { Piece } from '../text/pieces.ts';
import { isTag } from '../text/token.ts';
import { Feature, type FeatureScorer } from './features/features.ts';
import { JointFeatures } from './features/joint-features.ts';
import type { LayerView, Unit } from './unit.ts';

/** Where a part of a translation comes from. */
export type RuleOrigin = 'phrase' | 'treelet' | 'example' | 'dictionary' | 'copy' | 'romanisation';
/** Besides rules: joins, a step through a flexible rule, and what lies beyond either end of the unit. */
export type Origin = RuleOrigin | 'straight' | 'inverted' | 'step' | 'edge';

export const NO_LINE = -1;
/** What the language model is hoped to gain where a slot's words meet their neighbours. */
const HOPE_AT_SLOT = 3.5;
const LATIN_WORD = /^[a-z][!-~]*$/;
const LETTER = /[\p{L}\p{N}]/u;

/** One way to translate a span: a target side, with a score for all that does not depend on its slots. */
export class Option {
  origin: Origin = 'phrase';
  start = 0;
  end = 0;
  /** For a join, where its two spans meet. */
  split = 0;
  symbolStart = 0;
  symbolEnd = 0;
  featureStart = 0;
  featureEnd = 0;
  score = 0;
  /** The score with a hopeful guess at the language model's. */
  priority = 0;
  /** How unsure the corpus is of this translation, in nats. */
  doubt = 0;
  /** The joint model's score of its own words. */
  jointScore = 0;
  orientations = 0;
  sourceOrientations = USUAL_ORIENTATIONS;
  depth = 0;
  line = NO_LINE;
  /** For the text before the unit, its language-model state. */
  state: Int32Array | undefined = undefined;
}

export function isJoin(option: Option): boolean {
  return option.origin === 'straight' || option.origin === 'inverted';
}

/** Whether it is a rule from the user's corrections. */
export function isTaught(option: Option): boolean {
  return option.line < NO_LINE;
}

/** The options of the unit being decoded. They and their symbols are reused from one unit to the next. */
export class Options {
  count = 0;
  readonly all: Option[] = [];
  /** As in a rule, but a `copy` holds a position in the unit, and a `spelled` word is one of ours. */
  symbols = new Int32Array(4096);
  /** The language model's hash of each symbol that is a word. */
  hashes = new Int32Array(4096);
  /** The position in the unit of the word that each symbol translates, or `UNLINKED`. */
  links = new Int8Array(4096);
  /** While the search has the networks, and no rules from corrections, which the joint model would vote down. */
  joint: JointFeatures | undefined;
  readonly #scorer: FeatureScorer;
  readonly #spellings: string[] = [];
  #symbolCount = 0;
  #unit!: Unit;
  /** The positions of words that are in the target's script already: 我喜欢C++. */
  #borrowed: number[] = [];

  constructor(scorer: FeatureScorer) {
    this.#scorer = scorer;
  }

  reset(unit: Unit, networks: UnitScorer | undefined): void {
    this.joint =
      networks && !unit.learnt?.length && this.#scorer.weight(Feature.jointModel) !== 0
        ? (this.joint ?? new JointFeatures(this)).reset(networks)
        : undefined;
    this.#unit = unit;
    const isBorrowed = ({ word }: Piece): boolean =>
      !unit.language.spaced && unit.targetLanguage.spaced && LATIN_WORD.test(word);
    this.#borrowed = [];
    unit.pieces.forEach((piece, position) => isBorrowed(piece) && this.#borrowed.push(position));
    this.count = this.#symbolCount = this.#spellings.length = 0;
  }

  /** Symbols and features added from now until `finish` belong to the option that this returns. */
  begin(origin: Origin, start: number, end: number): Option {
    const option = (this.all[this.count++] ??= new Option());
    option.origin = origin;
    option.start = start;
    option.end = end;
    option.symbolStart = this.#symbolCount;
    option.featureStart = this.#scorer.mark;
    option.orientations = option.depth = option.doubt = 0;
    option.sourceOrientations = USUAL_ORIENTATIONS;
    option.line = NO_LINE;
    option.state = undefined;
    this.#scorer.score = 0;
    return option;
  }

  /** Returns the option's number. */
  finish(languageModelCost = 0): number {
    const option = this.all[this.count - 1];
    option.symbolEnd = this.#symbolCount;
    if (this.joint)
      this.#scorer.add(Feature.jointModel, (option.jointScore = this.joint.scoreOption(option)));
    option.featureEnd = this.#scorer.mark;
    option.score = this.#scorer.score;
    option.priority = option.score - languageModelCost * this.#scorer.weight(Feature.languageModel);
    for (let i = option.symbolStart + 1; i < option.symbolEnd; i++) {
      if (
        symbolType(this.symbols[i]) === SymbolType.slot ||
        symbolType(this.symbols[i - 1]) === SymbolType.slot
      )
        option.priority += HOPE_AT_SLOT;
    }
    return this.count - 1;
  }

  addSymbol(symbol: number, hash: number, link = UNLINKED): void {
    if (this.#symbolCount === this.symbols.length) {
      this.symbols = withRoom(this.symbols, this.#symbolCount + 1);
      this.hashes = withRoom(this.hashes, this.#symbolCount + 1);
      this.links = withRoom(this.links, this.#symbolCount + 1);
    }
    this.symbols[this.#symbolCount] = symbol;
    this.links[this.#symbolCount] = link;
    this.hashes[this.#symbolCount++] = hash;
    if (symbolType(symbol) === SymbolType.slot) return;
    this.#scorer.add(Feature.words, 1);
    this.#scorer.add(Feature.wordsInProse, this.#unit.prose);
  }

  addSlot(slot: number): void {
    this.addSymbol(makeSymbol(SymbolType.slot, slot), 0);
  }

  addCopy(position: number): void {
    this.addSymbol(makeSymbol(SymbolType.copy, position), hashText(this.#copyOf(position)), position);
  }

  addSpelled(text: string, link: number, hash = hashText(text)): void {
    this.addSymbol(makeSymbol(SymbolType.spelled, this.#spellings.push(text) - 1), hash, link);
  }

  /** Adds the nth symbol of a rule that matched the unit at `pattern`. */
  addFromRule(index: number, rule: Rule, view: LayerView, pattern: Pattern): void {
    const symbol = rule.symbols[index];
    const type = symbolType(symbol);
    const value = symbolValue(symbol);
    const link = rule.links[index] === UNLINKED ? UNLINKED : pattern.wordAt(rule.links[index]);
    if (type === SymbolType.word) this.addSymbol(symbol, view.layer.targetVocabulary.hashes[value], link);
    else if (type === SymbolType.slot) this.addSlot(value);
    else if (type === SymbolType.spelled) this.addSpelled(rule.spellings[value], link);
    else this.addCopy(this.#positionOfTag(value, pattern));
  }

  /** Whether the last option writes each of the pattern's borrowed words, as a misaligned rule may not. */
  keepsBorrowedWords(pattern: Pattern): boolean {
    const option = this.all[this.count - 1];
    for (const position of this.#borrowed) {
      if (position < pattern.start || position >= pattern.end || pattern.wordFrom(position) !== position)
        continue;
      const { word } = this.#unit.pieces[position];
      const isWord = (symbol: number, i: number): boolean =>
        symbolType(symbol) !== SymbolType.slot &&
        this.wordOf(option, option.symbolStart + i).text.toLowerCase() === word;
      if (!this.symbols.subarray(option.symbolStart, option.symbolEnd).some(isWord)) return false;
    }
    return true;
  }

  /** Takes back an option that was made only to see its score. */
  discardLast(): Option {
    const option = this.all[--this.count];
    this.#symbolCount = option.symbolStart;
    this.#scorer.mark = option.featureStart;
    return option;
  }

  /** Sorts the options from `first` on, best first. */
  sortFrom(first: number): void {
    const all = this.all;
    for (let i = first + 1; i < this.count; i++) {
      const option = all[i];
      let place = i;
      for (; place > first && all[place - 1].priority < option.priority; place--) all[place] = all[place - 1];
      all[place] = option;
    }
  }

  /** The word at an index into `symbols`. */
  wordOf(option: Option, index: number): OutputWord {
    const symbol = this.symbols[index];
    const source = this.#unit.pieces[this.links[index]];
    if (symbolType(symbol) === SymbolType.copy) {
      const { word, text } = source;
      const translated = translateTag(this.#unit.language, this.#unit.targetLanguage, source);
      if (translated) return { text: translated, verbatim: false, source };
      return { text, verbatim: isTag(word) || LETTER.test(text), source };
    }
    const text = this.modelledWord(option, index);
    // A name keeps the capitals that its writer gave it.
    const isAsWritten =
      this.#borrowed.includes(this.links[index]) &&
      source.text !== source.word &&
      text.toLowerCase() === source.word;
    return { text: isAsWritten ? source.text : text, verbatim: isAsWritten, source };
  }

  /** The same word as the models know it, which for a number or an entity is its tag. */
  modelledWord(option: Option, index: number): string {
    const [type, value] = [symbolType(this.symbols[index]), symbolValue(this.symbols[index])];
    if (type === SymbolType.copy) return this.#copyOf(value);
    return type === SymbolType.word
      ? this.#unit.views[option.depth].layer.targetVocabulary.word(value)
      : this.#spellings[value];
  }

  #copyOf(position: number): string {
    const { word, text } = this.#unit.pieces[position];
    return isTag(word) ? word : text;
  }

  #positionOfTag(ordinal: number, pattern: Pattern): number {
    let position = pattern.wordFrom(pattern.start);
    while (!isTag(this.#unit.pieces[position].word) || ordinal-- > 0)
      position = pattern.wordFrom(position + 1);
    return position;
  }
}
