import { tokeniseLines } from '../../src/build/corpus/tokenised-lines.ts';
import type { Corpus } from '../../src/build/corpus/corpus.ts';
import { parseSegments } from '../../src/build/corpus/parse-segments.ts';
import { segmentLines } from '../../src/build/corpus/segment-lines.ts';
import { loadAnalyser } from '../../src/build/analysers.ts';
import { getLanguage } from '../../src/core/lang/index.ts';
import { tokeniseForModel } from '../../src/core/text/numbers.ts';
import { cutTokens } from '../../src/core/text/pieces.ts';

/** Lines of one language, tokenised and parsed, as both sides of a corpus. */
export function analysedCorpus(language: string, lines: string[]) {
  const side = { language, lines, ...tokeniseLines([{ language, lines }])[0] };
  const corpus = { ...segmentLines([side, side], 'none'), heldOut: new Uint8Array(lines.length) } as Corpus;
  Object.assign(corpus.sides[0], parseSegments(corpus.sides[0]));
  return corpus;
}

export const piecesOfLine = (language: string, line: string) =>
  cutTokens(tokeniseForModel(getLanguage(language), line, loadAnalyser(language)), () => true);
