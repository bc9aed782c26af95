import { findProtectedSpans, SPAN_MARK } from '../text/protected-spans.ts';
import type { Token } from '../text/token.ts';
import { isPlain, tieredPattern } from './tiered-pattern.ts';

/** How a language cuts text into tokens. */
export interface Orthography {
  /** Gives a global pattern for one token of normalised text, where `SPAN_MARK` is a token by itself. */
  tokenIn: (text: string) => RegExp;
  /** Characters to replace after NFKC. */
  replacements: Readonly<Record<string, string>>;
}

const LETTER = String.raw`[\p{LC}\p{M}\d_]`;
/** A word in an alphabet (MP3, Wi-Fi, C++), a run of marks, or one character for a segmenter to join. */
export const unspacedTokenIn = tieredPattern(
  String.raw`${LETTER}+(?:(?:[-'&]|(?<=\d)\.(?=\d))${LETTER}+){0,8}(?:\+\+|(?<=[CF])#)?|\.{2,}|。{2,}|[?!]+|—+|-{2,}|[^\s\p{Cc}]`,
  'gu',
);

/** A character with its combining marks, unless it is one that normalising cannot change. */
const unusualIn = tieredPattern(String.raw`[^][\p{M}\uFF9E\uFF9F]{1,8}|[^ -~\u4E00-\u9FFF]`, 'gu');
/** NFKC would turn 5² into 52, and ´ into a space and an accent. */
const KEPT = /^[\p{No}\p{Sk}º]/u;
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;

/** Protects spans, normalises the rest and cuts it, keeping each token's place in the raw line. */
export function scanTokens(line: string, { tokenIn, replacements }: Orthography): Token[] {
  const spans = findProtectedSpans(line);
  // For each unit of the normalised text, the raw range that it came from.
  const starts: number[] = [];
  const ends: number[] = [];
  let normalised = '';
  let position = 0;
  const copyUpTo = (end: number): void => {
    normalised += line.slice(position, end);
    while (position < end) {
      starts.push(position++);
      ends.push(position);
    }
  };
  const replaceUpTo = (end: number, text: string): void => {
    normalised += text;
    for (let i = 0; i < text.length; i++) {
      starts.push(position);
      ends.push(end);
    }
    position = end;
  };
  const normaliseUpTo = (end: number): void => {
    const offset = position;
    const stretch = line.slice(offset, end);
    const unusual = unusualIn(stretch);
    for (let match = unusual.exec(stretch); match; match = unusual.exec(stretch)) {
      const text = normalise(match[0]);
      copyUpTo(offset + match.index);
      replaceUpTo(offset + unusual.lastIndex, replacements[text] ?? text);
    }
    copyUpTo(end);
  };
  for (const span of spans) {
    normaliseUpTo(span.start);
    replaceUpTo(span.end, SPAN_MARK);
  }
  normaliseUpTo(line.length);

  const tokens: Token[] = [];
  const token = tokenIn(normalised);
  let spanCount = 0;
  for (let match = token.exec(normalised); match; match = token.exec(normalised)) {
    // An ellipsis is one word however many dots it has.
    const text = match[0].startsWith('..') || match[0].startsWith('。。') ? '...' : match[0];
    if (text === SPAN_MARK) tokens.push(spans[spanCount++]);
    else
      tokens.push({
        word: text.toLowerCase(),
        text,
        start: starts[match.index],
        end: ends[token.lastIndex - 1],
      });
  }
  return tokens;
}

function normalise(character: string): string {
  if (isPlain(character)) return character.normalize('NFKC');
  return KEPT.test(character) ? character : character.normalize('NFKC').replace(INVISIBLE, '');
}
