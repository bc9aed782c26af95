// A model of a memory alone, which leaves the dictionary, the names and all else that it lacks to the general one.
import { UNTUNED } from '../../core/decode/features/features.ts';
import type { Segment } from '../../core/learn/segment-store.ts';
import { Layer } from '../../core/model/layer.ts';
import type { Direction } from '../../core/model/manifest.ts';
import { unpackObject } from '../../core/model/object.ts';
import { UNKNOWN_WORD } from '../../core/model/vocabulary.ts';
import { ANALYSER_KIND, type Segmentation } from '../../core/syntax/analyser.ts';
import { alignCorpus } from '../align/align-corpus.ts';
import { compileDirection, type SaveObject } from '../compile/compile-direction.ts';
import { analyseCorpus, tokeniseCorpus } from '../corpus/analyse-corpus.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { dropMatching, FEWEST_DEV_PAIRS, holdOutLines, listHeldOut } from '../corpus/dev-pairs.ts';
import { MAX_CHARACTERS, SkipReport, type Pair } from '../corpus/read-pairs.ts';
import { changesOf, silence, withChanges } from '../methods.ts';
import { inOrder, orderLanguages } from '../prepare-corpus.ts';
import type { Progress } from '../progress.ts';
import { FileSource, readerOf, type StoredDirection } from '../publish/model-folder.ts';
import type { Threads } from '../threads.ts';
import type { DevPair } from '../tune/candidate-lists.ts';
import { tuneDirection } from '../tune/tune-direction.ts';
import { USUAL_TUNING } from '../tune/tune.ts';

export interface LayerTask {
  pairs: readonly Segment[];
  /** Without them, some of the pairs are held out to tune on. */
  dev: readonly DevPair[] | undefined;
  tune: boolean;
  /** In the folder that `save` writes to. */
  base: StoredDirection;
  save: SaveObject;
}

/** Each word that the general model translates costs a little, and memories are terser than talk. */
const STARTING_WEIGHTS = {
  fast: { ...UNTUNED.fast, upperLayer: -2, words: 1.3 },
  default: { ...UNTUNED.default, upperLayer: -2, words: 1.65 },
};
/** A smaller memory gains less from tuning than it loses by holding pairs out. */
const FEWEST_PAIRS_TO_TUNE = 2500;
const TUNING_ROUNDS = 2;

export async function trainLayer(
  task: LayerTask,
  threads: Threads,
  progress: Progress,
): Promise<{ layer: Direction; devPairs: number }> {
  const { direction: base, objectFolder } = task.base;
  const { from, to } = base;
  const tunes = task.tune && task.pairs.length >= FEWEST_PAIRS_TO_TUNE;
  const corpus = await analyse(task, threads, progress);
  if (tunes && !task.dev) holdOutLines(corpus);
  const aligning = { dictionary: true, corpusDictionary: true, stages: 3 } as const;
  const alignment = await alignCorpus(corpus, aligning, threads, progress);

  const dev = task.dev ?? listHeldOut(corpus, from);
  const { ignored } = changesOf({});
  const compiling = {
    ...{ from, dev, ignored, monolingual: [], dictionary: false, corpusDictionary: true },
    ...{ interpolation: true, corpusWeights: true, dependencyPaths: true },
  };
  const objects = await progress.stage('Compiling', (advance) =>
    compileDirection({ corpus, alignment }, compiling, task.save, threads, advance),
  );
  const layer: Direction = {
    from,
    to,
    objects: { ...objects, analyser: base.objects.analyser, baseCore: base.objects.core },
    weights: withChanges(STARTING_WEIGHTS, silence(ignored)),
    search: base.search,
    pairs: task.pairs.length,
    credits: [],
  };
  if (!tunes || dev.length < FEWEST_DEV_PAIRS) return { layer, devPairs: 0 };
  const tuning = { ...USUAL_TUNING, rounds: TUNING_ROUNDS, pairs: dev, ignored };
  layer.weights = await tuneDirection({ direction: layer, objectFolder }, tuning, threads, progress);
  return { layer, devPairs: dev.length };
}

/** Cuts the memory as input will be cut, which keeps every word whole that either layer knows. */
async function analyse(
  { pairs, dev, base }: LayerTask,
  threads: Threads,
  progress: Progress,
): Promise<Corpus> {
  const { direction, objectFolder } = base;
  const reader = readerOf(objectFolder);
  const { analyser } = direction.objects;
  const { granularity, maxMatch } = unpackObject<Segmentation>(
    ANALYSER_KIND,
    await new FileSource(objectFolder).read(analyser),
    analyser,
  );
  const segmentation = { granularity, maxMatch };
  const { sourceVocabulary, targetVocabulary } = await reader.object(direction.objects.core, Layer);
  const listed = pairs.map(({ text, translation, corpus }, line): Pair => ({
    source: text,
    target: translation,
    file: corpus!,
    line,
  }));
  const short = listed.filter(
    ({ source, target }) => Math.max(source.length, target.length) <= MAX_CHARACTERS,
  );
  const kept = inOrder(dropMatching(short, dev ?? [], new SkipReport()), direction);
  const cutting = { segmentation, entities: direction.search.entities };
  const tokenised = await progress.stage('Reading', (advance) =>
    tokeniseCorpus(
      kept,
      orderLanguages(direction),
      threads,
      (lines) => advance(lines / pairs.length),
      cutting,
    ),
  );
  for (const side of tokenised.sides) {
    const vocabulary = side.language === direction.from ? sourceVocabulary : targetVocabulary;
    side.isKnown = (word) => vocabulary.idOf(word) !== UNKNOWN_WORD;
  }
  return analyseCorpus(tokenised, 'sentences', threads, progress);
}
