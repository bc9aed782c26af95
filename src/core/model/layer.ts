import { hashText } from '../hash.ts';
import { NameRecogniser } from '../names/recogniser.ts';
import type { Predictors } from '../predict/predictors.ts';
import { openSourceModels, type SourceColumns, type SourceModels } from '../source/source-models.ts';
import { ByteReader } from './bytes.ts';
import { Key } from './keys.ts';
import type { LoadedShards, ShardAddress } from './model-reader.ts';
import { packObject, unpackObject } from './object.ts';
import { Shard } from './shard.ts';
import { UNKNOWN_WORD, Vocabulary } from './vocabulary.ts';
import { WordVectors } from './word-vectors.ts';

/** Words that the corpus lacks share this many ranks after the vocabulary, for their dictionary entries. */
export const SPARE_RANKS = 4096;
/** The shard number of words whose entries are in the core, or that have none. */
export const RESIDENT = -1;

export interface LayerColumns extends SourceColumns {
  /** The object that packs the shards end to end. */
  shardObject: string;
  shardStarts: Uint32Array;
  shardOfRank: Int32Array;
  /** The last shards hold the corpus' own text; these are their first lines. */
  textShardLines: Uint32Array;
  corpusNames: string[];
  // Objects within the object.
  sourceVocabulary: Uint8Array;
  targetVocabulary: Uint8Array;
  residentShard: Uint8Array;
  wordVectors: Int8Array;
  predictors?: Uint8Array;
  /** Absent from a model built without names, and empty if capitals show them. */
  nameRecogniser?: Uint8Array;
  /** Set if its rules were joined from two directions through a pivot language. Its corpus is the first one's. */
  isTriangulated?: true;
}

/** A corpus line as it was given. */
export interface CorpusLine {
  source: string;
  target: string;
  corpus: string;
}

export function rankOf(vocabulary: Vocabulary, word: string): number {
  const id = vocabulary.idOf(word);
  return id === UNKNOWN_WORD ? vocabulary.size + (hashText(word) & (SPARE_RANKS - 1)) : id;
}

/** The core of one body of examples: its words, the commonest words' rules, and the way to the rest. */
export class Layer {
  readonly sourceVocabulary: Vocabulary;
  readonly targetVocabulary: Vocabulary;
  readonly wordVectors: WordVectors;
  readonly predictors: Predictors;
  readonly sourceModels: SourceModels;
  readonly hasNames: boolean;
  readonly isTriangulated: boolean;
  readonly nameRecogniser: NameRecogniser | undefined;
  readonly #residentShard: Shard;
  readonly #columns: LayerColumns;
  readonly #addresses: ShardAddress[] = [];

  static pack(columns: LayerColumns): Uint8Array {
    return packObject('core', columns);
  }

  constructor(bytes: Uint8Array, name: string) {
    this.#columns = unpackObject<LayerColumns>('core', bytes, name);
    this.sourceVocabulary = new Vocabulary(this.#columns.sourceVocabulary, name);
    this.targetVocabulary = new Vocabulary(this.#columns.targetVocabulary, name);
    this.wordVectors = new WordVectors(this.#columns.wordVectors);
    const { predictors } = this.#columns;
    this.predictors = predictors ? unpackObject<Predictors>('set of predictors', predictors, name) : {};
    this.sourceModels = openSourceModels(this.#columns, name);
    const { nameRecogniser } = this.#columns;
    this.hasNames = nameRecogniser !== undefined;
    this.nameRecogniser = nameRecogniser?.length ? new NameRecogniser(nameRecogniser, name) : undefined;
    this.isTriangulated = this.#columns.isTriangulated ?? false;
    this.#residentShard = new Shard(this.#columns.residentShard, name);
  }

  /** The shards that must be loaded to see everything filed under these ranks. */
  addressesOf(ranks: Iterable<number>): ShardAddress[] {
    const addresses: ShardAddress[] = [];
    for (const rank of ranks) {
      const shard = this.#columns.shardOfRank[rank];
      if (shard !== RESIDENT) addresses.push(this.#address(shard));
    }
    return addresses;
  }

  shardOf(rank: number, loaded: LoadedShards): Shard {
    const shard = this.#columns.shardOfRank[rank];
    return shard === RESIDENT ? this.#residentShard : loaded.get(this.#address(shard).id)!;
  }

  addressOfLine(line: number): ShardAddress {
    const { shardStarts, textShardLines } = this.#columns;
    const firstTextShard = shardStarts.length - 1 - textShardLines.length;
    return this.#address(firstTextShard + textShardLines.findLastIndex((first) => first <= line));
  }

  readLine(line: number, loaded: LoadedShards): CorpusLine {
    const reader = new ByteReader();
    loaded.get(this.addressOfLine(line).id)!.find(new Key().ofText(line), reader);
    return {
      corpus: this.#columns.corpusNames[reader.varint()],
      source: reader.text(),
      target: reader.text(),
    };
  }

  #address(shard: number): ShardAddress {
    const { shardObject, shardStarts } = this.#columns;
    return (this.#addresses[shard] ??= {
      id: `shard ${shard} of ${shardObject}`,
      object: shardObject,
      offset: shardStarts[shard],
      length: shardStarts[shard + 1] - shardStarts[shard],
    });
  }
}
