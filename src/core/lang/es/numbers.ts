import { type Amount, amountOf, groupDigits, inScale, isDecimal, ONE, toFixedPoint } from '../amount.ts';
import { withoutAccents } from './accents.ts';
import { swapMarks } from './digits.ts';

const SMALL =
  `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis
  diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis
  veintisiete veintiocho veintinueve`.split(/\s+/);
const TENS = 'treinta cuarenta cincuenta sesenta setenta ochenta noventa'.split(' ');
const HUNDREDS =
  'cien doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos'.split(
    ' ',
  );
/** The long scale: 10⁹ is "mil millones". */
const SCALES = Object.entries({ billón: 10n ** 12n, millón: 10n ** 6n, mil: 1000n });
const MILLIONS = SCALES.slice(0, 2);

/** Each word below a thousand, without its accent, as it is often typed. */
const VALUES = new Map<string, number>([
  ...SMALL.map((word, i) => [withoutAccents(word), i] as const),
  ...TENS.map((word, i) => [word, 30 + 10 * i] as const),
  ...HUNDREDS.flatMap((word, i) =>
    [word, word.replace(/os$/, 'as')].map((form) => [form, 100 * (i + 1)] as const),
  ),
  ...Object.entries({ un: 1, una: 1, veintiun: 21, veintiuna: 21, ciento: 100 }),
]);

export const SCALE_WORD = '(?:[mb]ill(?:ones|[oó]n)|mil)';
const IS_SCALE = new RegExp(`^${SCALE_WORD}$`);
/** For patterns. Each word may have its accent or lack it. */
export const UNSCALED_WORD = `(?:${[...VALUES.keys()].join('|').replace(/(?<=dieci|veinti)(?:seis|dos|tres|un\b)/g, (end) => end.replace(/[eou]/, (vowel) => `[${vowel}${'éóú'['eou'.indexOf(vowel)]}]`))})`;

export function isScaleWord(word: string): boolean {
  return IS_SCALE.test(word);
}

/** The value of one word below a thousand. */
export function valueOfWord(word: string): number | undefined {
  return VALUES.get(withoutAccents(word));
}

/** The text may end in the "de" of "dos millones de". */
export function readNumber(text: string): Amount | undefined {
  // Tokens never have 1.500 for 1500, but the text that `writeNumber` gives may.
  if (isDecimal(text) || /^[1-9]\d{0,2}\.\d{3} /.test(text)) return undefined;
  const words = withoutAccents(text.toLowerCase()).replace(/ de$/, '').replaceAll('illones', 'illon');
  return amountOf(text, readScales(words.split(' '), 0));
}

export function writeNumber({ value, style }: Amount): string {
  if (style === 'year') return value;
  const spelled = style === 'spelled' ? spellRound(value) : undefined;
  if (spelled) return spelled;
  const scaled = inScale(value, MILLIONS);
  return scaled ? `${writeDigits(scaled.count)} ${counted(scaled)}` : writeDigits(value);
}

/** Four digits need no mark between them, unless they had one. */
export function writeDigits(decimal: string): string {
  return swapMarks(/^\d{5}/.test(decimal) ? groupDigits(decimal) : decimal);
}

/** A number that is spelled out, as it stands before a noun: veintiún días, doscientas una libras, un millón de años. */
export function beforeNoun(number: string, isFeminine: boolean): string {
  if (/ill(?:ón|ones)$/.test(number)) return `${number} de`;
  if (!isFeminine) return number.replace(/iuno$/, 'iún').replace(/\buno$/, 'un');
  return number.replace(/uno$/, 'una').replace(/ientos\b/, 'ientas');
}

function counted({ count, name }: { count: string; name: string }): string {
  return count === '1' ? name : name.replace('ón', 'ones');
}

/** Undefined for a number that would take many words. */
function spellRound(value: string): string | undefined {
  if (/^[1-9]00$/.test(value)) return HUNDREDS[Number(value) / 100 - 1];
  if (/^\d\d?$/.test(value)) {
    const [tens, units] = [TENS[Math.floor(Number(value) / 10) - 3], Number(value) % 10];
    return SMALL[Number(value)] ?? (units === 0 ? tens : `${tens} y ${SMALL[units]}`);
  }
  if (value === '1000') return 'mil';
  const round = inScale(value, SCALES);
  const count = round && spellRound(round.count);
  return count && `${beforeNoun(count, false)} ${counted(round)}`;
}

/** Reads a number whose largest scale is `SCALES[level]` or a smaller one. */
function readScales(words: readonly string[], level: number): bigint | undefined {
  if (level === SCALES.length) return readUnscaled(words);
  const [name, size] = SCALES[level];
  const at = words.indexOf(withoutAccents(name));
  if (at < 0) return readScales(words, level + 1);
  const count = at === 0 && name === 'mil' ? ONE : readScales(words.slice(0, at), level + 1);
  const tail = words.slice(at + 1);
  if (!count || tail.some(isDecimal)) return undefined;
  if (tail.join(' ') === 'y medio') return count * size + (size * ONE) / 2n;
  const rest = tail.length === 0 ? 0n : readScales(tail, level + 1);
  return rest === undefined || rest >= size * ONE ? undefined : count * size + rest;
}

function readUnscaled(words: readonly string[]): bigint | undefined {
  if (words.length === 1 && isDecimal(words[0])) return toFixedPoint(words[0]);
  if (words.length === 1 && words[0] === 'medio') return ONE / 2n;
  const comma = words.indexOf('coma');
  const whole = readBelowThousand(comma < 0 ? words : words.slice(0, comma));
  const zeros = comma >= 0 && words[comma + 1] === 'cero' ? '0' : '';
  const fraction = comma < 0 ? 0 : readBelowThousand(words.slice(comma + 1 + zeros.length));
  return whole === undefined || fraction === undefined
    ? undefined
    : toFixedPoint(`${whole}.${zeros}${fraction}`);
}

function readBelowThousand(words: readonly string[]): number | undefined {
  const [first, last] = [VALUES.get(words[0]), VALUES.get(words.at(-1) ?? '')];
  if (first === undefined || last === undefined) return undefined;
  if (words.length === 1) return first;
  if (first < 100)
    return words.length === 3 && first >= 30 && words[1] === 'y' && last > 0 && last < 10
      ? first + last
      : undefined;
  const rest = words[0] === 'cien' ? undefined : readBelowThousand(words.slice(1));
  return rest && rest < 100 ? first + rest : undefined;
}
