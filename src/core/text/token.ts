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

export function isTag(word: string): boolean {
  return word === NUMBER_TAG || word === LITERAL_TAG;
}
