import { UNKNOWN_WORD } from '../model/vocabulary.ts';
import { tokeniseForModel } from '../text/numbers.ts';
import { cutTokens, keptWhole, type Piece } from '../text/pieces.ts';
import { isOpeningMark } from '../text/sentences.ts';
import { leaderOf } from './leader.ts';
import type { JobSetting } from './setting.ts';

/**
 * Cuts a line of input into the pieces that the model knows, and restores the accents, marks and case that it lacks.
 * A fragment, such as the text of a link, gets no marks.
 */
export function readSourceLine(line: string, setting: JobSetting, isFragment = false): Piece[] {
  const { source, analyser, layers, request } = setting;
  const isKnown = keptWhole(
    source,
    (word) =>
      !request.settings.guessUnknown ||
      layers.some((layer) => layer.sourceVocabulary.idOf(word) !== UNKNOWN_WORD),
  );
  const cut = (text: string): Piece[] =>
    cutTokens(tokeniseForModel(source, text, analyser, request.settings.entities), isKnown);
  let pieces = cut(line);
  const { accentuator, punctuator, recaser, synonyms } = leaderOf(pieces, setting).layers[0].sourceModels;
  const accented = accentuator?.restore(line) ?? line;
  if (accented !== line) pieces = inPlaceOf(pieces, cut(accented));
  pieces = source.respell?.(pieces, isKnown, isFragment) ?? pieces;
  if (synonyms) pieces = synonyms.normalise(pieces);
  // A line that has ¿ has told how it ends.
  if (punctuator && !isFragment && !pieces.some(({ word }) => isOpeningMark(word)))
    pieces = punctuator.restore(pieces, analyser);
  if (recaser) pieces = recaser.restore(pieces, analyser);
  return (!isFragment && source.pairMarks?.(pieces)) || pieces;
}

/** Gives each piece that was respelled the typed ones that start within it. */
function inPlaceOf(typedPieces: readonly Piece[], respelled: readonly Piece[]): Piece[] {
  let next = 0;
  return respelled.map((piece) => {
    const first = next;
    while (typedPieces[next]?.start < piece.end) next++;
    const typed = typedPieces.slice(first, next);
    return typed.length === 1 && typed[0].text === piece.text ? piece : { ...piece, typed };
  });
}
