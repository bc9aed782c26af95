import { type Amount, amountOf, inScale, isDecimal, ONE, toFixedPoint } from '../amount.ts';

const DIGITS = '零一二三四五六七八九';
const UNITS = Object.entries({ 亿: 10n ** 8n, 万: 10_000n, 千: 1000n, 百: 100n, 十: 10n });
const MYRIADS = UNITS.slice(0, 2);
const LONGEST_NUMBER = 48;
const YEAR = /^(?:一[五六七八九]|二[〇○零一])[〇○零一二三四五六七八九]{2}$/;
const WITH_POINT = /^([^点万亿\d]+)点([〇零一二三四五六七八九]{1,12})(万?亿?)$/;

export function readNumber(text: string): Amount | undefined {
  if (text.length > LONGEST_NUMBER || isDecimal(text)) return undefined;
  if (YEAR.test(text)) return { value: toDigits(text), style: 'year' };
  return amountOf(text, text.includes('点') ? readWithPoint(text) : readUnits(text, 0));
}

export function writeNumber({ value, style }: Amount): string {
  const isShort = value.length <= 4 || /^\d\d0{1,14}$/.test(value);
  if (style === 'spelled' && isShort && !value.includes('.'))
    return spell(BigInt(value))
      .replace(/^一十/, '十')
      .replace(/^二(?=[百千万亿])|二(?=千)/g, '两');
  const scaled = inScale(value, MYRIADS);
  return scaled ? scaled.count + scaled.name : value;
}

function toDigits(text: string): string {
  return Array.from(text.replace(/[〇○]/g, '零'), (digit) => DIGITS.indexOf(digit)).join('');
}

function readWithPoint(text: string): bigint | undefined {
  const match = WITH_POINT.exec(text);
  const whole = match ? readUnits(match[1], 0) : undefined;
  if (!match || whole === undefined) return undefined;
  return MYRIADS.reduce(
    (fixed, [name, size]) => (match[3].includes(name) ? fixed * size : fixed),
    whole + toFixedPoint(`0.${toDigits(match[2])}`),
  );
}

/** Reads a number whose largest unit is `UNITS[level]` or a smaller one. */
function readUnits(text: string, level: number): bigint | undefined {
  if (isDecimal(text)) return toFixedPoint(text);
  if (/^[〇零一二两三四五六七八九]$/.test(text)) return toFixedPoint(text === '两' ? '2' : toDigits(text));
  if (level === UNITS.length) return undefined;
  const [name, size] = UNITS[level];
  const at = text.indexOf(name);
  if (at < 0) return readUnits(text, level + 1);

  const count = at === 0 && name === '十' ? ONE : readUnits(text.slice(0, at), level + 1);
  const tail = text.slice(at + 1);
  const rest = tail === '' ? 0n : readUnits(tail.replace(/^[〇零]/, ''), level + 1);
  if (!count || rest === undefined || rest >= size * ONE) return undefined;
  if (level >= MYRIADS.length && count >= 10n * ONE) return undefined;
  // A lone last digit counts in the next unit down: 两千六 is 2,600.
  return count * size + (/^[^十]$/.test(tail) ? (rest * size) / 10n : rest);
}

function spell(number: bigint): string {
  const unit = UNITS.find(([, size]) => number >= size);
  if (!unit) return DIGITS[Number(number)];
  const [name, size] = unit;
  const rest = number % size;
  return spell(number / size) + name + (rest === 0n ? '' : (rest * 10n < size ? '零' : '') + spell(rest));
}
