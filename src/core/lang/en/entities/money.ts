import { valueOfFigure } from '../../amount.ts';
import { CURRENCY_SIGNS, DASH, DIGITS } from '../../common-forms.ts';
import { bareCurrency, withCents } from '../../common-readings.ts';
import type { Currency, Money } from '../../entity.ts';
import { type EntityForm, type Groups, Names } from '../../entity-grammar.ts';
import {
  FIGURES,
  GUESS,
  readFigures,
  readWhole,
  SCALE,
  SMALL,
  standsAlone,
  writeFigures,
} from './figures.ts';

const raw = String.raw;

const dollars = (...countries: string[]): string =>
  countries.map((name) => `${name} dollars|${name} dollar`).join('|');
export const CURRENCIES = new Names<Currency>({
  USD: `dollars|dollar|bucks|buck|USD|${dollars('US', 'U.S.', 'American')}`,
  CNY: 'yuan|RMB|CNY|renminbi|Chinese yuan|yuan RMB',
  ...{
    EUR: 'euros|euro|EUR',
    GBP: 'pounds|pound|GBP|quid|pounds sterling|British pounds',
    JPY: 'yen|JPY|Japanese yen',
  },
  ...{ KRW: 'Korean won|KRW', HKD: dollars('Hong Kong', 'HK'), TWD: dollars('New Taiwan', 'Taiwan', 'NT') },
  ...{ AUD: dollars('Australian'), CAD: dollars('Canadian') },
});
const SHORT_SCALES: Record<string, string> = { k: ' thousand', m: ' million', b: ' billion', bn: ' billion' };
/** Pounds are a weight too. */
const PRICE =
  /\b(?:cost|price|fee|fare|pa(?:y|id)|spen[dt]|ticket|total|charge|worth|owe|earn|entrance|admission|cheap|expensive)/i;
export const WEIGHT = /\b(?:weigh|los[et]|losing|gain|put on|heav|overweight|lift)/i;

function readMoney({ sign, first, last, short, name, cents }: Groups): Money | undefined {
  const scale = short ? SHORT_SCALES[short.toLowerCase()] : '';
  const amount = withCents(first, cents, readWhole);
  const figures = last ? readFigures(amount, last + scale) : readFigures(amount + scale);
  const [signed, named] = [CURRENCY_SIGNS.read(sign ?? ''), CURRENCIES.read(name ?? '')];
  const currency = sign === '$' || sign === '¥' ? (named ?? signed) : (signed ?? named);
  return figures && currency && { kind: 'money', figures, currency };
}

const NAMED = new RegExp(CURRENCIES.pattern, 'i');

export const MONEY: EntityForm[] = [
  {
    // R$ and S$ are other currencies.
    hint: /\d/,
    pattern: raw`(?<![a-z])(?<sign>${CURRENCY_SIGNS.pattern}) ?(?<first>${DIGITS}(?: ${SCALE})?)(?:${DASH}[$€£¥]?(?<last>${DIGITS}(?: ${SCALE})?))?(?<short>k|m|bn?)?(?: (?<name>${CURRENCIES.pattern}))?`,
    read: readMoney,
  },
  { pattern: raw`(?<first>${DIGITS}) ?(?<sign>[$€£¥])(?! ?\d)`, read: readMoney },
  {
    hint: NAMED,
    pattern: raw`${FIGURES}[ -]?(?<name>${CURRENCIES.pattern})(?:(?: and)? (?<cents>${SMALL}) (?:cents?|pence))?`,
    when: (before, after, { first, name }) =>
      standsAlone(before) &&
      (!/^pounds?$/i.test(name) ||
        (!WEIGHT.test(before + after) &&
          !after.startsWith(' of ') &&
          (/\.\d\d$|illion/.test(first) || PRICE.test(before + after)))),
    read: readMoney,
  },
  {
    hint: NAMED,
    ...bareCurrency(CURRENCIES),
    when: (before, after, { name }) =>
      GUESS.test(before) && (!/^pounds?$/i.test(name) || PRICE.test(before + after)),
  },
];

export function writeMoney({ figures, currency }: Money): string {
  const name = CURRENCIES.write(currency);
  if (figures.length === 0) return name ?? currency;
  const amount = writeFigures(figures, false);
  const takesSign = /^(?:USD|GBP|EUR)$/.test(currency) && /^\d.*(?:illion|\.\d\d)$/.test(amount);
  if (!name || takesSign) return CURRENCY_SIGNS.write(currency)! + writeFigures(figures, true);
  return `${amount} ${valueOfFigure(figures.at(-1)!) === '1' ? name.replace(/s$/, '') : name}`;
}
