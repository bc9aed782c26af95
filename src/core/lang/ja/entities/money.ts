import { CURRENCY_SIGNS } from '../../common-forms.ts';
import { bareCurrency, withCents } from '../../common-readings.ts';
import type { Currency, Money } from '../../entity.ts';
import { type EntityForm, type Groups, Names } from '../../entity-grammar.ts';
import { FIGURES, FRESH, GUESS, readFigures, readWhole, SMALL, WHOLE, writeFigures } from './figures.ts';

export const CURRENCIES = new Names<Currency>({
  ...{ JPY: '円|日本円', USD: 'ドル|米ドル|USドル|アメリカドル', EUR: 'ユーロ', GBP: 'ポンド|英ポンド' },
  ...{ CNY: '元|人民元', KRW: 'ウォン', HKD: '香港ドル', TWD: '台湾ドル|台湾元' },
  ...{ AUD: '豪ドル|オーストラリアドル', CAD: 'カナダドル' },
});

const NAMED = new RegExp(CURRENCIES.pattern);
/** Pounds are a weight too. */
const WEIGHT = /重|[太痩減増]|やせ|ポンドの[^お金]/;
/** The name starts another word: 一元化, 二元論, 関東一円. */
const OTHER_WORD = /^(?:元[化的論気号旦]|円[形周盤滑])/;

function readMoney({ sign, first, last, name, cents }: Groups): Money | undefined {
  const figures = readFigures(withCents(first, cents, readWhole), last);
  const currency = name ? CURRENCIES.read(name) : CURRENCY_SIGNS.read(sign);
  return figures && currency && { kind: 'money', figures, currency };
}

function isMoney(before: string, after: string, { name }: Groups): boolean {
  return name === 'ポンド' ? !WEIGHT.test(before + name + after) : !OTHER_WORD.test(name + after);
}

export const MONEY: EntityForm[] = [
  {
    hint: /セント/,
    pattern: `${FRESH}(?<first>${WHOLE})(?<name>ドル|ユーロ)(?<cents>${SMALL})セント`,
    read: readMoney,
  },
  { hint: /\d/, pattern: `(?<sign>${CURRENCY_SIGNS.pattern}) ?${FIGURES}(?<name>円)?`, read: readMoney },
  {
    hint: NAMED,
    pattern: `${FRESH}${FIGURES} ?(?<name>${CURRENCIES.pattern})`,
    when: isMoney,
    read: readMoney,
  },
  {
    hint: NAMED,
    ...bareCurrency(CURRENCIES),
    when: (before, after, groups) => GUESS.test(before) && isMoney(before, after, groups),
  },
];

export function writeMoney({ figures, currency }: Money): string {
  const amount = writeFigures(figures);
  return currency === '¥' ? currency + amount : amount + (CURRENCIES.write(currency) ?? currency);
}
