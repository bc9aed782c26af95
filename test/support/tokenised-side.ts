import { PiecePacker } from '../../src/build/corpus/tokenised-lines.ts';

/** One side of a corpus whose words are already spaced. */
export function tokenisedSide(language: string, lines: string[]) {
  const packer = new PiecePacker();
  for (const line of lines)
    packer.addRun(line.split(' ').map((text) => packer.formOf({ word: text.toLowerCase(), text }, false)));
  return { language, lines, ...packer.finish() };
}
