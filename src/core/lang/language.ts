import type { Analyser } from '../syntax/analyser.ts';
import type { Piece } from '../text/pieces.ts';
import type { Token } from '../text/token.ts';
import type { Amount } from './amount.ts';
import type { EntityGrammar } from './entity-grammar.ts';
import type { Inflection, MeasureWords } from './inflection.ts';
import type { ScriptName, SpellingTable } from './spelling.ts';

/** All that is particular to one language. Words given to these methods are `Token.word`s. */
export interface Language {
  readonly code: string;
  readonly signs: Signs;
  readonly conventions: Conventions;
  /** Whether words are written with spaces between them. */
  readonly spaced: boolean;
  /** Whether words have case that a model must learn. */
  readonly cased: boolean;
  /** Whether verbs and adpositions follow what they govern. */
  readonly headFinal?: boolean;
  /** Whether a pronoun is left unsaid wherever the hearer can guess it, so that a translation must supply one. */
  readonly omitsPronouns?: boolean;
  /** The personal pronouns that a translation from such a language may supply. */
  readonly pronouns?: ReadonlySet<string>;
  /** The particle that joins a modifier to the noun after it, where that can stand for several constructions. */
  readonly linker?: string;
  /** Words after which a capitalised word is surely a name. */
  readonly titles?: ReadonlySet<string>;
  /** What is written between the parts of a foreign name, if not a space. */
  readonly nameSeparator?: string;
  /** Of a language that is written with Chinese characters. */
  readonly characters?: CharacterForms;
  /** Normalises and cuts one line of raw text, in time linear in its length. */
  tokenise(text: string, analyser: Analyser): Token[];
  /** Joins words that the treebank cuts finer than translation wants. */
  joinWords?(tokens: readonly Token[]): Token[];
  /** Puts standard spellings in place of casual ones that a model does not know. A fragment is to get no marks. */
  respell?(pieces: Piece[], isKnown: (word: string) => boolean, isFragment: boolean): Piece[];
  /** Of a language that opens questions and exclamations: adds the half of a pair that a writer left out. */
  pairMarks?(pieces: Piece[]): Piece[];
  /** How dates, times, money and the like are read and written. */
  readonly entities: EntityGrammar;
  /** Makes one tagged token of each cardinal that is written in words, and puts percentages in digits. */
  mergeNumbers(tokens: readonly Token[]): Token[];
  /** Reads the text of a merged number. Plain digits give undefined, as they are copied. */
  readNumber(text: string): Amount | undefined;
  writeNumber(amount: Amount): string;
  /** Writes one sentence's words as finished text: spacing, punctuation forms and initial capitals. */
  detokenise(words: readonly OutputWord[]): string;
  readonly inflection?: Inflection;
  readonly measureWords?: MeasureWords;
  /** Writes a user's translation in the script that models have, where the language has two. */
  standardise?(text: string): Promise<string>;
  /** A crude stem, so that the aligner pools the forms of a word. */
  stem(word: string): string;
  isNegator(word: string): boolean;
  /** Whether the word looks like "unhappy" or "careless". So does "under", so this needs other evidence. */
  mayHaveNegatingAffix?(word: string): boolean;
  /** Whether the word states a number, in digits or spelled out. Words that double as an article do not. */
  isNumber(word: string): boolean;
  isCurrency(word: string): boolean;
  isArticle(word: string): boolean;
  /** Whether a translation may leave the word out: particles, articles, auxiliaries, punctuation. */
  isFunctionWord(word: string): boolean;
  /** Spells a word of this language in Latin letters, or returns undefined if it already is. */
  romanise(word: string): string | undefined;
}

/** Between a language's own forms of Chinese characters and the Simplified ones, through which languages meet. */
export interface CharacterForms {
  toSimplified(word: string): string;
  fromSimplified(word: string): string;
}

/** What detection knows a language by. */
export interface Signs {
  /** Languages of one script are told apart by their `spelling`. Kana count as Han. */
  script: ScriptName;
  letter: RegExp;
  /** Words in small letters, or characters if it is unspaced, that show a mixed sentence to be built in its script. */
  grammar: ReadonlySet<string>;
  spelling: SpellingTable;
  /** How much evidence it needs to win a text that suits a rival as well, in nats. */
  rarity: number;
}

/** What files, bots and the command line say in a language or about it. */
export interface Conventions {
  /** A sentence to try a server with. */
  sample: string;
  /** What a table's header may call it, besides its standard names: in small letters, with spaces between. */
  otherNames: string;
  /** For the header of a gettext catalogue. */
  pluralForms: string;
  /** What bots put after a translation into it that has a low confidence. */
  doubtMark: string;
}

export interface OutputWord {
  text: string;
  /** Copied from the input, so it must appear unchanged: no capital, no other punctuation. */
  verbatim: boolean;
  /** The piece of the input that it translates, if any. */
  source?: Token;
}
