import { Example } from '../../core/examples/example.ts';
import { ByteReader } from '../../core/model/bytes.ts';
import { Key } from '../../core/model/keys.ts';
import { Layer, type CorpusLine, type LayerColumns } from '../../core/model/layer.ts';
import type { ShardAddress } from '../../core/model/model-reader.ts';
import { unpackObject } from '../../core/model/object.ts';
import { Shard } from '../../core/model/shard.ts';
import { FileSource, type StoredDirection } from '../publish/model-folder.ts';

/** A built direction's whole index, in memory. */
export class StoredLayer {
  readonly layer: Layer;
  readonly columns: LayerColumns;
  readonly #packed: Uint8Array;
  readonly #shards = new Map<string, Shard>();

  static async read({ direction: { objects }, objectFolder }: StoredDirection): Promise<StoredLayer> {
    const source = new FileSource(objectFolder);
    return new StoredLayer(await source.read(objects.core), objects.core, await source.read(objects.shards));
  }

  private constructor(core: Uint8Array, name: string, packed: Uint8Array) {
    this.layer = new Layer(core, name);
    this.columns = unpackObject<LayerColumns>('core', core, name);
    this.#packed = packed;
  }

  /** Points the reader at a key's record, if there is one. */
  find(key: Key, rank: number, reader: ByteReader): boolean {
    for (const address of this.layer.addressesOf([rank])) this.#load(address);
    return this.layer.shardOf(rank, this.#shards).find(key, reader);
  }

  /** A short one may come twice. Each overwrites the one before. */
  *examples(): Iterable<Example> {
    const [reader, key, example] = [new ByteReader(), new Key(), new Example()];
    for (let rank = 0; rank < this.layer.sourceVocabulary.size; rank++) {
      if (!this.find(key.ofExamples(rank), rank, reader)) continue;
      for (let remaining = reader.varint(); remaining > 0; remaining--) {
        reader.varint();
        example.read(reader);
        yield example;
      }
    }
  }

  *lines(): Iterable<CorpusLine> {
    const [reader, key] = [new ByteReader(), new Key()];
    for (let line = 0; this.#load(this.layer.addressOfLine(line)).find(key.ofText(line), reader); line++)
      yield this.layer.readLine(line, this.#shards);
  }

  /** The shards of the corpus' own text, as they are stored. */
  textShards(): Uint8Array[] {
    return Array.from(this.columns.textShardLines, (line) => this.#bytesOf(this.layer.addressOfLine(line)));
  }

  #load(address: ShardAddress): Shard {
    let shard = this.#shards.get(address.id);
    if (!shard) this.#shards.set(address.id, (shard = new Shard(this.#bytesOf(address), address.id)));
    return shard;
  }

  #bytesOf({ offset, length }: ShardAddress): Uint8Array {
    return this.#packed.slice(offset, offset + length);
  }
}
