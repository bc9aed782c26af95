import { restoredMark, type Piece } from '../../text/pieces.ts';
import { isMark, isOpeningMark } from '../../text/sentences.ts';
import { withoutAccents } from './accents.ts';
import { INTERROGATIVE } from './opening-marks.ts';

const GREETING = /^(?:hola|oye|oiga|perdon[ae]?|disculp[ae]|buen[oa]s(?: dias| tardes| noches)?)$/;
const ACCENTED = new Map(
  'qué quién quiénes cuál cuáles cómo dónde adónde cuánto cuánta cuántos cuántas'
    .split(' ')
    .map((word) => [withoutAccents(word), word]),
);
/** What follows a question word in a heading or an exclamation: cómo instalar, qué bonito. */
const ASKS_NOTHING =
  /^\S+ \S+[aeií]r$|^qué (?!(?:tal|es|son|hora|hay|haces|hace|pasa|pasó|onda|quieres|te|me|le|se)$)/;

/**
 * Chat leaves out every mark and accent, and then the models that restore those each lack the other's evidence:
 * "hola como estas". A line in small letters that opens with a question word, or a greeting and one, is a question.
 */
export function markHastyQuestion(pieces: Piece[]): Piece[] {
  if (pieces.some(({ word }) => isMark(word) || isOpeningMark(word))) return pieces;
  const opening = (length: number): string =>
    pieces
      .slice(0, length)
      .map(({ word }) => word)
      .join(' ');
  const at = [2, 1].find((length) => GREETING.test(withoutAccents(opening(length)))) ?? 0;
  const [asking, next] = pieces.slice(at);
  if (!next || !/^\p{Ll}/u.test(asking.text)) return pieces;
  // With no greeting, the accent is needed to tell "cómo estás" from "como quieras".
  const word = (at > 0 && ACCENTED.get(asking.word)) || asking.word;
  if (!INTERROGATIVE.test(word) || ASKS_NOTHING.test(`${word} ${next.word}`)) return pieces;
  return [
    ...pieces.slice(0, at),
    ...(at > 0 ? [restoredMark(',', pieces[at - 1].end)] : []),
    word === asking.word ? asking : { ...asking, word, text: word, typed: [asking] },
    ...pieces.slice(at + 1),
    restoredMark('?', pieces.at(-1)!.end),
  ];
}
