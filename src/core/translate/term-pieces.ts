// The model reads a term as the words that it is made of, so that the parser and the rules around it work as usual.
import { isPunctuation } from '../lang/word-list.ts';
import { asTyped, type Piece } from '../text/pieces.ts';
import { SPAN_MARK } from '../text/protected-spans.ts';
import { keyOf, type RequiredTerm } from '../text/required-terms.ts';
import { isTag, LITERAL_TAG } from '../text/token.ts';
import type { Term } from './glossary.ts';
import { hasTargetWord, type JobSetting } from './setting.ts';

/** Cuts text into pieces, each with its own offsets. A fragment gets no marks. */
type Reader = (text: string, isFragment: boolean) => Piece[];

/** Normalising removes it, so it keeps the offsets of a line without adding a word or a space. */
const FILLER = '\u2060';
const MOST_PIECES = 6;

/** Reads a line so that each term starts and ends where a piece does, and marks the pieces of each. */
export function readWithTerms(
  line: string,
  terms: readonly Term[],
  read: Reader,
  setting: JobSetting,
): Piece[] {
  let pieces = read(line, false);
  if (terms.length === 0) return pieces;
  const starts = new Set(pieces.map(({ start }) => start));
  const ends = new Set(pieces.map(({ end }) => end));
  const isMasked = terms.some(({ start, end }) => !starts.has(start) || !ends.has(end));
  if (isMasked) pieces = read(maskTerms(line, terms), false);

  const marked: Piece[] = [];
  let next = 0;
  for (const found of terms) {
    const { start, end } = found;
    // A restored mark has no width. One before the term stays, and one within it goes.
    while (next < pieces.length && pieces[next].end <= start) marked.push(pieces[next++]);
    const first = next;
    while (next < pieces.length && pieces[next].start < end) next++;
    const written = line.slice(start, end);
    const own = isMasked
      ? read(written, true).map((piece) => ({ ...piece, start: start + piece.start, end: start + piece.end }))
      : pieces.slice(first, next).filter((piece) => piece.start < piece.end);
    const term = requireTerm(found, written, setting);
    const mark = (piece: Piece): Piece => ({ ...piece, typed: piece.typed?.map(mark), term });
    const literal = {
      word: LITERAL_TAG,
      text: written,
      start,
      end,
      continues: false,
      typed: asTyped(own) ?? own,
    };
    marked.push(...(arePlainWords(own) ? own : [literal]).map(mark));
  }
  return marked.concat(pieces.slice(next));
}

function requireTerm(term: Term, written: string, { target, layers }: JobSetting): RequiredTerm {
  const { start, end } = term;
  const isKept = term.translation === written;
  const inflection = isKept ? undefined : target.inflection;
  const isKnown = (word: string): boolean => hasTargetWord(layers, word);
  const translation = (term.isPlural && inflection?.pluralOf(term.translation, isKnown)) || term.translation;
  const endings = target.spaced ? (inflection?.endingsOf(translation, isKnown) ?? []) : undefined;
  return { start, end, translation, isKept, key: keyOf(translation), endings };
}

/** Marks would end a sentence within the term, and rules translate a tag by themselves. */
function arePlainWords(pieces: readonly Piece[]): boolean {
  const isPlain = ({ word }: Piece): boolean => !isTag(word) && (word === '-' || !isPunctuation(word));
  return pieces.length > 0 && pieces.length <= MOST_PIECES && pieces.every(isPlain);
}

/** Makes each term one protected span, so that the segmenter cannot join it to a neighbour. Offsets stay. */
function maskTerms(line: string, terms: readonly Term[]): string {
  let masked = '';
  let position = 0;
  for (const { start, end } of terms) {
    masked += line.slice(position, start) + SPAN_MARK.padEnd(end - start, FILLER);
    position = end;
  }
  return masked + line.slice(position);
}
