import type { Analyser } from '../syntax/analyser.ts';
import type { Edit } from '../text/edits.ts';
import type { Language, OutputWord } from './language.ts';

/** Whether the model's target side has a word. */
export type IsKnown = (word: string) => boolean;

export interface Grammar {
  target: Language;
  isKnown: IsKnown;
}

export type Stretch = Omit<Edit, 'text'>;

/** The regular inflection that glossary terms and near matches need. The decoder needs none. */
export interface Inflection {
  /** Whether each word of a phrase takes the ending, and not only the last. */
  readonly inflectsEveryWord: boolean;
  /** The words that this may be the plural of. They need not exist. */
  singularsOf(word: string): string[];
  /** The verbs that the word at this place may be a form of. They need not exist. */
  infinitivesOf?(word: string): string[];
  /** Whether the word at this place in the line is a form of that verb. */
  isFormOfVerb?(verb: string, line: string, place: Stretch, analyser: Analyser): boolean;
  /** A phrase with no plural, such as a name, stays as it is. */
  pluralOf(phrase: string, isKnown: IsKnown): string;
  /** What a phrase may have after it, within its last word. That of the plural ends in -s. */
  endingsOf(phrase: string, isKnown: IsKnown): string[];
  /** Which of `endings` gives `word` the form of `model`: none if it needs none, and undefined if none does. */
  endingLike(model: string, word: string, endings: readonly string[]): string | undefined;
  withEnding(phrase: string, ending: string): string;
  /** Counts and determiners that a plural follows. */
  readonly moreThanOne: RegExp;
  /** The ways to write a count of one. */
  readonly one: RegExp;
  /** The word before a phrase, in the form that agrees with it. */
  fitDeterminer?(word: string, phrase: string): string;
  /**
   * What else changes when the number at this place becomes one, or stops being one. Nothing does if it counts no
   * noun, as in "1 of 3". Undefined if that cannot be told for sure.
   */
  agreeWithCount(text: string, place: Stretch, isOne: boolean, grammar: Grammar): Edit[] | undefined;
}

/** What stands between a count and its noun, and must stay when a glossary term takes the noun's place. */
export interface MeasureWords {
  has(word: string): boolean;
  /** What must go between a word and the term that replaces `standIn`, which translated the source's `noun`. */
  between(
    previous: OutputWord | undefined,
    translation: string,
    standIn: string,
    noun: string,
  ): string | undefined;
}

/** How many characters before a count may bear on it. */
const REACH = 40;

/** The text before a count, and the words after it that `clause` matches. */
export function aroundCount(
  text: string,
  { start, end }: Stretch,
  clause: RegExp,
): { before: string; words: Edit[] } {
  const found = clause.exec(text.slice(end))![0].matchAll(/\S+/g);
  return {
    before: text.slice(Math.max(0, start - REACH), start),
    words: Array.from(found, ({ 0: word, index }) => wordAt(word, end + index)),
  };
}

export function wordAt(text: string, start: number): Edit {
  return { start, end: start + text.length, text };
}
