import { sharesScale } from '../../amount.ts';
import { DASH, DIGIT_GROUPS, DIGITS, SIGNED_AND_PAIRED } from '../../common-forms.ts';
import { type EntityForm, type EntityGrammar, entityWriter } from '../../entity-grammar.ts';
import { SCALE_WORD, UNSCALED_WORD } from '../numbers.ts';
import { DATES, writeDate, writeEra } from './dates.ts';
import { readFigures, SCALE, SMALL } from './figures.ts';
import { MEASURES, writeHalf, writeMeasure } from './measures.ts';
import { CURRENCIES, MONEY, writeMoney } from './money.ts';
import { PROPORTIONS, writeDiscount, writeFraction, writeOrdinal } from './proportions.ts';
import { TIMES, writeTime } from './times.ts';

const raw = String.raw;
const COUNT = `(?:${DIGITS}|${SMALL})`;

/** The start of "de tres a cinco millones", which is three million. */
const sharedScale = (links: string): EntityForm => ({
  hint: /[mb]il/i,
  pattern: raw`(?<first>${COUNT})(?=(?<link>${links})(?<last>${COUNT}(?<scale>(?: ${SCALE}){1,2})))`,
  when: (before, _after, { first, link }) =>
    !/[$€£¥]$|(?:mil|ient[oa]s?|nta y) $/i.test(before) &&
    (link !== ' y ' || (/entre $/i.test(before) && !/nta$/i.test(first))),
  read: ({ first, last, scale }) => (sharesScale(readFigures, first, last) ? first + scale : undefined),
});

/** The search knows where words end only in ASCII, and would find 5 m in "5 más". */
function betweenWords(form: EntityForm): EntityForm {
  return { ...form, pattern: `(?<![áéíóúüñ])(?:${form.pattern})(?![áéíóúüñ])` };
}

export const entities: EntityGrammar = {
  forms: [
    ...[
      ...DIGIT_GROUPS,
      ...DATES,
      sharedScale(' a | o | y '),
      ...MONEY,
      ...TIMES,
      ...MEASURES,
      ...PROPORTIONS,
    ],
    ...[sharedScale(raw`${DASH}(?=\d)`), ...SIGNED_AND_PAIRED],
  ].map(betweenWords),
  hint: new RegExp(
    raw`\d|[eé][cs]im|^(?:${UNSCALED_WORD}|${SCALE_WORD}|primero|siglo|medi[oa]|mitad|parte|par|(?:poc|cuant|vari|much|algun)[oa]s|d[eo]cenas|cientos|miles)$`,
    'i',
  ),
  write: entityWriter({
    date: writeDate,
    decade: writeEra,
    century: writeEra,
    time: writeTime,
    money: writeMoney,
    measure: writeMeasure,
    half: writeHalf,
    ordinal: writeOrdinal,
    fraction: writeFraction,
    discount: writeDiscount,
  }),
  currencies: CURRENCIES,
};
