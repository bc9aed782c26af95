import { DIGIT_GROUPS, SIGNED_AND_PAIRED } from '../../common-forms.ts';
import { type EntityGrammar, entityWriter, hinted } from '../../entity-grammar.ts';
import { DATES, writeDate, writeEra } from './dates.ts';
import { MEASURES, writeHalf, writeMeasure } from './measures.ts';
import { CURRENCIES, MONEY, writeMoney } from './money.ts';
import { PROPORTIONS } from './proportions.ts';
import { TIMES, writeTime } from './times.ts';

export const entities: EntityGrammar = {
  forms: [
    ...DIGIT_GROUPS,
    ...hinted(/[年月日紀]/, ...DATES),
    ...hinted(/[時:]/, ...TIMES),
    ...hinted(/[分割%額第番]|パーセント/, ...PROPORTIONS),
    ...MONEY,
    ...MEASURES,
    ...SIGNED_AND_PAIRED,
  ],
  hint: /[\d〇零一二三四五六七八九十百千万何数幾半元]/,
  write: entityWriter({
    date: writeDate,
    decade: writeEra,
    century: writeEra,
    time: writeTime,
    money: writeMoney,
    measure: writeMeasure,
    half: writeHalf,
    ordinal: ({ rank }) => `${rank}番目`,
    fraction: ({ numerator, denominator }) => `${denominator}分の${numerator}`,
    discount: ({ percentOff }) => (percentOff === 50 ? '半額' : `${percentOff}%引き`),
  }),
  currencies: CURRENCIES,
};
