import { getLanguage } from '../../core/lang/index.ts';
import { loadAnalyser } from '../analysers.ts';
import { analyseCorpus, type TokenisedCorpus } from '../corpus/analyse-corpus.ts';
import { piecesOf, type Alignment, type Corpus } from '../corpus/corpus.ts';
import type { TokenisedSide } from '../corpus/segment-lines.ts';
import { PiecePacker } from '../corpus/tokenised-lines.ts';
import type { Progress } from '../progress.ts';
import type { Threads } from '../threads.ts';
import { forEachLink } from './alignment-writer.ts';
import { linkKey, type GoldPair } from './gold.ts';

/** A segment of a gold pair, with the gold token that each piece of either side comes from. */
export interface GoldSegment {
  segment: number;
  origins: number[][];
}

export interface GoldCorpus {
  corpus: Corpus;
  /** For each gold pair. */
  segments: GoldSegment[][];
}

/** Analyses a corpus with the gold pairs' text, but not their links, at its end. */
export async function analyseWithGold(
  training: TokenisedCorpus,
  gold: readonly GoldPair[],
  threads: Threads,
  progress: Progress,
): Promise<GoldCorpus> {
  const firstLine = training.fileOfLine.length;
  const extended = training.sides.map((side, index) =>
    appendLines(
      side,
      gold.map(({ tokens }) => tokens[index]),
    ),
  );
  const fileOfLine = new Uint32Array(firstLine + gold.length).fill(training.fileNames.length);
  fileOfLine.set(training.fileOfLine);
  const lineNumbers = Uint32Array.from([...training.lineNumbers, ...gold.map((_, pair) => pair + 1)]);
  const corpus = await analyseCorpus(
    {
      sides: extended.map(({ side }) => side),
      fileOfLine,
      fileNames: [...training.fileNames, 'gold'],
      lineNumbers,
    },
    'sentences',
    threads,
    progress,
  );
  const segments = gold.map((_, pair) => {
    const [start, end] = corpus.lineStarts.subarray(firstLine + pair);
    const tokens = [-1, -1];
    return Array.from({ length: end - start }, (__, offset) => ({
      segment: start + offset,
      origins: corpus.sides.map((side, index) =>
        piecesOf(side, start + offset).map(
          ({ continues }) => extended[index].origins[pair][(tokens[index] += Number(!continues))],
        ),
      ),
    }));
  });
  return { corpus, segments };
}

/** Each gold pair's links between its own tokens: two are linked if any of their pieces are. */
export function linksOfGold({ segments }: GoldCorpus, alignment: Alignment): Set<number>[] {
  return segments.map((parts) => {
    const links = new Set<number>();
    for (const { segment, origins } of parts)
      forEachLink(alignment, segment, (row, column) =>
        links.add(linkKey(origins[0][row], origins[1][column])),
      );
    return links;
  });
}

/** Each given token is tokenised by itself, so that none of ours spans two. */
function appendLines(side: TokenisedSide, lines: string[][]): { side: TokenisedSide; origins: number[][] } {
  const [language, analyser] = [getLanguage(side.language), loadAnalyser(side.language)];
  const packer = new PiecePacker();
  packer.addPacked(side);
  const origins = lines.map((line) => {
    const parts = line.map((token) => language.tokenise(token, analyser));
    packer.addRun(parts.flat().map((token) => packer.formOf(token)));
    return parts.flatMap((tokens, origin) => tokens.map(() => origin));
  });
  const texts = [...side.lines, ...lines.map((line) => line.join(' '))];
  return { side: { language: side.language, lines: texts, ...packer.finish() }, origins };
}
