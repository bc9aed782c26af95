import { Layer, SPARE_RANKS } from '../../core/model/layer.ts';
import type { Direction } from '../../core/model/manifest.ts';
import { packObject } from '../../core/model/object.ts';
import { Vocabulary } from '../../core/model/vocabulary.ts';
import { VIEW_NAMES } from '../../core/rescore/views.ts';
import { analyserBytes } from '../analysers.ts';
import { sidesFrom, type AlignedCorpus } from '../corpus/corpus.ts';
import { withNameTag } from '../names/compile-names.ts';
import { recogniserBytes } from '../names/stored-recogniser.ts';
import { trainPredictors, type PredictorSettings } from '../predict/train-predictors.ts';
import type { Advance } from '../progress.ts';
import { compileSourceModels, type SourceSettings } from '../source/compile-source-models.ts';
import type { Threads } from '../threads.ts';
import { compileLanguageModel, type LanguageModelSettings } from './compile-language-model.ts';
import { compileExactMatches, compileTexts } from './compile-lines.ts';
import type { WordSettings } from './compile-rules.ts';
import { directCorpus } from './directed-corpus.ts';
import type { RuleFamily } from './extract-rules.ts';
import { EntryWriter, type FiledEntries } from './filed-entries.ts';
import { packShards, saveShards, SHARD_BYTES, type SaveObject } from './pack-shards.ts';

export type { SaveObject };

export interface CompileSettings
  extends SourceSettings, LanguageModelSettings, PredictorSettings, WordSettings {
  nameTags?: boolean;
  /** Whether the files that are most like the dev set count most for rules and predictors. */
  corpusWeights: boolean;
}

/** What the analyser, language model, vocabularies and resident rules of a direction come to together. */
const CORE_BYTES = 9.8e6;
const FEWEST_RESIDENT_BYTES = 1.5e6;
/** Beyond this, counting both families of rules at once takes too much memory. */
const MOST_TOKENS_SIDE_BY_SIDE = 3e6;
const TEXT_SHARD_BYTES = 32 * 1024;

/** Compiles an aligned corpus into the objects of one direction. */
export async function compileDirection(
  aligned: AlignedCorpus,
  settings: CompileSettings,
  save: SaveObject,
  threads: Threads,
  advance: Advance,
): Promise<Direction['objects']> {
  const { from, dictionary, dictionaryFiles, encoding, corpusDictionary, names, ignored } = settings;
  const [source, target] = sidesFrom(aligned.corpus, from);
  const corpus = directCorpus(aligned, from, settings.recaser);
  let done = 0;
  const step = <T>(share: number, work: Promise<T>): Promise<T> =>
    work.finally(() => advance((done += share)));

  const { starts, words, vocabulary } = corpus.source;
  const views = VIEW_NAMES.filter((name) => !ignored.includes(name));
  const modelled = settings.nameTags ? withNameTag(corpus.target) : corpus.target;
  const [{ bytes: languageModel, relevance }, wordVectors, examples] = await Promise.all([
    step(0.1, compileLanguageModel(aligned.corpus, modelled, settings, threads)),
    step(0.05, threads.run('buildWordVectors', { starts, words, vocabularySize: vocabulary.length })),
    step(0.05, threads.run('compileExamples', corpus)),
  ]);
  // The square root tempers what a small dev set says.
  if (settings.corpusWeights) corpus.weights = relevance.map(Math.sqrt);
  const rescorer = views.length > 0 ? threads.run('compileRescoring', { corpus, views }) : undefined;
  const predicting = step(0.3, trainPredictors(corpus, settings, threads));
  const sourceOrientations = !ignored.includes('leftMonotone');
  const ruleTask = {
    corpus,
    languageModel,
    dictionary,
    dictionaryFiles,
    encoding,
    corpusDictionary,
    names,
    sourceOrientations,
  };
  const compileRules = (family: RuleFamily): Promise<FiledEntries> =>
    step(0.2, threads.run('compileRules', { ...ruleTask, family }));
  const treelets = compileRules('treelets');
  const rules = [
    treelets,
    words.length > MOST_TOKENS_SIDE_BY_SIDE
      ? treelets.then(() => compileRules('phrases'))
      : compileRules('phrases'),
  ];
  const entries = new EntryWriter();
  entries.append(examples);
  entries.append(compileExactMatches(aligned, source, target));
  const texts = packShards(
    compileTexts(aligned.corpus, source, target),
    source.lines.length,
    0,
    TEXT_SHARD_BYTES,
  );
  const sourceColumns = await compileSourceModels(aligned, settings);
  const [filedRules, trained, rescoring] = await Promise.all([Promise.all(rules), predicting, rescorer]);
  for (const filed of filedRules) entries.append(filed);
  const predictors = packObject('set of predictors', trained);

  const analyser = analyserBytes(from, source.segmentation);
  const [sourceVocabulary, targetVocabulary] = [corpus.source, corpus.target].map((side) =>
    Vocabulary.pack(side.vocabulary, side.kinds),
  );
  const rankCount = vocabulary.length + SPARE_RANKS;
  const nameRecogniser = names ? recogniserBytes(from) : undefined;
  const parts = [
    analyser,
    languageModel,
    rescoring,
    sourceVocabulary,
    targetVocabulary,
    wordVectors,
    predictors,
    nameRecogniser,
  ];
  const fixedBytes = [...parts, ...Object.values(sourceColumns)].reduce(
    (bytes, part) => bytes + (part?.length ?? 0),
    rankCount * Int32Array.BYTES_PER_ELEMENT,
  );
  const index = packShards(
    entries.finish(),
    rankCount,
    Math.max(FEWEST_RESIDENT_BYTES, CORE_BYTES - fixedBytes),
    SHARD_BYTES,
  );

  const stored = await saveShards([...index.shards, ...texts.shards], save);
  const core = Layer.pack({
    ...stored,
    shardOfRank: index.shardOfRank,
    textShardLines: texts.firstRanks,
    corpusNames: aligned.corpus.fileNames,
    sourceVocabulary,
    targetVocabulary,
    residentShard: index.resident,
    wordVectors,
    predictors,
    ...sourceColumns,
    ...(nameRecogniser && { nameRecogniser }),
  });
  return {
    analyser: await save('analyser', [analyser]),
    languageModel: await save('language-model', [languageModel]),
    core: await save('core', [core]),
    shards: stored.shardObject,
    ...(rescoring && { rescoring: await save('rescoring', [rescoring]) }),
  };
}
