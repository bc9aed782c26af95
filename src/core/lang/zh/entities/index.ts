import { sharesScale } from '../../amount.ts';
import { DASH, DIGITS, SIGNED_AND_PAIRED, DIGIT_GROUPS } from '../../common-forms.ts';
import { type EntityForm, type EntityGrammar, entityWriter, hinted } from '../../entity-grammar.ts';
import { DATES, writeDate, writeEra } from './dates.ts';
import { DIGIT, FRESH, NUMBER, NUMERAL, readFigures, readWhole } from './figures.ts';
import { MEASURES, writeHalf, writeMeasure } from './measures.ts';
import { CURRENCIES, MONEY, writeMoney } from './money.ts';
import { PROPORTIONS, writeDiscount, writeFraction, writeOrdinal } from './proportions.ts';
import { TIMES, writeTime } from './times.ts';

const raw = String.raw;

/** The start of 三到五万, which is 三万. */
const sharedScale = (link: string): EntityForm => ({
  hint: /[百千万亿]/,
  pattern: raw`${FRESH}(?<first>${NUMBER})(?= ?${link} ?(?<last>${NUMBER}(?<=(?<scale>[百千]?[万亿]|[百千])))(?!${NUMERAL}|[克米]))`,
  read: ({ first, last, scale }) => (sharesScale(readFigures, first, last) ? first + scale : undefined),
});

/** 两三百 is 200-300. */
const NEIGHBOURS: EntityForm = {
  pattern: raw`${FRESH}(?<low>${DIGIT})(?<high>${DIGIT})(?<scale>[十百千])(?!${NUMERAL}|[克卡瓦])`,
  read: ({ low, high, scale }) =>
    readWhole(high) === readWhole(low) + 1
      ? `${readWhole(low + scale)}-${readWhole(high + scale)}`
      : undefined,
};

/** 3小时 - 4小时 is 3-4小时. */
const REPEATED_UNIT: EntityForm = {
  pattern: raw`(?<first>${DIGITS}) ?(?<unit>个?小时|分钟|[天年岁人个%]) ?${DASH} ?(?<last>${DIGITS})(?= ?\k<unit>)`,
  read: ({ first, last }) => `${first}-${last}`,
};

/** A room or telephone number that is read out digit by digit. */
const DIGIT_STRING: EntityForm = {
  pattern: raw`${FRESH}(?<digits>[〇零幺一二三四五六七八九]{3,20})(?![十百千万年])`,
  when: (before, after, { digits }) =>
    digits.length > 6 ||
    /^(?:号|房|室|路|次)/.test(after) ||
    /(?:号码?|电话|房间|密码|拨打?)[是为:]?$/.test(before),
  read: ({ digits }) => Array.from(digits.replaceAll('幺', '一'), readWhole).join(''),
};

export const entities: EntityGrammar = {
  forms: [
    ...[
      ...DIGIT_GROUPS,
      ...hinted(/[年月日号纪]/, ...DATES),
      ...hinted(/[点时:]/, ...TIMES),
      sharedScale('[到至或]'),
      ...hinted(/[之折价第]/, ...PROPORTIONS),
      ...MONEY,
      ...MEASURES,
      sharedScale(DASH),
    ],
    ...[DIGIT_STRING, NEIGHBOURS, REPEATED_UNIT, ...SIGNED_AND_PAIRED],
  ],
  hint: /[\d〇零幺一二两三四五六七八九十百千万几多半折]/,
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
