import { hashWords } from '../../core/model/keys.ts';
import { Layer, SPARE_RANKS } from '../../core/model/layer.ts';
import type { Direction } from '../../core/model/manifest.ts';
import { Vocabulary } from '../../core/model/vocabulary.ts';
import { splitSentences } from '../../core/text/sentences.ts';
import { analyserBytes } from '../analysers.ts';
import { Growing } from '../columns.ts';
import { piecesOf, sidesFrom, type AlignedCorpus, type Corpus, type CorpusSide } from '../corpus/corpus.ts';
import type { Advance } from '../progress.ts';
import type { Threads } from '../threads.ts';
import { compileExactMatches, compileTexts } from './compile-lines.ts';
import { directCorpus, type DirectedSide } from './directed-corpus.ts';
import { EntryWriter } from './filed-entries.ts';
import type { Sentences } from './kneser-ney.ts';
import { packShards } from './pack-shards.ts';

/** Stores an object and returns its name. */
export type SaveObject = (kind: string, parts: readonly Uint8Array[]) => Promise<string>;

export interface CompileSettings {
  from: string;
  dictionary: boolean;
}

/** What the analyser, language model, vocabularies and resident rules of a direction come to together. */
const CORE_BYTES = 9.8e6;
const FEWEST_RESIDENT_BYTES = 2e6;
const SHARD_BYTES = 72 * 1024;
const TEXT_SHARD_BYTES = 32 * 1024;

/** Compiles an aligned corpus into the objects of one direction. */
export async function compileDirection(
  aligned: AlignedCorpus,
  { from, dictionary }: CompileSettings,
  save: SaveObject,
  threads: Threads,
  advance: Advance,
): Promise<Direction['objects']> {
  const [source, target] = sidesFrom(aligned.corpus, from);
  const corpus = directCorpus(aligned, from);
  let done = 0;
  const step = <T>(share: number, work: Promise<T>): Promise<T> =>
    work.finally(() => advance((done += share)));

  const { starts, words, vocabulary } = corpus.source;
  const [languageModel, wordVectors, examples] = await Promise.all([
    step(0.1, threads.run('buildLanguageModel', listSentences(aligned.corpus, target, corpus.target))),
    step(0.05, threads.run('buildWordVectors', { starts, words, vocabularySize: vocabulary.length })),
    step(0.05, threads.run('compileExamples', corpus)),
  ]);
  const rules = (['treelets', 'phrases'] as const).map((family) =>
    step(0.35, threads.run('compileRules', { corpus, family, languageModel, dictionary })),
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
  for (const filed of await Promise.all(rules)) entries.append(filed);

  const analyser = analyserBytes(from);
  const [sourceVocabulary, targetVocabulary] = [corpus.source, corpus.target].map((side) =>
    Vocabulary.pack(side.vocabulary, side.kinds),
  );
  const rankCount = vocabulary.length + SPARE_RANKS;
  const fixedBytes = [analyser, languageModel, sourceVocabulary, targetVocabulary, wordVectors].reduce(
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
  });
  return {
    analyser: await save('analyser', [analyser]),
    languageModel: await save('language-model', [languageModel]),
    core: await save('core', [core]),
    shards: shardObject,
  };
}

/** The target side's sentences as the language model hashes their words. */
function listSentences(corpus: Corpus, side: CorpusSide, cased: DirectedSide): Sentences {
  const { hashes } = hashWords(cased.vocabulary);
  const starts = new Growing(Uint32Array);
  const words = new Growing(Int32Array);
  starts.push(0);
  corpus.heldOut.forEach((isHeldOut, line) => {
    if (isHeldOut) return;
    let token = side.starts[corpus.lineStarts[line]];
    for (const { length } of splitSentences(
      piecesOf(side, corpus.lineStarts[line], corpus.lineStarts[line + 1]),
    )) {
      for (const end = token + length; token < end; token++) words.push(hashes[cased.words[token]]);
      starts.push(words.length);
    }
  });
  return { starts: starts.finish(), words: words.finish() };
}
