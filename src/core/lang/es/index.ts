import { NUMBER_TAG } from '../../text/token.ts';
import type { Language } from '../language.ts';
import { wordSet } from '../word-list.ts';
import { conventions } from './conventions.ts';
import { detokenise } from './detokenise.ts';
import { entities } from './entities/index.ts';
import { markHastyQuestion } from './hasty-questions.ts';
import { inflection } from './inflection.ts';
import { mergeNumbers } from './merge-numbers.ts';
import { isScaleWord, readNumber, valueOfWord, writeNumber } from './numbers.ts';
import { pairMarks } from './opening-marks.ts';
import { signs } from './signs.ts';
import { tokenise } from './tokenise.ts';
import { ARTICLES, isFunctionWord, NEGATORS, stem } from './words.ts';

// "Peso" and "libra" in the singular are more often a weight and a verb.
const CURRENCY =
  /^(?:\p{Sc}|d[oó]lar(?:es)?|(?:euro|centavo|céntimo|rupia)s?|pesos|libras|francos|y(?:ua|e)n(?:es)?|usd|eur|gbp)$/u;

export const spanish: Language = {
  code: 'es',
  signs,
  conventions,
  spaced: true,
  cased: true,
  titles: wordSet('sr. sra. srta. dr. dra. prof. señor señora señorita don doña'),
  omitsPronouns: true,
  tokenise,
  respell: (pieces, _isKnown, isFragment) => (isFragment ? pieces : markHastyQuestion(pieces)),
  pairMarks,
  entities,
  mergeNumbers,
  readNumber,
  writeNumber,
  detokenise,
  inflection,
  stem,
  isNegator: (word) => NEGATORS.has(word),
  mayHaveNegatingAffix: (word) => /^(?:des|dis|i[lmnr])[a-záéíóúñ]{4}/.test(word),
  isNumber,
  isCurrency: (word) => CURRENCY.test(word),
  isArticle: (word) => ARTICLES.has(word),
  isFunctionWord,
  romanise: () => undefined,
};

/** "Uno" and its forms are left out, as articles and pronouns, and "ciento", which is left over from "por ciento". */
function isNumber(word: string): boolean {
  if (word === NUMBER_TAG || /^\d+$/.test(word) || isScaleWord(word)) return true;
  return word !== 'ciento' && (valueOfWord(word) ?? 1) !== 1;
}
