// The closed classes of Spanish words, and a stemmer for the rest.
import { isPunctuation, wordSet } from '../word-list.ts';
import { withoutAccents } from './accents.ts';
import { isClitic } from './clitics.ts';

export const NEGATORS = wordSet(
  'no ni nunca jamás nada nadie ningún ninguno ninguna ningunos ningunas tampoco sin',
);
export const ARTICLES = wordSet('el la los las un una unos unas');

/** Pronouns are here because a verb's ending, or a noun that they double, so often says the same. */
const FUNCTION_WORDS = wordSet(`a de en por para con que y se lo le les me te nos os
  es son soy eres somos era eran fue ser está están estoy estás estamos estaba estar he has ha hemos han había haber`);

export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word) || ARTICLES.has(word) || isClitic(word) || isPunctuation(word);
}

const ENDING =
  /(?<=...)(?:amente|(?:[aei]r(?:ia|e|a)|aba|ia|(?:a|ie)(?:ra|se))(?:s|mos|is|n)?|[ai]steis|[ai]ste|(?:a|ie)ron|(?:a|ie|ye)ndo|[ai]d[ao]s?|[aei](?:mos|is|r)|io|[ae]n|[aeo]s|[aeio])$/;

/** Strips accents, one ending, and the vowel changes of stems: pienso, pensaba and pensé give pens. */
export function stem(word: string): string {
  if (word.length < 3 || !/^[a-záéíóúüñ]+$/.test(word)) return word;
  return withoutAccents(word)
    .replace(ENDING, '')
    .replace(/ie(?=[^aeiou]{1,3}$)/, 'e')
    .replace(/(?<![gq])ue(?=[^aeiou]{1,3}$)/, 'o')
    .replace(/(?:qu|z)$/, 'c')
    .replace(/gu$/, 'g');
}
