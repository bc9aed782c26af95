export interface Token {
  /** What models see: normalised and in lower case, or one of the tags below. */
  word: string;
  /** Normalised, with its case. For a protected span, the input's own characters. */
  text: string;
  /** Where the token stands in the raw line, in UTF-16 units. */
  start: number;
  end: number;
}

/** A number in digits or words, but not the whole numbers 0 to 12, which translate like words (3月, March). */
export const NUMBER_TAG = '<num>';
/** A span that is never translated: URL, e-mail address, mention, code, placeholder, emoji. */
export const LITERAL_TAG = '<lit>';

/** What is translated by rule. A `year` is any stretch of the calendar that is longer than a day, and a
 * `unit` a currency or unit after a guess, as in "a few dollars". */
export const ENTITY_TAGS = {
  date: '<date>',
  year: '<year>',
  time: '<time>',
  money: '<money>',
  measure: '<measure>',
  unit: '<unit>',
  ordinal: '<ordinal>',
  fraction: '<fraction>',
  discount: '<discount>',
} as const;
const ENTITY_WORDS: ReadonlySet<string> = new Set(Object.values(ENTITY_TAGS));

export function isEntityTag(word: string): boolean {
  return word.startsWith('<') && ENTITY_WORDS.has(word);
}

export function isTag(word: string): boolean {
  return word === NUMBER_TAG || word === LITERAL_TAG || isEntityTag(word);
}
