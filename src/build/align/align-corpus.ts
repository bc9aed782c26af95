import { splitRange } from '../columns.ts';
import type { Alignment, Corpus } from '../corpus/corpus.ts';
import type { Progress } from '../progress.ts';
import type { Threads } from '../threads.ts';
import { AlignmentWriter } from './alignment-writer.ts';
import { linkTags } from './link-tags.ts';
import { trainWordModel } from './train-word-model.ts';
import { createWordModel } from './word-model.ts';

export interface AlignSettings {
  dictionary: boolean;
  /** 1 is the sequential aligner, 2 adds subtree alignment, and 3 the supervised realigner. */
  stages: 1 | 2 | 3;
}

const PARTS = 8;

export async function alignCorpus(
  corpus: Corpus,
  settings: AlignSettings,
  threads: Threads,
  progress: Progress,
): Promise<Alignment> {
  return (await Array.fromAsync(alignInStages(corpus, settings, threads, progress))).at(-1)!;
}

/** The alignment after each stage. */
export async function* alignInStages(
  corpus: Corpus,
  settings: AlignSettings,
  threads: Threads,
  progress: Progress,
): AsyncIterable<Alignment> {
  yield progress.stage('Aligning words', async (advance) => {
    const vocabularies = corpus.sides.map(({ language, vocabulary }) => ({ language, vocabulary }));
    const model = createWordModel(
      corpus,
      settings.dictionary ? await threads.run('listKnownPairs', vocabularies) : [],
    );
    await trainWordModel(model, threads, advance);
    const writer = new AlignmentWriter();
    const ranges = splitRange(corpus.segmentCount, PARTS).map((range) => ({ model, ...range }));
    for await (const part of threads.map('symmetrise', ranges)) writer.append(part);
    return linkTags(corpus, writer.finish());
  });
}
