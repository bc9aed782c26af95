// Merges numbers that are spelled as several words, in languages that put spaces between them.
import { numberWord } from '../text/protected-spans.ts';
import { NUMBER_TAG, type Token } from '../text/token.ts';

const LONGEST_NUMBER = 40;
/** How many tokens on either side decide whether a run is a number. */
const CONTEXT = 4;

export interface NumberRuns {
  /** Where the run of number words that starts here ends: at `start`, if none does. */
  endOfRun(tokens: readonly Token[], start: number): number;
  /** The run's value in decimal, unless it is no number among these words. Those are in small letters. */
  valueOf(text: string, before: string, after: string): string | undefined;
  /** Matches what follows a percentage, which is put in digits. */
  perCent: RegExp;
}

/** Each run is read whole or not at all. */
export function mergeRuns(tokens: readonly Token[], runs: NumberRuns): Token[] {
  const merged: Token[] = [];
  for (let start = 0; start < tokens.length;) {
    const end = runs.endOfRun(tokens, start);
    const number = end > start ? numberAt(tokens, start, end, runs) : undefined;
    if (number) merged.push(number);
    const next = Math.max(end, start + 1);
    if (!number) for (let i = start; i < next; i++) merged.push(tokens[i]);
    start = next;
  }
  return merged;
}

function numberAt(tokens: readonly Token[], from: number, to: number, runs: NumberRuns): Token | undefined {
  if (to - from > LONGEST_NUMBER) return undefined;
  const text = textOf(tokens.slice(from, to)).replaceAll(' - ', '-');
  const before = textOf(tokens.slice(Math.max(0, from - CONTEXT), from));
  const after = textOf(tokens.slice(to, to + CONTEXT)).toLowerCase();
  const isName = /^\p{Lu}\p{Ll}/u.test(text) && /[\p{L}\d]$/u.test(before);
  const value = isName ? undefined : runs.valueOf(text, before.toLowerCase(), after);
  if (value === undefined) return undefined;

  const place = { start: tokens[from].start, end: tokens[to - 1].end };
  const word = numberWord(value);
  if (runs.perCent.test(after)) return { word, text: value, ...place };
  return word === NUMBER_TAG ? { word, text, ...place } : undefined;
}

function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(' ');
}
