import type { Piece } from './pieces.ts';

/** A sub-sentence longer than this is cut, which bounds the parser's and the decoder's work. */
export const LONGEST_UNIT = 40;
/** Neighbouring sub-sentences go together up to this length, so that they can swap or lose their comma. */
const JOINED_UNIT = 18;

const MARK = /^[,;:.。?!]+$/;
const SENTENCE_END = /^[.。?!]+$/;
const CLAUSE_END = /^[,;:]$/;
const CLOSER = /^[)\]”’」』》]$/;
/** Japanese particles that make a quotation part of the sentence after it: 「行こう。」と言った。 */
const AFTER_QUOTATION = /^(?:と|って|など|の|を|に)$/;
const STRAIGHT_QUOTE = '"';

type Word = Pick<Piece, 'word' | 'term'>;

/** Whether the word ends a clause or a sentence. */
export function isMark(word: string): boolean {
  return MARK.test(word);
}

export function endsClause(word: string): boolean {
  return CLAUSE_END.test(word);
}

/** ¿ and ¡ */
export function isOpeningMark(word: string): boolean {
  return /^[¿¡]+$/.test(word);
}

export function splitSentences<T extends Word>(tokens: readonly T[]): T[][] {
  return splitAfter(tokens, (word) => SENTENCE_END.test(word) && !word.startsWith('..'));
}

export function splitSubSentences<T extends Word>(tokens: readonly T[]): T[][] {
  return splitAfter(tokens, endsClause);
}

/** Cuts a sentence into the units that are parsed and decoded one at a time. */
export function splitUnits<T extends Word>(sentence: readonly T[]): T[][] {
  const units: T[][] = [];
  for (const subSentence of splitSubSentences(sentence)) {
    const last = units.at(-1);
    if (last && last.length + subSentence.length <= JOINED_UNIT) {
      last.push(...subSentence);
      continue;
    }
    const length = Math.ceil(subSentence.length / Math.ceil(subSentence.length / LONGEST_UNIT));
    for (let start = 0, end = length; start < subSentence.length; start = end, end += length) {
      while (subSentence[end]?.term && subSentence[end].term === subSentence[end - 1].term) end--;
      units.push(subSentence.slice(start, end));
    }
  }
  return units;
}

/** Further marks and closing quotes stay with the mark that they follow. */
function splitAfter<T extends Word>(tokens: readonly T[], isEnd: (word: string) => boolean): T[][] {
  const parts: T[][] = [];
  let ended = true;
  let inQuotes = false;
  let wasClosed = false;
  for (const token of tokens) {
    const isQuote = token.word === STRAIGHT_QUOTE;
    const closes = isQuote ? inQuotes : CLOSER.test(token.word);
    const mark = isEnd(token.word);
    if (isQuote) inQuotes = !inQuotes;
    if (wasClosed && AFTER_QUOTATION.test(token.word)) ended = false;
    wasClosed = closes;
    if (parts.length === 0 || (ended && !closes && !mark)) {
      parts.push([]);
      ended = false;
    }
    parts[parts.length - 1].push(token);
    ended ||= mark;
  }
  return parts;
}
