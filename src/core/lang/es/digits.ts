// Spanish writes 1.234,5 or, in Mexico and Central America, 1,234.5. A token's text always has the second form.

import { NUMBER_TAG, type Token } from '../../text/token.ts';

const DOTTED = /^[1-9]\d{0,2}(?:\.\d{3}){1,5}(?:,\d+)?$/;
const DECIMAL_COMMA = /^\d+,\d+$/;
/** 1,250 may be either, and is a count more often than it has three decimals. */
const GROUPED_BY_COMMA = /^[1-9]\d{0,2},\d{3}$/;

/** Rewrites the numbers of a line. A decimal comma, which the scanner cuts at, is joined to its digits. */
export function readDigits(tokens: Token[]): Token[] {
  if (!tokens.some(isDigits)) return tokens;
  const joined: Token[] = [];
  for (let i = 0; i < tokens.length; i++) {
    // 1,2,3 is a list.
    const isDecimal = isComma(tokens, i + 1) && !isComma(tokens, i - 1) && !isComma(tokens, i + 3);
    const text = isDecimal ? `${tokens[i].text},${tokens[i + 2].text}` : '';
    if (hasSpanishMarks(text))
      joined.push({ word: NUMBER_TAG, text, start: tokens[i].start, end: tokens[(i += 2)].end });
    else joined.push(tokens[i]);
  }
  const isSure = ({ text }: Token): boolean => hasSpanishMarks(text) && !GROUPED_BY_COMMA.test(text);
  const numbers = joined.filter(({ word }) => word === NUMBER_TAG);
  const rewritten = new Set(numbers.some(isSure) ? numbers.filter(({ text }) => hasSpanishMarks(text)) : []);
  return joined.map((token) => (rewritten.has(token) ? { ...token, text: swapMarks(token.text) } : token));
}

/** From 1,234.5 to 1.234,5, and back. */
export function swapMarks(digits: string): string {
  return digits.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
}

function hasSpanishMarks(text: string): boolean {
  return DOTTED.test(text) || DECIMAL_COMMA.test(text);
}

function isDigits(token: Token | undefined): boolean {
  return token !== undefined && (token.word === NUMBER_TAG || /^\d+$/.test(token.word));
}

/** Whether this is a comma with digits against both its sides. */
function isComma(tokens: readonly Token[], at: number): boolean {
  if (tokens[at]?.word !== ',') return false;
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  return isDigits(before) && isDigits(after) && after.start - before.end === 1;
}
