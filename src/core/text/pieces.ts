import type { Language } from '../lang/language.ts';
import type { RequiredTerm } from './required-terms.ts';
import { isTag, type Token } from './token.ts';

/** A token, or part of one that was too rare to keep whole. */
export interface Piece extends Token {
  /** Whether this and the piece before it come from one word. */
  continues: boolean;
  /** What was typed in its place, if that differs: nothing for a restored mark. */
  typed?: readonly Piece[];
  /** The glossary term that it is part of. */
  term?: RequiredTerm;
}

/** The pieces before marks and case were restored and synonyms put in, or undefined if none were. */
export function asTyped(pieces: readonly Piece[]): Piece[] | undefined {
  return pieces.some((piece) => piece.typed) ? pieces.flatMap((piece) => piece.typed ?? piece) : undefined;
}

/** A mark that the writer left out, and so has an empty span. */
export function restoredMark(word: string, at: number): Piece {
  return { word, text: word, start: at, end: at, continues: false, typed: [] };
}

const LONGEST_PIECE = 8;
const UNSPACED_SCRIPT = /^[\u4E00-\u9FFF]+$|^[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]+$/u;
const KATAKANA = /^[ァ-ヺー]+$/;
/** Shorter stretches of katakana match a known word by chance. */
const SHORTEST_LOANWORD = 3;

export function isUnspaced(word: string): boolean {
  return UNSPACED_SCRIPT.test(word);
}

/** Which words stay whole: those that a model has, and currencies, whose parts would name another. */
export function keptWhole(language: Language, has: (word: string) => boolean): (word: string) => boolean {
  return (word) => has(word) || language.isCurrency(word);
}

/** Cuts an unknown word of an unspaced script into known words, by longest match, and single characters. */
export function cutWord(word: string, isKnown: (word: string) => boolean): string[] {
  if (word.length === 1 || isTag(word) || !isUnspaced(word) || isKnown(word)) return [word];
  if (KATAKANA.test(word)) return cutLoanword(word, isKnown);
  const characters = Array.from(word);
  const parts: string[] = [];
  for (let start = 0; start < characters.length;) {
    let end = Math.min(characters.length, start + LONGEST_PIECE);
    while (end > start + 1 && !isKnown(characters.slice(start, end).join(''))) end--;
    parts.push(characters.slice(start, end).join(''));
    start = end;
  }
  return parts;
}

/** Katakana spells sounds, so a word that is not two known ones stays whole, to be romanised. */
function cutLoanword(word: string, isKnown: (word: string) => boolean): string[] {
  for (let cut = Math.min(word.length - SHORTEST_LOANWORD, LONGEST_PIECE); cut >= SHORTEST_LOANWORD; cut--) {
    const parts = [word.slice(0, cut), word.slice(cut)];
    if (parts.every(isKnown)) return parts;
  }
  return [word];
}

/** Every piece of a word keeps the whole word's offsets. */
export function cutTokens(tokens: readonly Token[], isKnown: (word: string) => boolean): Piece[] {
  const pieces: Piece[] = [];
  for (const { word, text, start, end } of tokens) {
    const parts = cutWord(word, isKnown);
    parts.forEach((part, index) => {
      pieces.push({ word: part, text: parts.length === 1 ? text : part, start, end, continues: index > 0 });
    });
  }
  return pieces;
}
