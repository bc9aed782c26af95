import { bucketOf, sortIntoBuckets } from './buckets.ts';
import { ByteWriter, type ByteReader } from './bytes.ts';
import type { Key } from './keys.ts';
import { packObject, unpackObject } from './object.ts';

interface Columns {
  bucketStarts: Uint32Array;
  checks: Int32Array;
  recordStarts: Uint32Array;
  records: Uint8Array;
}

/** Keyed records on their way into shards. Entry i is `records` from `starts[i]` to `starts[i + 1]`. */
export interface ShardEntries {
  hashes: Int32Array;
  checks: Int32Array;
  starts: Uint32Array;
  records: Uint8Array;
}

/** What a shard spends on an entry besides its record. */
export const ENTRY_OVERHEAD_BYTES = 10;

/** A hash table from keys to byte records, read in place. */
export class Shard {
  readonly #bucketStarts: Uint32Array;
  readonly #checks: Int32Array;
  readonly #recordStarts: Uint32Array;
  readonly #records: Uint8Array;

  static pack(entries: ShardEntries, chosen: Uint32Array): Uint8Array {
    const { starts, order } = sortIntoBuckets(chosen.length, (i) => entries.hashes[chosen[i]]);
    const checks = new Int32Array(chosen.length);
    const recordStarts = new Uint32Array(chosen.length);
    const writer = new ByteWriter();
    for (let i = 0; i < order.length; i++) {
      const entry = chosen[order[i]];
      checks[i] = entries.checks[entry];
      recordStarts[i] = writer.length;
      writer.append(entries.records, entries.starts[entry], entries.starts[entry + 1]);
    }
    const columns: Columns = { bucketStarts: starts, checks, recordStarts, records: writer.finish() };
    return packObject('shard', columns);
  }

  constructor(bytes: Uint8Array, name: string) {
    const columns = unpackObject<Columns>('shard', bytes, name);
    this.#bucketStarts = columns.bucketStarts;
    this.#checks = columns.checks;
    this.#recordStarts = columns.recordStarts;
    this.#records = columns.records;
  }

  /** Points the reader at the key's record, if there is one. */
  find(key: Key, reader: ByteReader): boolean {
    const bucket = bucketOf(key.hash, this.#bucketStarts.length - 1);
    const end = this.#bucketStarts[bucket + 1];
    for (let entry = this.#bucketStarts[bucket]; entry < end; entry++) {
      if (this.#checks[entry] === key.check) {
        reader.seek(this.#records, this.#recordStarts[entry]);
        return true;
      }
    }
    return false;
  }
}
