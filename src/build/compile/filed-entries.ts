import { ByteWriter } from '../../core/model/bytes.ts';
import type { Key } from '../../core/model/keys.ts';
import type { ShardEntries } from '../../core/model/shard.ts';
import { Growing } from '../columns.ts';

/** Shard entries, each with the rank of the word that it is filed under. */
export interface FiledEntries extends ShardEntries {
  ranks: Int32Array;
}

export class EntryWriter {
  /** An entry's record is what is written here before `file` is called. */
  readonly records = new ByteWriter();
  readonly #hashes = new Growing(Int32Array);
  readonly #checks = new Growing(Int32Array);
  readonly #ranks = new Growing(Int32Array);
  readonly #starts = new Growing(Uint32Array);

  constructor() {
    this.#starts.push(0);
  }

  file({ hash, check }: Pick<Key, 'hash' | 'check'>, rank: number): void {
    this.#hashes.push(hash);
    this.#checks.push(check);
    this.#ranks.push(rank);
    this.#starts.push(this.records.length);
  }

  append({ hashes, checks, ranks, starts, records }: FiledEntries): void {
    for (let entry = 0; entry < ranks.length; entry++) {
      this.records.append(records, starts[entry], starts[entry + 1]);
      this.file({ hash: hashes[entry], check: checks[entry] }, ranks[entry]);
    }
  }

  finish(): FiledEntries {
    return {
      hashes: this.#hashes.finish(),
      checks: this.#checks.finish(),
      ranks: this.#ranks.finish(),
      starts: this.#starts.finish(),
      records: this.records.finish(),
    };
  }
}
