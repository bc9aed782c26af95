import { UNTUNED } from '../core/decode/features/features.ts';
import { InputError } from '../core/errors.ts';
import { getLanguage } from '../core/lang/index.ts';
import type { Direction } from '../core/model/manifest.ts';
import { compileDirection, type CompileSettings } from './compile/compile-direction.ts';
import { LONGEST_ENTRY } from './compile/dictionary-rules.ts';
import { FEWEST_DEV_PAIRS, listHeldOut } from './corpus/dev-pairs.ts';
import { onOneLine } from './corpus/line-breaks.ts';
import {
  listCorpusFiles,
  listPairFiles,
  readPairs,
  SkipReport,
  type PairFormat,
} from './corpus/read-pairs.ts';
import { listCredits } from './credits.ts';
import { checkWordLists } from './dictionary/dictionaries.ts';
import { evaluate } from './evaluate/evaluate.ts';
import { changesOf, silence, withChanges, type MethodChoice } from './methods.ts';
import { addNetworks } from './neural/add-networks.ts';
import { countPairs, prepareCorpus, type CorpusSettings } from './prepare-corpus.ts';
import { Pivot } from './pivot/pivot.ts';
import type { Progress } from './progress.ts';
import { cachePathOf, findManifest } from './publish/model-folder.ts';
import { Staging } from './publish/staging.ts';
import { tuneGranularity } from './source/tune-granularity.ts';
import type { SyntheticCorpus } from './synthetic/synthetic-pairs.ts';
import type { Threads } from './threads.ts';
import type { DevPair } from './tune/candidate-lists.ts';
import { tuneDirection } from './tune/tune-direction.ts';
import { USUAL_TUNING, withoutExactMatches } from './tune/tune.ts';

export interface BuildOptions extends PairFormat, MethodChoice {
  /** Files or folders. */
  train: readonly string[];
  dev?: readonly string[];
  syntheticCorpus?: SyntheticCorpus;
  /** A language that the model has both legs through, to triangulate rules from and to select against. */
  via?: string;
  /** Files or folders of text in the target language, for the language model. */
  monolingual?: readonly string[];
  /** Word lists. */
  dictionary?: readonly string[];
  /** Trains networks for the best effort, each on at most so many million words. */
  neural?: number;
  model: string;
  /** Weights to use as they are, instead of tuning. */
  weights?: Direction['weights'];
  credits?: readonly string[];
  /** The segmenter's bias, instead of tuning it. */
  granularity?: number;
  hasPublicCorpus?: boolean;
}

export interface BuildReport {
  version: string;
  pairs: number;
  syntheticPairs?: number;
  skipped: number;
  devPairs: number;
  /** At the default effort, if the build tuned. */
  devBleu?: number;
  /** With networks: at the best effort, and of the best choice from the lists that they rerank. */
  bestDevBleu?: number;
  oracleDevBleu?: number;
}

