import { valueOfFigure } from '../../amount.ts';
import { CURRENCY_SIGNS, DASH, DIGITS } from '../../common-forms.ts';
import { bareCurrency } from '../../common-readings.ts';
import type { Currency, Money } from '../../entity.ts';
import { type EntityForm, type Groups, Names } from '../../entity-grammar.ts';
import { DIGIT, FIGURES, FRESH, GUESS, NUMBER, readFigures, readWhole, writeFigures } from './figures.ts';

const raw = String.raw;

export const CURRENCIES = new Names<Currency>({
  ...{
    USD: '美元|美金|美圆|美刀',
    CNY: '元|元钱|块|块钱|人民币|元人民币|块人民币',
    EUR: '欧元|欧罗',
    GBP: '英镑|镑',
  },
  ...{
    JPY: '日元|日圆|日币|円',
    KRW: '韩元|韩币',
    HKD: '港元|港币',
    TWD: '新台币|台币',
    AUD: '澳元|澳币',
    CAD: '加元|加币',
  },
});

const NAMED = new RegExp(CURRENCIES.pattern);
const PRICE = /[花付卖买要值收给欠省赚借找价费票钱]|一共|总共|便宜|贵/;
const ENDS_CLAUSE = /^(?:[^\p{L}\d]|$|[了吧吗呢啊的就]|左右|以[上下内]|一[个斤晚张份瓶天次位])/u;
const NO_MONEY_AFTER = /^(?:[旦宵素首件老论化]|[一二]次方程|钱?[多几])/;

function readMoney({ sign, prefix, first, last, name }: Groups): Money | undefined {
  const figures = readFigures(first, last);
  const named = name ? CURRENCIES.read(name) : undefined;
  const signed = sign ? CURRENCY_SIGNS.read(sign) : prefix ? CURRENCIES.read(prefix) : undefined;
  // 元 is the unit of any currency that the text names: 港币50元.
  const currency = signed && signed !== '¥' && (!named || named === 'CNY') ? signed : (named ?? signed);
  return figures && currency && { kind: 'money', figures, currency };
}

export const MONEY: EntityForm[] = [
  {
    hint: /[块元]/,
    pattern: raw`${FRESH}(?<first>${NUMBER})[块元](?:(?<tenths>\d|${DIGIT})(?:(?<mao>[毛角])(?:(?<cents>\d|${DIGIT})分?)?|(?!一[个斤晚张份瓶天次位])(?<lastCents>\d|${DIGIT}))?|零(?<onlyCents>${DIGIT})分?)钱?`,
    when: (_before, after, { mao }) => (mao ? !/^[十百千万]/.test(after) : ENDS_CLAUSE.test(after)),
    read: ({ first, tenths = '0', cents, lastCents, onlyCents }) => {
      const amount = `${readWhole(first)}.${readWhole(tenths)}${readWhole(cents ?? lastCents ?? onlyCents ?? '0') || ''}`;
      return readMoney({ first: amount, name: '元' });
    },
  },
  {
    hint: /\d/,
    pattern: raw`(?:(?<sign>${CURRENCY_SIGNS.pattern})|(?<prefix>人民币|港币|新?台币|美金)) ?(?<first>${DIGITS}(?: ?[百千]?[万亿])?)(?:${DASH}(?<last>${DIGITS}[万亿]?))?(?: ?(?<name>${CURRENCIES.pattern}))?`,
    read: readMoney,
  },
  {
    hint: NAMED,
    pattern: raw`(?<prefix>人民币|港币|新?台币|美金)?${FRESH}${FIGURES} ?(?:[元块](?=[美港日台新欧]))??(?<name>${CURRENCIES.pattern})(?!(?<=[元块])(?:美[金元]|[港日台]币|新台币))`,
    when: (before, after, { first, name }) => {
      if (name !== '块') return !(name.startsWith('元') && NO_MONEY_AFTER.test(after));
      // 块 also counts pieces, and 一块 is "together".
      const value = Number(readFigures(first)?.map(valueOfFigure)[0]);
      return (
        ENDS_CLAUSE.test(after) &&
        (value > 12 ||
          after.startsWith('一') ||
          (value > 1 && /[花付卖值欠价费]|只要|一共/.test(before.slice(-6))) ||
          (value >= 5 && PRICE.test(before.slice(-4))))
      );
    },
    read: readMoney,
  },
  {
    hint: /[毛角]/,
    pattern: raw`${FRESH}(?<tenths>\d|${DIGIT})[毛角](?<cents>\d|${DIGIT})?分?钱`,
    read: ({ tenths, cents }) =>
      readMoney({ first: `0.${readWhole(tenths)}${cents ? readWhole(cents) : ''}`, name: '元' }),
  },
  {
    hint: NAMED,
    ...bareCurrency(CURRENCIES),
    when: (before, after, { name }) =>
      GUESS.test(before) &&
      (name === '块'
        ? /[\d十百千万] ?[多余来几]?$/.test(before) && ENDS_CLAUSE.test(after)
        : !(name === '元' && NO_MONEY_AFTER.test(after))),
  },
];

export function writeMoney({ figures, currency }: Money): string {
  const name = CURRENCIES.write(currency);
  return name ? writeFigures(figures) + name : currency + writeFigures(figures);
}
