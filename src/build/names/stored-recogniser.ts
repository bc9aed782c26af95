import { existsSync, readFileSync } from 'node:fs';
import { getLanguage } from '../../core/lang/index.ts';
import { tokeniseForModel } from '../../core/text/numbers.ts';
import { cutTokens, isUnspaced, type Piece } from '../../core/text/pieces.ts';
import { loadAnalyser } from '../analysers.ts';
import { packagePath } from '../paths.ts';

const pathOf = (language: string): string => packagePath(`artifacts/names/${language}.msgpack`);

export const RECOGNISER_PATH = pathOf('zh');

/** Empty for a language that has none, whose names are told by their capitals, if at all. */
export function recogniserBytes(language: string): Uint8Array {
  return new Uint8Array(existsSync(pathOf(language)) ? readFileSync(pathOf(language)) : []);
}

/** A piece for each character, with its own offsets. */
export function cutIntoCharacters(text: string): Piece[] {
  const tokens = tokeniseForModel(getLanguage('zh'), text, loadAnalyser('zh'));
  let offset = 0;
  return cutTokens(tokens, () => false).map((piece) => {
    const start = piece.continues ? offset : piece.start;
    offset = isUnspaced(piece.word) ? start + piece.word.length : piece.end;
    return { ...piece, start, end: offset };
  });
}