/** Adds one direction to a model folder, or replaces it. The folder's model is unchanged until that is done. */
export async function buildDirection(
  options: BuildOptions,
  threads: Threads,
  progress: Progress,
): Promise<BuildReport> {
  const { from, to, columns, model } = options;
  if (getLanguage(from) === getLanguage(to)) throw new InputError(`--from and --to are both ${from}`);
  // A manifest that cannot be added to should stop the build now, not at its end.
  await findManifest(model);
  const pivot = options.via
    ? await Pivot.open({ from, via: options.via, to, model }, threads, progress)
    : undefined;
  const changes = changesOf(options);
  const settings: CorpusSettings = {
    from,
    to,
    columns,
    encoding: options.encoding,
    files: await listPairFiles(options.train, options),
    syntheticCorpus: options.syntheticCorpus,
    dev: options.dev ? await readAllPairs(options.dev, options, progress) : [],
    holdOut: !options.dev && !options.weights,
    splitting: 'sentences',
    dictionary: true,
    dictionaryFiles: await checkWordLists(options.dictionary ?? [], options, progress),
    corpusDictionary: true,
    names: true,
    filter: true,
    stages: 3,
    ...changes.corpus,
  };
  if (settings.segmentation?.granularity !== undefined) {
    const tryBuilding = async (granularity: number, folder: string): Promise<number | undefined> => {
      const trial = {
        ...options,
        granularity,
        model: folder,
        weights: undefined,
        via: undefined,
        neural: undefined,
      };
      return (await buildDirection(trial, threads, progress)).devBleu;
    };
    settings.segmentation = { granularity: options.granularity ?? (await tuneGranularity(tryBuilding)) };
  }
  const monolingual = options.monolingual ? await listCorpusFiles(options.monolingual) : [];
  const prepared = await prepareCorpus(settings, model, threads, progress);
  for (const reason of prepared.skipped.reasons) progress.say(`Skipped: ${reason}`);
  const { pairs, ...synthetic } = countPairs(prepared);
  if (pairs === 0) throw new InputError('no usable pairs: every one is also in the dev set');

  const allDev = options.dev ? settings.dev : listHeldOut(prepared.corpus, from);
  const dev = pivot?.unseen(allDev) ?? allDev;
  const { ignored } = changes;
  const compiling: CompileSettings = {
    ...settings,
    dev,
    monolingual,
    ignored,
    interpolation: true,
    corpusWeights: true,
    dependencyPaths: true,
    ...changes.compile,
  };
  const staging = await Staging.create(model, from, to);
  try {
    if (pivot) monolingual.push(await pivot.writeTargetText(staging));
    const objects = await progress.stage('Compiling', (advance) =>
      compileDirection(prepared, compiling, staging.save, threads, advance),
    );
    const direction: Direction = {
      from,
      to,
      objects,
      weights: withChanges(options.weights ?? UNTUNED, silence(ignored)),
      search: { ...changes.search, ...(options.dictionary && { longestPhrase: LONGEST_ENTRY }) },
      pairs,
      credits: listCredits([from, to], options.credits),
      hasPublicCorpus: options.hasPublicCorpus,
    };
    await pivot?.addTo(direction, staging);
    const staged = { direction, objectFolder: staging.objectFolder };

    const canTune = !options.weights && dev.length >= FEWEST_DEV_PAIRS;
    const tuning = canTune ? { ...USUAL_TUNING, pairs: dev, ignored, ...changes.tuning } : undefined;
    let devBleu: number | undefined;
    if (tuning) {
      direction.weights = await tuneDirection(staged, tuning, threads, progress);
      devBleu = (await evaluate(withoutExactMatches(staged), dev, 'default', threads)).scores.bleu;
    } else if (!options.weights) {
      progress.say(
        `Not tuned: that needs a dev set of ${FEWEST_DEV_PAIRS} pairs, or ten times as many to train on`,
      );
    }
    const training = { ...compiling, tuning, words: 1e6 * (options.neural ?? 0), cache: cachePathOf(model) };
    const neural = options.neural
      ? await addNetworks(direction, prepared, training, staging, threads, progress)
      : {};
    if (tuning) direction.selection = await pivot?.selectionFor(direction, staging, dev);
    const { version } = await staging.publish(direction);
    return {
      version,
      pairs,
      ...synthetic,
      skipped: prepared.skipped.total,
      devPairs: dev.length,
      devBleu,
      ...neural,
    };
  } finally {
    await staging.discard();
  }
}

/** For dev and test sets, which are small. */
export async function readAllPairs(
  paths: readonly string[],
  format: PairFormat,
  progress: Progress,
): Promise<DevPair[]> {
  const skipped = new SkipReport();
  const pairs = await Array.fromAsync(readPairs(await listPairFiles(paths, format), format, skipped));
  for (const reason of skipped.describe()) progress.say(`Skipped: ${reason}`);
  return pairs.map(({ source, target, file }) => ({
    source: onOneLine(source),
    target: onOneLine(target),
    file,
  }));
}
