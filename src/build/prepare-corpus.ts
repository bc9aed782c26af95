import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { Segmentation } from '../core/syntax/analyser.ts';
import { alignCorpus, type AlignSettings } from './align/align-corpus.ts';
import { analyserPath } from './analysers.ts';
import { analyseCorpus, tokeniseCorpus } from './corpus/analyse-corpus.ts';
import type { AlignedCorpus } from './corpus/corpus.ts';
import { dropMatching, holdOutLines, textsOf } from './corpus/dev-pairs.ts';
import { readPairs, SkipReport, type Pair, type PairFormat } from './corpus/read-pairs.ts';
import type { Splitting } from './corpus/segment-lines.ts';
import { filterCorpus, type FilteredCorpus } from './filter/filter-corpus.ts';
import { CODE, packageFiles } from './paths.ts';
import type { Progress } from './progress.ts';
import { cachePathOf } from './publish/model-folder.ts';
import { cachedStage, fingerprint } from './stage-cache.ts';
import { isSyntheticLine } from './synthetic/synthetic-files.ts';
import { makeSyntheticPairs, type SyntheticCorpus } from './synthetic/synthetic-pairs.ts';
import type { Threads } from './threads.ts';
import type { DevPair } from './tune/candidate-lists.ts';

export interface CorpusSettings extends PairFormat, AlignSettings {
  files: readonly string[];
  syntheticCorpus?: SyntheticCorpus;
  /** Lines that share a side with one of these are dropped. */
  dev: readonly DevPair[];
  /** Whether to hold pairs out for tuning. */
  holdOut: boolean;
  splitting: Splitting;
  segmentation?: Segmentation;
  /** Whether to drop pairs that are not translations of each other. */
  filter: boolean;
  /** Whether dates, times, money and the like become tagged tokens. They do unless this is false. */
  entities?: boolean;
  /** Whether the model recognises names. */
  names?: boolean;
  /** Whether its language model sees one tag for all rare names. */
  nameTags?: boolean;
}

export interface PreparedCorpus extends AlignedCorpus {
  skipped: { total: number; reasons: string[] };
}

// What each stage's result depends on, besides the corpus and the settings.
const ANALYSIS_INPUTS = [`${CODE}/{core/{formats,lang,syntax,text},build/corpus}/**/*.*s`];
const ALIGNMENT_INPUTS = [
  `${CODE}/build/{align,dictionary,filter}/**/*.*s`,
  'artifacts/{names,realigner}/*',
  'corpus/train/*',
  'package.json',
];

/** Both directions of a pair put its languages in this order, so that they share the work. */
export function orderLanguages({ from, to }: PairFormat): string[] {
  return [from, to].sort().reverse();
}

/** Reads, analyses and aligns a corpus, unless the model folder holds the result from an earlier build. */
export async function prepareCorpus(
  settings: CorpusSettings,
  modelFolder: string,
  threads: Threads,
  progress: Progress,
): Promise<PreparedCorpus> {
  const { files, from, to, columns, splitting, segmentation, entities, holdOut, dictionary, stages, filter } =
    settings;
  const { dictionaryFiles, encoding, corpusDictionary } = settings;
  const aligning = { dictionary, dictionaryFiles, encoding, corpusDictionary, stages, filter };
  const languages = orderLanguages(settings);
  const cache = cachePathOf(modelFolder);
  const made =
    settings.syntheticCorpus &&
    (await makeSyntheticPairs(settings.syntheticCorpus, settings, cache, progress));
  const analysed = await fingerprint(
    {
      languages,
      columns: columns ?? `${from},${to}`,
      encoding,
      splitting,
      segmentation,
      entities,
      holdOut,
      synthetic: made && (await fingerprintPairs(made.pairs, settings)),
      dev: [...textsOf(settings.dev)].sort(),
    },
    [...files, ...languages.map(analyserPath), ...ANALYSIS_INPUTS.flatMap(packageFiles)],
  );

  const analyse = async (): Promise<Omit<PreparedCorpus, 'alignment'>> => {
    const skipped = new SkipReport();
    async function* readAll(): AsyncIterable<Pair> {
      yield* readPairs(files, settings, skipped);
      if (made) yield* made.pairs;
    }
    const pairs = inOrder(dropMatching(readAll(), settings.dev, skipped), settings);
    const allFiles = [...files, ...new Set(made?.pairs.map(({ file }) => file))];
    const tokenised = await progress.stage('Reading', (advance) =>
      tokeniseCorpus(
        pairs,
        languages,
        threads,
        (lines, file) => advance(allFiles.indexOf(file) / allFiles.length, `${lines} pairs`),
        { segmentation, entities },
      ),
    );
    const corpus = await analyseCorpus(tokenised, splitting, threads, progress);
    if (holdOut) holdOutLines(corpus);
    return { corpus, skipped: { total: skipped.total, reasons: skipped.describe() } };
  };
  const name = languages.join('-');
  const { corpus, skipped } = await cachedStage(cache, `${name}-corpus`, analysed, analyse);
  const align = async (): Promise<FilteredCorpus> => {
    const alignment = await alignCorpus(corpus, aligning, threads, progress);
    if (!aligning.filter) return { alignment, droppedLines: [] };
    return progress.stage('Filtering', () => Promise.resolve(filterCorpus({ corpus, alignment })));
  };
  const aligned = await fingerprint({ analysed, aligning }, [
    ...(aligning.dictionaryFiles ?? []),
    ...ALIGNMENT_INPUTS.flatMap(packageFiles),
  ]);
  const { alignment, droppedLines } = await cachedStage(cache, `${name}-alignment`, aligned, align);

  const dropped = new SkipReport();
  for (const line of droppedLines) {
    dropped.add('not a translation', corpus.fileNames[corpus.fileOfLine[line]], corpus.lineNumbers[line]);
  }
  const reasons = [...skipped.reasons, ...(made?.skipped.describe() ?? []), ...dropped.describe()];
  const total = skipped.total + (made?.skipped.total ?? 0) + dropped.total;
  return { corpus, alignment, droppedLines, skipped: { total, reasons } };
}

/** The same for both directions. */
async function fingerprintPairs(pairs: readonly Pair[], format: PairFormat): Promise<string> {
  const hash = createHash('sha256');
  for await (const { source, target, file, line } of inOrder(pairs, format))
    hash.update(JSON.stringify([source, target, basename(file), line]));
  return hash.digest('hex');
}

/** How many of the pairs in use are real, and how many synthetic, if any. */
export function countPairs({ corpus, droppedLines }: AlignedCorpus): {
  pairs: number;
  syntheticPairs?: number;
} {
  const dropped = new Set(droppedLines);
  const lines = Array.from(corpus.fileOfLine.keys()).filter((line) => !dropped.has(line));
  const syntheticPairs = lines.filter((line) => isSyntheticLine(corpus, line)).length;
  return { pairs: lines.length - syntheticPairs, ...(syntheticPairs > 0 && { syntheticPairs }) };
}

/** Puts each pair's texts in the order of `orderLanguages`. */
export async function* inOrder(
  pairs: AsyncIterable<Pair> | Iterable<Pair>,
  format: PairFormat,
): AsyncIterable<Pair> {
  const reversed = orderLanguages(format)[0] !== format.from;
  for await (const pair of pairs)
    yield reversed ? { ...pair, source: pair.target, target: pair.source } : pair;
}
