import type { FeatureName } from '../../core/decode/features/features.ts';
import { Layer, SPARE_RANKS } from '../../core/model/layer.ts';
import type { Direction } from '../../core/model/manifest.ts';
import { packObject } from '../../core/model/object.ts';
import { Vocabulary } from '../../core/model/vocabulary.ts';
import { analyserBytes } from '../analysers.ts';
import { sidesFrom, type AlignedCorpus } from '../corpus/corpus.ts';
import type { Advance } from '../progress.ts';
import type { Threads } from '../threads.ts';
import type { DevPair } from '../tune/candidate-lists.ts';
import { compileExactMatches, compileTexts } from './compile-lines.ts';
import { directCorpus, groupFiles } from './directed-corpus.ts';
import { EntryWriter } from './filed-entries.ts';
import { packShards } from './pack-shards.ts';
import { listCorpusSentences, readSentences } from './target-text.ts';

/** Stores an object and returns its name. */
export type SaveObject = (kind: string, parts: readonly Uint8Array[]) => Promise<string>;

export interface CompileSettings {
  from: string;
  dictionary: boolean;
  dev: readonly DevPair[];
  ignored: readonly FeatureName[];
  /** Whether each file gets a language model of its own, and they are interpolated to suit the dev set. */
  interpolation: boolean;
  /** Whether the files that are most like the dev set count most for rules and predictors. */
  corpusWeights: boolean;
  dependencyPaths: boolean;
}

/** What the analyser, language model, vocabularies and resident rules of a direction come to together. */
const CORE_BYTES = 9.8e6;
const FEWEST_RESIDENT_BYTES = 2e6;
const MOST_TEXTS = 24;
const SHARD_BYTES = 72 * 1024;
const TEXT_SHARD_BYTES = 32 * 1024;

/** Compiles an aligned corpus into the objects of one direction. */
export async function compileDirection(
  aligned: AlignedCorpus,
  settings: CompileSettings,
  save: SaveObject,
  threads: Threads,
  advance: Advance,
): Promise<Direction['objects']> {
  const { from, dictionary, ignored, dependencyPaths } = settings;
  const [source, target] = sidesFrom(aligned.corpus, from);
  const corpus = directCorpus(aligned, from);
  let done = 0;
  const step = <T>(share: number, work: Promise<T>): Promise<T> =>
    work.finally(() => advance((done += share)));

  const { starts, words, vocabulary } = corpus.source;
  const groupOfFile = groupFiles(aligned.corpus, MOST_TEXTS);
  const devText = readSentences(settings.dev.map((pair) => pair.target), corpus.target);
  const corpusTexts = listCorpusSentences(aligned.corpus, target, corpus.target, groupOfFile);
  const [{ bytes: languageModel, relevance }, wordVectors, examples] = await Promise.all([
    step(0.1, threads.run('buildLanguageModel', { texts: corpusTexts, dev: settings.interpolation ? devText : undefined })),
    step(0.05, threads.run('buildWordVectors', { starts, words, vocabularySize: vocabulary.length })),
    step(0.05, threads.run('compileExamples', corpus)),
  ]);
  console.log(relevance.map((r,i)=>aligned.corpus.fileNames[groupOfFile.indexOf(i)].slice(0,12)+' '+r.toFixed(2)).join(', '), languageModel.length);
  if (settings.corpusWeights) {
    const { lineOfSegment, fileOfLine } = aligned.corpus;
    corpus.weights = Float32Array.from(lineOfSegment, (line) => relevance[groupOfFile[fileOfLine[line]]] ** Number(process.env.CW ?? 0.5));
  }
  const predicting = (['words', 'order'] as const).map((part) => step(0.15, threads.run('trainPredictors', { corpus, ignored, dependencyPaths, part })));
  const rules = (['treelets', 'phrases'] as const).map((family) =>
    step(0.2, threads.run('compileRules', { corpus, family, languageModel, dictionary, sourceOrientations: !ignored.includes('leftMonotone') })),
  );
  const entries = new EntryWriter();
  entries.append(examples);
  entries.append(compileExactMatches(aligned, source, target));
  const texts = packShards(
    compileTexts(aligned.corpus, source, target),
    source.lines.length,
    0,
    TEXT_SHARD_BYTES,
  );
  const [filedRules, predictorParts] = await Promise.all([Promise.all(rules), Promise.all(predicting)]);
  for (const filed of filedRules) entries.append(filed);
  const predictors = packObject('set of predictors', Object.assign({}, ...predictorParts) as object);

  const analyser = analyserBytes(from);
  const [sourceVocabulary, targetVocabulary] = [corpus.source, corpus.target].map((side) =>
    Vocabulary.pack(side.vocabulary, side.kinds),
  );
  const rankCount = vocabulary.length + SPARE_RANKS;
  const fixedBytes = [analyser, languageModel, sourceVocabulary, targetVocabulary, wordVectors, predictors].reduce(
    (bytes, part) => bytes + part.length,
    rankCount * Int32Array.BYTES_PER_ELEMENT,
  );
  const index = packShards(
    entries.finish(),
    rankCount,
    Math.max(FEWEST_RESIDENT_BYTES, CORE_BYTES - fixedBytes),
    SHARD_BYTES,
  );

  const shards = [...index.shards, ...texts.shards];
  const shardObject = await save('shards', shards);
  let offset = 0;
  const core = Layer.pack({
    shardObject,
    shardStarts: Uint32Array.of(0, ...shards.map((shard) => (offset += shard.length))),
    shardOfRank: index.shardOfRank,
    textShardLines: texts.firstRanks,
    corpusNames: aligned.corpus.fileNames,
    sourceVocabulary,
    targetVocabulary,
    residentShard: index.resident,
    wordVectors,
    predictors,
  });
  return {
    analyser: await save('analyser', [analyser]),
    languageModel: await save('language-model', [languageModel]),
    core: await save('core', [core]),
    shards: shardObject,
  };
}
