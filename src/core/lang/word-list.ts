/** The words of a list written with white space between them. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

export function isPunctuation(word: string): boolean {
  // Per cent, ampersand and the like are classed as punctuation, but carry meaning.
  return /^(?:(?![%‰&#@])\p{P})+$/u.test(word);
}
