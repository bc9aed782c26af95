import { hashText } from '../hash.ts';
import { bucketOf, sortIntoBuckets } from './buckets.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { packObject, unpackObject } from './object.ts';

interface Columns {
  spellings: Uint8Array;
  spellingStarts: Uint32Array;
  hashes: Int32Array;
  kinds: Uint8Array;
  bucketStarts: Uint32Array;
  bucketWords: Uint32Array;
}

export const UNKNOWN_WORD = -1;

/** Words numbered from the commonest down, so that a word's id is its frequency rank. */
export class Vocabulary {
  readonly size: number;
  readonly hashes: Int32Array;
  /** Each word's `WordKind` bits. */
  readonly kinds: Uint8Array;
  readonly #columns: Columns;
  readonly #reader = new ByteReader();

  static pack(words: readonly string[], kinds: Uint8Array): Uint8Array {
    const writer = new ByteWriter();
    const spellingStarts = Uint32Array.from(words, (word) => {
      const start = writer.length;
      writer.text(word);
      return start;
    });
    const hashes = Int32Array.from(words, (word) => hashText(word));
    const { starts, order } = sortIntoBuckets(words.length, (id) => hashes[id]);
    return packObject('vocabulary', {
      spellings: writer.finish(),
      spellingStarts,
      hashes,
      kinds,
      bucketStarts: starts,
      bucketWords: order,
    } satisfies Columns);
  }

  constructor(bytes: Uint8Array, name: string) {
    this.#columns = unpackObject<Columns>('vocabulary', bytes, name);
    this.hashes = this.#columns.hashes;
    this.kinds = this.#columns.kinds;
    this.size = this.hashes.length;
  }

  idOf(word: string): number {
    const { bucketStarts, bucketWords } = this.#columns;
    const hash = hashText(word);
    const bucket = bucketOf(hash, bucketStarts.length - 1);
    for (let entry = bucketStarts[bucket]; entry < bucketStarts[bucket + 1]; entry++) {
      const id = bucketWords[entry];
      if (this.hashes[id] === hash && this.word(id) === word) return id;
    }
    return UNKNOWN_WORD;
  }

  word(id: number): string {
    return this.#reader.seek(this.#columns.spellings, this.#columns.spellingStarts[id]).text();
  }
}
