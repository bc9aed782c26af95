import { NUMBER_TAG } from '../../text/token.ts';
import type { Language } from '../language.ts';
import { isPunctuation, wordSet } from '../word-list.ts';
import { conventions } from './conventions.ts';
import { restoreApostrophes } from './apostrophes.ts';
import { detokenise } from './detokenise.ts';
import { entities } from './entities/index.ts';
import { inflection } from './inflection.ts';
import { mergeNumbers } from './merge-numbers.ts';
import { NUMBER_WORDS, readNumber, writeNumber } from './numbers.ts';
import { signs } from './signs.ts';
import { tokenise } from './tokenise.ts';

const NEGATORS = wordSet("not n't nt no never nothing nobody none nowhere neither nor without");

// "One" is left out: it is as often a pronoun, or the article in other languages.
const NUMBERS = new Set(Array.from(NUMBER_WORDS).filter((word) => word !== 'one'));

const CURRENCY = /^(?:\p{Sc}|(?:dollar|buck|cent|euro|pound|peso|rupee|franc)s?|yuan|yen|rmb|usd|eur|gbp)$/u;

const FUNCTION_WORDS = wordSet(`a an the of to in on at for by with as from that it there and
  be am is are was were been being 'm 're 's do does did have has had 've 'd will 'll would`);

export const english: Language = {
  code: 'en',
  signs,
  conventions,
  spaced: true,
  cased: true,
  titles: wordSet('mr. mrs. ms. dr. prof. mr mrs ms dr'),
  pronouns: wordSet('i me my you your we us our they their his her'),
  tokenise,
  respell: restoreApostrophes,
  entities,
  mergeNumbers,
  readNumber,
  writeNumber,
  detokenise,
  inflection,
  stem,
  isNegator: (word) => NEGATORS.has(word),
  mayHaveNegatingAffix: (word) => /^(?:un|dis|non|i[lmnr])[a-z-]{4}|less(?:ly|ness)?$/.test(word),
  isNumber: (word) => word === NUMBER_TAG || NUMBERS.has(word) || /^\d+(?:st|nd|rd|th)?$/.test(word),
  isCurrency: (word) => CURRENCY.test(word),
  isArticle: (word) => /^(?:the|an?)$/.test(word),
  isFunctionWord: (word) => FUNCTION_WORDS.has(word) || isPunctuation(word),
  romanise: () => undefined,
};

/** Strips an inflection, then what spelling changes before one: stopped, loving and cities to stop, lov, citi. */
function stem(word: string): string {
  if (word.length < 4 || !/^[a-z]+$/.test(word)) return word;
  return word
    .replace(/(?<=..[^sui])s$/, '')
    .replace(/(?<=...)(?:ing|(?<!e)ed)$/, (ending, at: number) =>
      /[aeiouy]/.test(word.slice(0, at)) ? '' : ending,
    )
    .replace(/(?<=...)e$|(?<=.([bdgmnprt]))\1$/, '')
    .replace(/(?<=..[^aeiou])y$/, 'i');
}
