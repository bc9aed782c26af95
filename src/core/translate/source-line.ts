import { UNKNOWN_WORD } from '../model/vocabulary.ts';
import { tokeniseForModel } from '../text/numbers.ts';
import { cutTokens, keptWhole, type Piece } from '../text/pieces.ts';
import type { JobSetting } from './setting.ts';

/** Cuts a line of input into the pieces that the model knows. */
export function readSourceLine(line: string, { source, analyser, layers, request }: JobSetting): Piece[] {
  const isKnown = keptWhole(
    source,
    (word) =>
      !request.settings.guessUnknown ||
      layers.some((layer) => layer.sourceVocabulary.idOf(word) !== UNKNOWN_WORD),
  );
  return cutTokens(tokeniseForModel(source, line, analyser), isKnown);
}
