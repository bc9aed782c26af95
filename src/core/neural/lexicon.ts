// The networks see a word as the sum of a few parts, so that a rare one learns from those that are spelled like it.
import type { Language } from '../lang/language.ts';
import { UNKNOWN_WORD, type Vocabulary } from '../model/vocabulary.ts';
import type { Parts } from './graph.ts';

/** Every table's first two rows: any part that it lacks, and either edge of a sentence. */
export const RARE = 0;
export const EDGE: Parts = [1];
export const RESERVED_ROWS = 2;

/** The most characters of one word that are read. */
const LONGEST_WORD = 4;

/** The word, its stem and its ending; or the word and its first and last characters. */
export function partsOfWord(language: Language, word: string): string[] {
  if (!isInCharacters(language, word)) return [word, `${language.stem(word)} -`, `- ${word.slice(-2)}`];
  const characters = Array.from(word);
  return [word, `${characters[0]} -`, `- ${characters.at(-1)}`];
}

/** The places that the encoder reads for a word. Chinese and Japanese have one a character, which knows its word. */
export function placesOfWord(language: Language, word: string): string[][] {
  if (!isInCharacters(language, word)) return [partsOfWord(language, word)];
  return Array.from(word, (character) => [word, `${character} -`]).slice(0, LONGEST_WORD);
}

export function rowsOfParts(vocabulary: Vocabulary, parts: readonly string[]): Parts {
  return parts.map((part) => {
    const id = vocabulary.idOf(part);
    return id === UNKNOWN_WORD ? RARE : id + RESERVED_ROWS;
  });
}

/** Tags and Latin words are not. */
function isInCharacters(language: Language, word: string): boolean {
  return !language.spaced && /^[^!-~]/.test(word);
}
