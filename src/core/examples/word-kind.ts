import type { Language } from '../lang/language.ts';
import { isTag } from '../text/token.ts';

/** Bits that say how freely a rule may drop or add a word. */
export const WordKind = {
  function: 1,
  negator: 2,
  number: 4,
  name: 8,
  currency: 16,
  tag: 32,
  opening: 64,
  closing: 128,
} as const;
export const BRACKETS = WordKind.opening | WordKind.closing;

/** Getting one of these wrong changes what a sentence says while it still reads well. */
export const SENSITIVE = WordKind.negator | WordKind.number | WordKind.name | WordKind.currency;

/** Zero for a word that is no bracket. */
export function kindOfBracket(word: string): number {
  return word === '(' || word === '['
    ? WordKind.opening
    : word === ')' || word === ']'
      ? WordKind.closing
      : 0;
}

export function kindOfWord(language: Language, word: string, isName: boolean): number {
  if (isTag(word)) return WordKind.tag;
  if (kindOfBracket(word)) return kindOfBracket(word);
  if (language.isNegator(word)) return WordKind.negator;
  if (language.isNumber(word)) return WordKind.number;
  if (language.isCurrency(word)) return WordKind.currency;
  if (language.isFunctionWord(word)) return WordKind.function;
  return isName ? WordKind.name : 0;
}
