// Exact arithmetic for the numbers that languages read and write.

/** A number that is written at least partly in words. */
export interface Amount {
  /** In decimal, with no commas and no zeros at the end of a fraction. */
  value: string;
  /** As in 三万五千, "4.2 million" and 一九九八. */
  style: 'spelled' | 'mixed' | 'year';
}

const PLACES = 24;
/** A fixed-point number is a bigint that counts in parts of this. */
export const ONE = 10n ** BigInt(PLACES);
const DECIMAL = /^(?:0|[1-9]\d{0,17}|[1-9]\d{0,2}(?:,\d{3}){1,5})(?:\.\d{1,12})?$/;

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text);
}

export function toFixedPoint(decimal: string): bigint {
  const [whole, fraction = ''] = decimal.replaceAll(',', '').split('.');
  return BigInt(whole + fraction.padEnd(PLACES, '0'));
}

export function toDecimal(fixed: bigint): string {
  const fraction = (fixed % ONE).toString().padStart(PLACES, '0').replace(/0+$/, '');
  return `${fixed / ONE}${fraction && '.'}${fraction}`;
}

/** The amount that `text` was read as, if it could be read. */
export function amountOf(text: string, fixed: bigint | undefined): Amount | undefined {
  if (fixed === undefined) return undefined;
  return { value: toDecimal(fixed), style: /\d/.test(text) ? 'mixed' : 'spelled' };
}

export function groupDigits(decimal: string): string {
  return decimal.replace(/^\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ','));
}

/** The value as a count of the largest scale that it reaches (4.2 and million), if two decimals are enough. */
export function inScale(
  value: string,
  scales: Iterable<readonly [name: string, size: bigint]>,
): { count: string; name: string } | undefined {
  const fixed = toFixedPoint(value);
  for (const [name, size] of scales) {
    if (fixed < size * ONE) continue;
    return (fixed * 100n) % (size * ONE) === 0n ? { count: toDecimal(fixed / size), name } : undefined;
  }
  return undefined;
}

/** A number as an entity holds it: an amount, or digits that are copied as they were written. */
export type Figure = Amount | string;

export function valueOfFigure(figure: Figure): string {
  return typeof figure === 'string' ? toDecimal(toFixedPoint(figure)) : figure.value;
}

/** Reads one figure, or the two ends of a range, from the texts that a language's pattern found. */
export type FigureReader = (first: string, last?: string) => Figure[] | undefined;

export function figureReader(
  readNumber: (text: string) => Amount | undefined,
  scaleAtEnd: RegExp,
): FigureReader {
  const read = (text: string): Figure | undefined => (isDecimal(text) ? text : readNumber(text));
  return (first, last) => {
    const from = read(first);
    if (last === undefined || !from) return from ? [from] : undefined;
    const to = read(last);
    if (!to) return undefined;
    // In 3-5万 and "3-5 million" the scale belongs to both ends.
    const scaled = read(first + (scaleAtEnd.exec(last)?.[0] ?? ''));
    return [scaled && Number(valueOfFigure(scaled)) < Number(valueOfFigure(to)) ? scaled : from, to];
  };
}

/** Whether the first end of a range is worth more in it than by itself. */
export function sharesScale(readFigures: FigureReader, first: string, last: string): boolean {
  const [inRange, alone] = [readFigures(first, last), readFigures(first)];
  return Boolean(inRange && alone && valueOfFigure(inRange[0]) !== valueOfFigure(alone[0]));
}
