import { type Figure, figureReader } from '../../amount.ts';
import { DASH, DIGITS } from '../../common-forms.ts';
import { wholeReader, wholeSpeller } from '../../common-readings.ts';
import { readNumber, writeNumber } from '../numbers.ts';

const raw = String.raw;

export const DIGIT = '[一二两三四五六七八九]';
export const NUMERAL = '[〇○零一二两三四五六七八九十百千万亿]';
/** No number starts after one of these: it would be the end of another, of a guess or of an ordinal. */
export const FRESH = raw`(?<![第几数]|${NUMERAL}|第 |分之)(?!(?<=[上成多余来] ?)[百千万亿])`;
/** What stands before a unit when the amount is a guess: 几千, 二十多, 多少. */
export const GUESS = /(?:几|多少|[十百千万亿]|[\d十百千万亿] ?[多余来]|[一二两三四五六七八九]{2})$/;
/** A whole number below 100. */
export const SMALL = raw`(?:\d\d?|[二三四五六七八九]?十[一二三四五六七八九]?|[零〇]?${DIGIT}|[零〇])`;
/** As short as it can be, so that 五十千克 ends before its unit. */
export const NUMBER = raw`(?:${DIGITS}(?: ?[百千万亿]{1,3}?(?:\d{1,4}[千万]??)?)??|${NUMERAL}{1,20}?(?:点${NUMERAL}{1,8}?)?)`;
/** One number or a range, in the groups `first` and `last`. The unit may stand twice. 从3到5米 is a change. */
export const FIGURES = raw`(?<first>${NUMBER})(?: ?(?<unit>[元米度]|[美日欧]元|公[里斤]|英[镑里])? ?(?:${DASH}|(?<![从由].{1,16})[到至]) ?(?<last>${NUMBER})(?= ?\k<unit>))?`;

const readRange = figureReader(readNumber, /[百千]?[万亿]$|[百千]$/);

export function readFigures(first: string, last?: string): Figure[] | undefined {
  return readRange(first.replace(' ', '').replace(/^(?=百万?$|万$)/, '一'), last?.replace(' ', ''));
}

export const readWhole = wholeReader((text) => readNumber(text.replace(/^[零〇](?=.$)/, '')));

/** With 二 for two, as in names and ranks. */
export const spellWhole = wholeSpeller(writeNumber);

/** With 两 for two, as before a unit. */
export function spellCount(number: number): string {
  return number === 2 ? '两' : spellWhole(number);
}

export function writeFigures(figures: readonly Figure[]): string {
  const write = (figure: Figure): string =>
    typeof figure === 'string'
      ? figure.replace(/^(\d),(?=\d{3}(?!,))/, '$1')
      : writeNumber(figure).replace(/^二$/, '两');
  return figures.map(write).join('-');
}
