import type { Token } from '../../text/token.ts';
import { isDecimal } from '../amount.ts';
import { mergeRuns } from '../number-runs.ts';
import { NUMBER_WORDS, readNumber, SCALE_WORDS } from './numbers.ts';

const HOUR = String.raw`(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\d|1[0-2])`;
const ORDINAL =
  '(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|hundred|thousand|million)th|[a-z]+(?:teen|tie)th)';
/** Guesses and fractions. */
const NOT_AFTER = /\b(?:half(?: of| -)?|(?:quarters?|thirds?) of|few|several)$/;
/** Fractions, clock times and decades. */
const NOT_BEFORE = new RegExp(
  String.raw`^(?:and a (?:half|quarter)|o'clock|(?:minutes )?(?:past|to|after) ${HOUR}(?! (?:hundred|thousand|[a-z]+illion))|(?:- )?[a-z]+(?<=twen|thir|for|fif|six|seven|eigh|nine)ties)\b`,
);
const ORDINAL_AFTER_TENS = new RegExp(String.raw`^(?:- )?${ORDINAL}\b`);
const ORDINAL_AFTER_SCALE = new RegExp(String.raw`^and ${ORDINAL}\b`);
/** In "two or three hundred" the scale belongs to both ends. */
const RANGE_START = new RegExp(String.raw`(?<![\d.,])\b${HOUR} (?:or|to|and|-)$`);
const PER_CENT = /^(?:%|per ?cent\b)/;

export function mergeNumbers(tokens: readonly Token[]): Token[] {
  return mergeRuns(tokens, { endOfRun, valueOf, perCent: PER_CENT });
}

/** Number words that touch are read together or not at all, which leaves "five thirty" alone. */
function endOfRun(tokens: readonly Token[], start: number): number {
  const { word, text } = tokens[start];
  const opensScale = (word === 'a' || isDecimal(text)) && SCALE_WORDS.has(tokens[start + 1]?.word);
  if (!opensScale && !NUMBER_WORDS.has(word)) return start;
  let end = start + 1;
  for (;;) {
    if (NUMBER_WORDS.has(tokens[end]?.word)) end++;
    else if (NUMBER_WORDS.has(tokens[end + 1]?.word) && joins(tokens, end)) end += 2;
    else return end;
  }
}

/** Whether the token between two number words is part of their number. */
function joins(tokens: readonly Token[], at: number): boolean {
  const [previous, { word, start }] = [tokens[at - 1], tokens[at]];
  if (word === '-') return previous.end === start;
  if (word === 'point') return !(previous.word === 'one' && tokens[at - 2]?.word === 'at');
  if (word !== 'and' || !SCALE_WORDS.has(previous.word)) return false;
  // "One hundred and two hundred" is two numbers, and "one hundred and two thousand" is one.
  let next = at + 1;
  while (
    !SCALE_WORDS.has(tokens[next]?.word) &&
    (NUMBER_WORDS.has(tokens[next]?.word) || tokens[next]?.word === '-')
  )
    next++;
  return tokens[next]?.word !== previous.word;
}

function valueOf(text: string, before: string, after: string): string | undefined {
  if (NOT_AFTER.test(before) || NOT_BEFORE.test(after)) return undefined;
  const last = text.toLowerCase().split(/[ -]/).at(-1)!;
  if (last.endsWith('ty') && ORDINAL_AFTER_TENS.test(after)) return undefined;
  if (SCALE_WORDS.has(last) && (ORDINAL_AFTER_SCALE.test(after) || RANGE_START.test(before)))
    return undefined;
  return readNumber(text)?.value;
}
