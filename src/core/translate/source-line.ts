import { UNKNOWN_WORD } from '../model/vocabulary.ts';
import { tokeniseForModel } from '../text/numbers.ts';
import { cutTokens, keptWhole, type Piece } from '../text/pieces.ts';
import type { JobSetting } from './setting.ts';

/**
 * Cuts a line of input into the pieces that the model knows, and restores the marks and case that it lacks.
 * A fragment, such as the text of a link, gets no marks.
 */
export function readSourceLine(
  line: string,
  { source, analyser, layers, request }: JobSetting,
  isFragment = false,
): Piece[] {
  const { punctuator, recaser, synonyms } = layers[0].sourceModels;
  const isKnown = keptWhole(
    source,
    (word) =>
      !request.settings.guessUnknown ||
      layers.some((layer) => layer.sourceVocabulary.idOf(word) !== UNKNOWN_WORD),
  );
  let pieces = cutTokens(tokeniseForModel(source, line, analyser, request.settings.entities), isKnown);
  if (synonyms) pieces = synonyms.normalise(pieces);
  if (punctuator && !isFragment) pieces = punctuator.restore(pieces, analyser);
  return recaser ? recaser.restore(pieces, analyser) : pieces;
}
