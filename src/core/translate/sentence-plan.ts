import { needsNoTranslation } from '../lang/evidence.ts';
import type { Piece } from '../text/pieces.ts';
import { splitSentences } from '../text/sentences.ts';
import type { Term } from './glossary.ts';
import { findLead } from './lead.ts';
import type { PassageText, Range } from './passage.ts';
import type { JobSetting } from './setting.ts';
import { readSourceLine } from './source-line.ts';
import { readWithTerms } from './term-pieces.ts';

export interface Sentence {
  pieces: Piece[];
  range: Range;
  /** Whether it comes back as it is, but for its glossary terms. */
  isKept: boolean;
  /** What to write for a kept one instead. */
  rewritten?: string;
}

/** Marks that English lacks. */
const FOREIGN_MARK = /[。，、？！：；¿¡]/;

/** Cuts a passage into sentences. */
export function planSentences(
  { text, isLabel }: PassageText,
  terms: readonly Term[],
  setting: JobSetting,
): Sentence[] {
  const { source, target } = setting;
  const read = (line: string, isFragment: boolean): Piece[] =>
    withOwnOffsets(readSourceLine(line, setting, isLabel || isFragment));
  const pieces = readWithTerms(text, terms, read, setting);

  const lead = findLead(text);
  // A mark that was restored after the lead goes with it.
  const firstWord = lead
    ? Math.max(
        0,
        pieces.findIndex(({ start, end }) => start >= lead.end && start < end),
      )
    : 0;
  const split = splitSentences(pieces.slice(firstWord));
  const groups = target.cased ? withReportingClauses(split) : split;
  if (firstWord > 0) groups.unshift(pieces.slice(0, firstWord));

  const sentences = groups.map((group, index): Sentence => {
    const range: Range = [
      index === 0 ? 0 : group[0].start,
      index === groups.length - 1 ? text.length : group[group.length - 1].end,
    ];
    return {
      pieces: group,
      range,
      isKept: isOneTerm(group) || needsNoTranslation(text.slice(...range), group, source.signs, target.signs),
    };
  });
  // Among translated sentences, one without words still needs its marks translated: 404。
  if (target.spaced && sentences.some(({ isKept }) => !isKept)) {
    for (const sentence of sentences) {
      const written = text.slice(...sentence.range);
      if (FOREIGN_MARK.test(written) && !/\p{sc=Han}/u.test(written)) sentence.isKept = false;
    }
  }
  if (lead && firstWord > 0) {
    const isRewritten = target.spaced && sentences.slice(1).some(({ isKept }) => !isKept);
    const rewritten = isRewritten ? lead.inEnglish : undefined;
    sentences[0] = { pieces: groups[0], range: [0, lead.end], isKept: true, rewritten };
  }
  return sentences.length > 0 ? sentences : [{ pieces, range: [0, text.length], isKept: true }];
}

/** What goes on in small letters after quoted speech is no new sentence, and gets no capital: "Why?" he asked. */
function withReportingClauses(sentences: readonly Piece[][]): Piece[][] {
  const joined: Piece[][] = [];
  for (const sentence of sentences) {
    const last = joined.at(-1);
    const opensWithMark = /^[—,]$/.test(sentence[0].word);
    const followsSpeech = opensWithMark || last?.at(-1)!.word === '"';
    const word = sentence.at(opensWithMark ? 1 : 0)?.text ?? '';
    if (last && followsSpeech && /^\p{Ll}+$/u.test(word)) for (const piece of sentence) last.push(piece);
    else joined.push(sentence);
  }
  return joined;
}

/** A label that is only a term gets its translation as given, with no article, capital or restored mark. */
export function isOneTerm(pieces: readonly Piece[]): boolean {
  const [{ term }] = pieces;
  return !!term && pieces.every((piece) => piece.term === term || piece.start === piece.end);
}

/** The pieces of a word come with the whole word's offsets, but a tag may cover only one of them. */
function withOwnOffsets(pieces: readonly Piece[]): Piece[] {
  let position = 0;
  return pieces.map((piece, index) => {
    const isLast = !pieces[index + 1]?.continues;
    if (isLast && !piece.continues) return piece;
    const start = piece.continues ? Math.min(position, piece.end - 1) : piece.start;
    position = isLast ? piece.end : Math.min(piece.end, start + piece.text.length);
    return { ...piece, start, end: position };
  });
}
