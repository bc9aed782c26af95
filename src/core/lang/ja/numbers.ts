import { type Amount, amountOf, inScale, isDecimal, ONE, toFixedPoint } from '../amount.ts';

export const NUMERAL = '[〇○零一二三四五六七八九十百千万億兆]';
const DIGITS = '〇一二三四五六七八九';
const UNITS = Object.entries({ 兆: 10n ** 12n, 億: 10n ** 8n, 万: 10_000n, 千: 1000n, 百: 100n, 十: 10n });
const MYRIADS = UNITS.slice(0, 3);
const LONGEST_NUMBER = 48;
const YEAR = /^(?:一[五六七八九]|二[〇一])[〇一二三四五六七八九]{2}$/;
/** 二三 is "two or three", and 七五三 a festival. A zero, or a fourth digit, shows that each has its place. */
const BY_PLACE = /^(?:[一二三四五六七八九](?=.*〇|...)[〇一二三四五六七八九]+|.)$/;

export function readNumber(text: string): Amount | undefined {
  if (text.length > LONGEST_NUMBER || isDecimal(text)) return undefined;
  const numerals = text.replace(/[零○]/g, '〇');
  const amount = amountOf(text, readUnits(numerals, 0));
  return amount && YEAR.test(numerals) ? { ...amount, style: 'year' } : amount;
}

/** In digits, as horizontal text has them, with 万, 億 or 兆 for round amounts. */
export function writeNumber({ value }: Amount): string {
  const scaled = inScale(value, MYRIADS);
  if (!scaled) return value;
  // 3万5000 is more usual than 3.5万.
  const [whole, decimals] = scaled.count.split('.');
  const below = MYRIADS[MYRIADS.findIndex(([name]) => name === scaled.name) + 1]?.[0] ?? '';
  return whole + scaled.name + (decimals ? Number(decimals.padEnd(4, '0')) + below : '');
}

/** Reads a number whose largest unit is `UNITS[level]` or a smaller one. */
function readUnits(text: string, level: number): bigint | undefined {
  if (level === UNITS.length) {
    const digits = BY_PLACE.test(text) ? text.replace(/./g, (digit) => `${DIGITS.indexOf(digit)}`) : '';
    return isDecimal(text) ? toFixedPoint(text) : isDecimal(digits) ? toFixedPoint(digits) : undefined;
  }
  const [name, size] = UNITS[level];
  const at = text.indexOf(name);
  if (at < 0) return readUnits(text, level + 1);

  // 千, 百 and 十 stand alone for one of themselves. 万 does not: 万一 is "by any chance".
  const isMyriad = level < MYRIADS.length;
  const count = at === 0 && !isMyriad ? ONE : readUnits(text.slice(0, at), level + 1);
  const rest = at === text.length - 1 ? 0n : readUnits(text.slice(at + 1), level + 1);
  if (!count || rest === undefined || rest >= size * ONE) return undefined;
  // Accounts count in thousands and millions: 1,200千円.
  if (!isMyriad && count >= 10n * ONE && !/\d[千百]$/.test(text)) return undefined;
  return count * size + rest;
}
