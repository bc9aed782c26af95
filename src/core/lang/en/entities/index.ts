import { sharesScale } from '../../amount.ts';
import { DASH, DIGITS, SIGNED_AND_PAIRED, DIGIT_GROUPS } from '../../common-forms.ts';
import { type EntityForm, type EntityGrammar, entityWriter } from '../../entity-grammar.ts';
import { DATES, writeDate, writeEra } from './dates.ts';
import { readFigures, readWhole, SCALE, SMALL, UNITS_WORD, writeOrdinal } from './figures.ts';
import { MEASURES, writeHalf, writeMeasure } from './measures.ts';
import { CURRENCIES, MONEY, writeMoney } from './money.ts';
import { PROPORTIONS, writeDiscount, writeFraction } from './proportions.ts';
import { TIMES, writeTime } from './times.ts';

const raw = String.raw;
const COUNT = `(?:${DIGITS}|${SMALL})`;
const SPOKEN_DIGIT = `(?:zero|oh|${UNITS_WORD})`;

/** The start of "three to five million", which is three million. */
const sharedScale = (links: string): EntityForm => ({
  hint: /hundred|thousand|illion/i,
  pattern: raw`(?<first>${COUNT})(?=(?<link>${links})(?<last>${COUNT}(?<scale> ${SCALE})))`,
  when: (before, _after, { link }) =>
    !/[$€£¥]$|(?:hundred|thousand|and) $/i.test(before) && (link !== ' and ' || /between $/i.test(before)),
  read: ({ first, last, scale }) => (sharesScale(readFigures, first, last) ? first + scale : undefined),
});

/** A room or telephone number that is read out digit by digit. */
const DIGIT_STRING: EntityForm = {
  pattern: raw`(?<digits>${SPOKEN_DIGIT}(?:[ -]${SPOKEN_DIGIT}\b){2,19})`,
  when: (before) => /\b(?:room|number|flight|extension|code|call|dial)(?: is)? $/i.test(before),
  read: ({ digits }) =>
    digits
      .split(/[ -]/)
      .map((digit) => readWhole(digit) || 0)
      .join(''),
};

export const entities: EntityGrammar = {
  forms: [
    ...[
      ...DIGIT_GROUPS,
      DIGIT_STRING,
      ...DATES,
      sharedScale(' to | or | and '),
      ...MONEY,
      ...TIMES,
      ...PROPORTIONS,
      ...MEASURES,
    ],
    ...[sharedScale(raw`${DASH}(?=\d)`), ...SIGNED_AND_PAIRED],
  ],
  hint: /\d|^(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|half|quarter|few|several|many|couple|tens|dozens|first|second|third|hundreds?|thousands?|(?:twen|thir|for|fif|six|seven|eigh|nine?)(?:ty|ties|tieth)|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|hundred|thousand|million)th)$|teen(?:th)?$|illions?$/i,
  write: entityWriter({
    date: writeDate,
    decade: writeEra,
    century: writeEra,
    time: writeTime,
    money: writeMoney,
    measure: writeMeasure,
    half: writeHalf,
    ordinal: ({ rank, spelled }) => writeOrdinal(rank, spelled),
    fraction: writeFraction,
    discount: writeDiscount,
  }),
  currencies: CURRENCIES,
};
