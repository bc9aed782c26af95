import { basename } from 'node:path';
import { Growing, Interner, splitRange } from '../columns.ts';
import type { Advance, Progress } from '../progress.ts';
import type { Threads } from '../threads.ts';
import type { Corpus, CorpusSide } from './corpus.ts';
import type { Pair } from './read-pairs.ts';
import { segmentLines, type Splitting, type TokenisedSide } from './segment-lines.ts';
import { PiecePacker, type SideLines } from './tokenised-lines.ts';

export interface TokenisedCorpus {
  sides: TokenisedSide[];
  fileOfLine: Uint32Array;
  fileNames: string[];
  lineNumbers: Uint32Array;
}

const LINES_PER_BATCH = 2000;
const PARSING_BATCHES = 12;

/** The first language is the pairs' source. */
export async function tokeniseCorpus(
  pairs: AsyncIterable<Pair>,
  languages: readonly string[],
  threads: Threads,
  onLines: (count: number, file: string) => void,
  cutting: Pick<SideLines, 'segmentation' | 'entities'> = {},
): Promise<TokenisedCorpus> {
  const lines: string[][] = [[], []];
  const files = new Interner();
  const fileOfLine = new Growing(Uint32Array);
  const lineNumbers = new Growing(Uint32Array);
  async function* batches(): AsyncIterable<SideLines[]> {
    let sent = 0;
    const batch = (): SideLines[] =>
      languages.map((language, side) => ({ language, ...cutting, lines: lines[side].slice(sent) }));
    for await (const { source, target, file, line } of pairs) {
      lines[0].push(source);
      lines[1].push(target);
      fileOfLine.push(files.add(file));
      lineNumbers.push(line);
      if (fileOfLine.length - sent < LINES_PER_BATCH) continue;
      yield batch();
      onLines((sent = fileOfLine.length), file);
    }
    yield batch();
    onLines(fileOfLine.length, files.texts[files.texts.length - 1]);
  }
  const packers = languages.map(() => new PiecePacker());
  for await (const packed of threads.map('tokeniseLines', batches())) {
    packers.forEach((packer, side) => packer.addPacked(packed[side]));
  }
  return {
    sides: languages.map((language, side) => ({
      language,
      segmentation: cutting.segmentation,
      lines: lines[side],
      ...packers[side].finish(),
    })),
    fileOfLine: fileOfLine.finish(),
    fileNames: files.texts.map((file) => basename(file)),
    lineNumbers: lineNumbers.finish(),
  };
}

/** Cuts the lines into segments and parses both sides. */
export function analyseCorpus(
  { sides, ...origins }: TokenisedCorpus,
  splitting: Splitting,
  threads: Threads,
  progress: Progress,
): Promise<Corpus> {
  return progress.stage('Parsing', async (advance) => {
    const corpus = {
      ...segmentLines(sides, splitting),
      ...origins,
      heldOut: new Uint8Array(origins.fileOfLine.length),
    };
    let done = 0;
    const step: Advance = (fraction) => advance((done += fraction / sides.length));
    await Promise.all(corpus.sides.map((side) => parseSide(side, threads, step)));
    return corpus;
  });
}

async function parseSide(side: CorpusSide, threads: Threads, step: Advance): Promise<void> {
  const { language, forms } = side;
  await Promise.all(
    splitRange(side.starts.length - 1, PARSING_BATCHES).map(async ({ start, end }) => {
      const base = side.starts[start];
      const starts = side.starts.slice(start, end + 1).map((token) => token - base);
      const tokens = side.tokens.slice(base, side.starts[end]);
      const trees = await threads.run('parseSegments', { language, forms, starts, tokens });
      side.tags.set(trees.tags, base);
      side.heads.set(trees.heads, base);
      side.relations.set(trees.relations, base);
      step(1 / PARSING_BATCHES);
    }),
  );
}
