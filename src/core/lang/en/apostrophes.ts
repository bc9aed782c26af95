import type { Piece } from '../../text/pieces.ts';

/** The second words of "dont", "im" and the like, as careful writers have them. */
const WITH_APOSTROPHE = new Map(Object.entries({ nt: "n't", m: "'m", ve: "'ve", re: "'re", s: "'s" }));

/** A model of careful text has no rules for these. One that knows the commonest of them is left to its own. */
export function restoreApostrophes(pieces: Piece[], isKnown: (word: string) => boolean): Piece[] {
  if (isKnown('nt')) return pieces;
  return pieces.map((piece, i) => {
    const word = WITH_APOSTROPHE.get(piece.word);
    const wasCut = word && pieces[i - 1]?.end === piece.start && /^[a-z]+$/.test(pieces[i - 1].word);
    return wasCut ? { ...piece, word, text: word, typed: [piece] } : piece;
  });
}
