import { CURRENCY_SIGNS, DASH, DIGITS } from '../../common-forms.ts';
import { bareCurrency, withCents } from '../../common-readings.ts';
import type { Currency, Money } from '../../entity.ts';
import { type EntityForm, type Groups, Names } from '../../entity-grammar.ts';
import {
  FIGURES,
  GUESS,
  isArticle,
  readFigures,
  readWhole,
  SCALE,
  SMALL,
  spellings,
  writeCounted,
  writeFigures,
} from './figures.ts';

const raw = String.raw;

export const CURRENCIES = new Names<Currency>({
  USD: spellings('dólar+', 'dólar+ estadounidense*', 'dólar+ americano*', 'USD'),
  CNY: spellings('yuan+', 'RMB', 'CNY'),
  EUR: spellings('euro*', 'EUR'),
  GBP: spellings('libra*', 'libra* esterlina*', 'GBP'),
  JPY: spellings('yen+', 'JPY'),
  KRW: spellings('won+', 'KRW'),
  HKD: spellings('dólar+ de Hong Kong'),
  TWD: spellings('dólar+ de Taiwán'),
  AUD: spellings('dólar+ australiano*'),
  CAD: spellings('dólar+ canadiense*'),
});

/** Libras are money unless the words around them speak of weight. */
export function isWeight(name: string, before: string, after: string): boolean {
  const weighs = /\b(?:pes[aáoóeé]|adelga|engord|perd|baj[aeéoó]|levant)/i.test(before + after);
  return /^libras?$/i.test(name) && (weighs || /^ de (?!multa|propina)/i.test(after));
}

function readMoney({ sign, first, last, name, cents }: Groups): Money | undefined {
  const figures = readFigures(withCents(first, cents, readWhole), last);
  const currency = CURRENCIES.read(name ?? '') ?? CURRENCY_SIGNS.read(sign);
  return figures && currency && { kind: 'money', figures, currency };
}

const NAMED = new RegExp(CURRENCIES.pattern, 'i');
const AMOUNT = `${DIGITS}(?: ${SCALE}){0,2}`;

export const MONEY: EntityForm[] = [
  {
    hint: /\d/,
    pattern: raw`(?<![a-z])(?<sign>${CURRENCY_SIGNS.pattern}) ?(?<first>${AMOUNT})(?:${DASH}[$€£¥]?(?<last>${AMOUNT}))?(?: (?:de )?(?<name>${CURRENCIES.pattern}))?`,
    // Pesos have the dollar's sign.
    when: (_before, after) => !/^ (?:de )?(?:pesos|MXN|ARS|CLP|COP)\b/i.test(after),
    read: readMoney,
  },
  { hint: /[$€£¥]/, pattern: raw`(?=\d)${FIGURES} ?(?<sign>US\$|[$€£¥])(?! ?\d)`, read: readMoney },
  {
    hint: NAMED,
    pattern: raw`${FIGURES} ?(?<name>${CURRENCIES.pattern})(?: (?:con|y) (?<cents>${SMALL}) (?:centavos?|c[eé]ntimos?|peniques?)| con (?<bare>${SMALL})(?! [a-z]))?`,
    when: (before, after, { first, name, cents, bare }) =>
      !isWeight(name, before, after) && (!isArticle(first) || Boolean(cents ?? bare)),
    read: (groups) => readMoney({ ...groups, cents: groups.cents ?? groups.bare }),
  },
  {
    hint: NAMED,
    ...bareCurrency(CURRENCIES),
    when: (before, after, { name }) => GUESS.test(before) && !isWeight(name, before, after),
  },
];

export function writeMoney({ figures, currency }: Money): string {
  const names = CURRENCIES.namesOf(currency);
  if (figures.length === 0) return names[0] ?? currency;
  return names.length > 0 ? writeCounted(figures, names) : currency + writeFigures(figures, true);
}
