import type { OutputWord } from '../language.ts';
import { type Spelling, writeSpaced } from '../spaced-text.ts';

const CLITIC = /^(?:n'?t|'(?:s|m|d|re|ve|ll))$/i;
/** Pairs that the tokeniser cuts without leaving a mark of it. */
const WRITTEN_AS_ONE =
  /^(?:can not|gon na|wan na|got ta|i m|i ve|(?:you|they) re|(?:that|what|there) s|° [cf]|(?:us|hk|nt) \$)$/i;

const SPELLING: Spelling = {
  joins: (previous, word) => CLITIC.test(word) || WRITTEN_AS_ONE.test(`${previous} ${word}`),
  spell(word, next, startsSentence) {
    if (/^an?$/.test(word) || (startsSentence && /^An?$/.test(word))) return agreeArticle(word, next);
    return word === 'i' ? 'I' : word;
  },
};

export function detokenise(output: readonly OutputWord[]): string {
  return writeSpaced(output, SPELLING);
}

const VOWEL_SOUND =
  /^(?:[aio]|e(?!u|we)|u(?:n(?!i|an)|nin|nim|[^aeioun][^aeiou])|hour|honest|hono|heir|8|1[18]$)/i;
const CONSONANT_SOUND =
  /^(?:[^aeiouhx\W\d]|h[aiuy]|he(?!ir|rb)|ho(?!ur|n|m)|home|eu|one\b|once|uni[cfoqtv]|us[eu]|uk)/i;
/** After these, "a" is a letter or a name and no article. */
const NOT_A_NOUN_PHRASE = /^(?:and|or|is|in|of|on|at|as|are|if|it)$/;

/** An abbreviation that is read letter by letter, as far as its spelling shows: API and SSD, but not RAM. */
const LETTERS_WITH_VOWEL_SOUND = /^(?:[AEIO][A-Z\d]|[FHLMNRSX][B-DF-HJ-NP-TV-Z\d]+s?\b)/;
const LETTERS_WITH_CONSONANT_SOUND = /^[BCDGJKPQTUVWYZ][A-Z\d]/;

/** Chooses "a" or "an" where the next word's spelling settles it. */
function agreeArticle(article: string, next: string): string {
  if (LETTERS_WITH_VOWEL_SOUND.test(next)) return `${article[0]}n`;
  if (LETTERS_WITH_CONSONANT_SOUND.test(next)) return article[0];
  if (NOT_A_NOUN_PHRASE.test(next) || !/^\d|^.[a-z]/.test(next) || !/[aeiouy\d]/i.test(next)) return article;
  if (CONSONANT_SOUND.test(next)) return article[0];
  return VOWEL_SOUND.test(next) ? `${article[0]}n` : article;
}
