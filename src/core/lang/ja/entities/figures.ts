import { type Figure, figureReader } from '../../amount.ts';
import { DASH, DIGITS } from '../../common-forms.ts';
import { wholeReader } from '../../common-readings.ts';
import { NUMERAL, readNumber, writeNumber } from '../numbers.ts';

const raw = String.raw;

/** No number starts after one of these: it would be the end of another, of a guess or of an ordinal. */
export const FRESH = raw`(?<![第何数幾]|${NUMERAL}|\d(?=${NUMERAL}))`;
/** What stands before a unit when the amount is a guess: 何, 数百, 二三. */
export const GUESS = new RegExp(`(?:[何数幾]${NUMERAL}*|[一二三四五六七八九]{2})$`);
/** A whole number below 100. */
export const SMALL = raw`(?:\d\d?|[二三四五六七八九]?十[一二三四五六七八九]?|[一二三]〇|[〇零一二三四五六七八九])`;
export const WHOLE = raw`(?:\d{1,6}|${NUMERAL}{1,9})`;
const NUMBER = raw`(?:${DIGITS}(?:[十百千万億兆]{1,3}(?:${DIGITS})?){0,6}|${NUMERAL}{1,24})`;
/** One number or a range, in the groups `first` and `last`. */
export const FIGURES = `(?<first>${NUMBER})(?: ?${DASH} ?(?<last>${NUMBER}))?`;

export const readFigures = figureReader(readNumber, /[百千]?[万億兆]$|[百千]$/);

export const readWhole = wholeReader(readNumber);

export function writeFigures(figures: readonly Figure[]): string {
  return figures.map((figure) => (typeof figure === 'string' ? figure : writeNumber(figure))).join('〜');
}
