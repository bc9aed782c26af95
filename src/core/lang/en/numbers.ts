import { type Amount, amountOf, groupDigits, inScale, isDecimal, ONE, toFixedPoint } from '../amount.ts';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = Object.entries({
  trillion: 10n ** 12n,
  billion: 10n ** 9n,
  million: 10n ** 6n,
  thousand: 1000n,
  hundred: 100n,
});
const MILLIONS = SCALES.slice(0, 3);

export const SCALE_WORDS: ReadonlySet<string> = new Set(SCALES.map(([name]) => name));
export const NUMBER_WORDS: ReadonlySet<string> = new Set([...SMALL, ...TENS, ...SCALE_WORDS]);

export function readNumber(text: string): Amount | undefined {
  if (isDecimal(text)) return undefined;
  return amountOf(text, readScales(text.toLowerCase().replace(/^a /, 'one ').split(/[ -]/), 0));
}

export function writeNumber({ value, style }: Amount): string {
  if (style === 'year') return value;
  if (style === 'spelled') {
    if (/^\d\d?$/.test(value)) return spell(Number(value));
    const round = inScale(value, SCALES);
    if (round && /^\d\d?$/.test(round.count)) return `${spell(Number(round.count))} ${round.name}`;
  }
  const scaled = inScale(value, MILLIONS);
  if (scaled) return `${scaled.count} ${scaled.name}`;
  return groupDigits(value);
}

function spell(belowHundred: number): string {
  if (belowHundred < 20) return SMALL[belowHundred];
  const [tens, units] = [TENS[Math.floor(belowHundred / 10) - 2], belowHundred % 10];
  return units === 0 ? tens : `${tens}-${SMALL[units]}`;
}

/** Reads a number whose largest scale is `SCALES[level]` or a smaller one. */
function readScales(words: readonly string[], level: number): bigint | undefined {
  if (level === SCALES.length) return readUnscaled(words);
  const [name, size] = SCALES[level];
  const at = words.indexOf(name);
  if (at < 0) return readScales(words, level + 1);
  const count = readScales(words.slice(0, at), level + 1);
  const tail = words.slice(words[at + 1] === 'and' ? at + 2 : at + 1);
  // In "5 million 20 years ago", the digits are another number.
  if (!count || tail.some(isDecimal)) return undefined;
  const rest = at === words.length - 1 ? 0n : readScales(tail, level + 1);
  return rest === undefined || rest >= size * ONE ? undefined : count * size + rest;
}

function readUnscaled(words: readonly string[]): bigint | undefined {
  if (words.length === 1 && isDecimal(words[0])) return toFixedPoint(words[0]);
  const point = words.indexOf('point');
  const whole = readBelowHundred(point < 0 ? words : words.slice(0, point));
  if (whole === undefined) return undefined;
  const fraction = point < 0 ? [0] : words.slice(point + 1).map((word) => SMALL.indexOf(word));
  const decimal = `${whole}.${fraction.join('')}`;
  return fraction.every((digit) => digit < 10) && isDecimal(decimal) ? toFixedPoint(decimal) : undefined;
}

function readBelowHundred(words: readonly string[]): number | undefined {
  const [tens, last] = [TENS.indexOf(words[0]), SMALL.indexOf(words.at(-1) ?? '')];
  if (words.length === 1) return tens >= 0 ? 20 + 10 * tens : last >= 0 ? last : undefined;
  return words.length === 2 && tens >= 0 && last >= 1 && last <= 9 ? 20 + 10 * tens + last : undefined;
}
