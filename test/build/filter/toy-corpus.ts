import { AlignmentWriter } from '../../../src/build/align/alignment-writer.ts';
import { segmentLines } from '../../../src/build/corpus/segment-lines.ts';
import { PiecePacker } from '../../../src/build/corpus/tokenised-lines.ts';
import type { AlignedCorpus } from '../../../src/build/corpus/corpus.ts';

/** Pairs of spaced words, linked straight across whether or not they are translations. */
export function toyCorpus(pairs: string[][]): AlignedCorpus {
  const sides = ['zh', 'en'].map((language, side) => {
    const lines = pairs.map((pair) => pair[side]);
    const packer = new PiecePacker();
    for (const line of lines)
      packer.addRun(line.split(' ').map((word) => packer.formOf({ word, text: word })));
    return { language, lines, ...packer.finish() };
  });
  const writer = new AlignmentWriter();
  for (const pair of pairs) {
    const length = Math.min(...pair.map((line) => line.split(' ').length));
    for (let position = 0; position < length; position++) writer.link(position, position);
    writer.endSegment(1);
  }
  const corpus = {
    ...segmentLines(sides, 'none'),
    fileOfLine: new Uint32Array(pairs.length),
    fileNames: ['toy.tsv'],
    heldOut: new Uint8Array(pairs.length),
  };
  return { corpus, alignment: writer.finish() };
}
