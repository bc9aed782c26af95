import { ByteReader } from '../model/bytes.ts';
import { Key } from '../model/keys.ts';
import type { Shard } from '../model/shard.ts';
import { ExampleSide } from './example.ts';

/** An example that shares fewer words with the input has no rule to give that the index lacks. */
export const FEWEST_SHARED_WORDS = 3;

export interface Retrieved {
  bytes: Uint8Array;
  position: number;
  /** The share of the two sentences' words that are in both. */
  overlap: number;
}

const reader = new ByteReader();
const key = new Key();
const candidate = new ExampleSide();

/** The examples filed under the input's words that share the most with it, best first. */
export function retrieveExamples(ranks: Int32Array, shards: readonly Shard[], limit: number): Retrieved[] {
  const best: Retrieved[] = [];
  for (let word = 0; word < ranks.length; word++) {
    if (ranks.indexOf(ranks[word]) < word || !shards[word].find(key.ofExamples(ranks[word]), reader))
      continue;
    for (let remaining = reader.varint(); remaining > 0; remaining--) {
      const size = reader.varint();
      const { position } = reader;
      candidate.readWords(reader);
      reader.position = position + size;
      const shared = countShared(ranks);
      const overlap = (2 * shared) / (ranks.length + candidate.length);
      if (shared < FEWEST_SHARED_WORDS || (best.length === limit && overlap <= best[limit - 1].overlap))
        continue;
      insert(best, { bytes: reader.bytes, position, overlap }, size, limit);
    }
  }
  return best;
}

function insert(best: Retrieved[], found: Retrieved, size: number, limit: number): void {
  // A short example is filed twice.
  if (best.some((other) => other.overlap === found.overlap && sameBytes(other, found, size))) return;
  best.splice(best.findLastIndex((other) => other.overlap >= found.overlap) + 1, 0, found);
  if (best.length > limit) best.pop();
}

function countShared(ranks: Int32Array): number {
  const { words, length } = candidate;
  let shared = 0;
  for (let i = 0; i < ranks.length; i++) {
    let j = 0;
    while (j < length && words[j] !== ranks[i]) j++;
    if (j === length) continue;
    words[j] = -1;
    shared++;
  }
  return shared;
}

function sameBytes(first: Retrieved, second: Retrieved, size: number): boolean {
  for (let i = 0; i < size; i++)
    if (first.bytes[first.position + i] !== second.bytes[second.position + i]) return false;
  return true;
}
