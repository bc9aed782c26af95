import { type Figure, figureReader, groupDigits } from '../../amount.ts';
import { DASH, DIGITS } from '../../common-forms.ts';
import { wholeReader, wholeSpeller } from '../../common-readings.ts';
import { NUMBER_WORDS, readNumber, SCALE_WORDS, writeNumber } from '../numbers.ts';

const raw = String.raw;
const WORD = raw`(?:${[...NUMBER_WORDS].join('|')})\b`;
export const SCALE = raw`(?:${[...SCALE_WORDS].join('|')})\b`;
export const UNITS_WORD = '(?:one|two|three|four|five|six|seven|eight|nine)';
const TENS_WORD = '(?:twen|thir|for|fif|six|seven|eigh|nine)ty';

/** A whole number below 100. */
export const SMALL = raw`(?:\d\d?|${TENS_WORD}(?:[ -]${UNITS_WORD}\b)?|[a-z]{3,5}teen|ten|eleven|twelve|${UNITS_WORD})`;
const NUMBER = raw`(?:${DIGITS}(?: ${SCALE}){0,2}|(?:a (?=${SCALE}))?${WORD}(?:(?:[ -]| point |(?<=hundred|thousand) and )${WORD}){0,16})`;
/** One number or a range, in the groups `first` and `last`. "From 3 to 5 meters" is a change. */
export const FIGURES = raw`(?<first>${NUMBER})(?:(?:(?<=\d) ?${DASH} ?(?=\d)|(?<!from .{1,24}) to )(?<last>${NUMBER}))?`;

export const readFigures = figureReader(readNumber, new RegExp(` ${SCALE}$`, 'i'));

/** Whether a number here is all of the number, unlike that in "half a million". */
export function standsAlone(before: string): boolean {
  return !/\b(?:half(?: of)?|(?:quarters?|thirds?) of|few|several)[ -]$/i.test(before);
}

/** What stands before a unit when the amount is a guess. */
export const GUESS =
  /\b(?:few|several|many|hundred|thousand|[a-z]+illion|(?:couple|tens|dozens|hundreds|thousands|[a-z]+illions) of) $/i;

export const readWhole = wholeReader(readNumber);

export const spellWhole = wholeSpeller(writeNumber);

export function writeFigures(figures: readonly Figure[], inDigits: boolean): string {
  const write = (figure: Figure): string =>
    typeof figure === 'string'
      ? groupDigits(figure)
      : writeNumber(inDigits || figures.length > 1 ? { ...figure, style: 'mixed' } : figure);
  // 3-5 million
  return figures
    .map(write)
    .join('-')
    .replace(/( [a-z]+)(?=-.*\1$)/, '');
}

const IRREGULAR = Object.entries({
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
  ty: 'tieth',
});
const UNITS_ORDINAL = '(?:first|second|third|(?:four|fif|six|seven|eigh|nin)th)';
export const SPELLED_ORDINAL = raw`(?:(?:${TENS_WORD}[ -])?${UNITS_ORDINAL}|(?:ten|eleven|twelf|[a-z]{3,5}teen|[a-z]{3,5}tie)th)`;
export const ORDINAL = raw`(?:\d{1,6}(?:st|nd|rd|th)|${SPELLED_ORDINAL})`;

/** Reads a cardinal too. */
export function readOrdinal(text: string): number {
  const lower = text.toLowerCase();
  const irregular = IRREGULAR.find(([, ordinal]) => lower.endsWith(ordinal));
  return readWhole(
    irregular ? lower.replace(irregular[1], irregular[0]) : lower.replace(/(?:th|(?<=\d)(?:st|nd|rd))$/, ''),
  );
}

export function writeOrdinal(rank: number, spelled: boolean): string {
  if (!spelled || rank > 99)
    return `${rank}${(Math.floor(rank / 10) % 10 !== 1 && ['', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;
  const cardinal = spellWhole(rank);
  const irregular = IRREGULAR.find(([ending]) => cardinal.endsWith(ending));
  return irregular ? cardinal.slice(0, -irregular[0].length) + irregular[1] : `${cardinal}th`;
}
