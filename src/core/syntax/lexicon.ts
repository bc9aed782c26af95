import { hashText } from '../hash.ts';

/** Words are kept as 16-bit fingerprints in buckets, so about one unknown word in 10,000 passes as known. */
export interface LexiconColumns {
  /** Where each bucket starts, and where the last ends. The number of buckets is a power of two. */
  bucketStarts: Uint32Array;
  fingerprints: Uint16Array;
  entries: Uint16Array;
}

const WORDS_PER_BUCKET = 10;
const TAG_BITS = 5;

/**
 * An entry is 0 for an unknown word. `dictionaryClass` is 1 to 63 for a word of the dictionary; `tags` are
 * the word's commonest one or two in the treebank.
 */
export function lexiconEntry(dictionaryClass: number, tags: readonly number[]): number {
  const [first = -1, second = -1] = tags;
  return (((dictionaryClass << TAG_BITS) | (second + 1)) << TAG_BITS) | (first + 1);
}

export function dictionaryClassOf(entry: number): number {
  return entry >> (2 * TAG_BITS);
}

/** The word's commonest tag, or -1 if the treebank lacks it. */
export function usualTagOf(entry: number): number {
  return (entry & ((1 << TAG_BITS) - 1)) - 1;
}

/** Both treebank tags as one number. */
export function tagPairOf(entry: number): number {
  return entry & ((1 << (2 * TAG_BITS)) - 1);
}

/** What the treebank and the dictionary say about words. */
export class Lexicon {
  readonly columns: LexiconColumns;

  constructor(columns: LexiconColumns) {
    this.columns = columns;
  }

  static build(words: ReadonlyMap<string, number>): Lexicon {
    const bucketCount = 2 ** Math.ceil(Math.log2(1 + words.size / WORDS_PER_BUCKET));
    const bucketOf = (hash: number): number => hash & (bucketCount - 1);
    const sorted = Array.from(words, ([word, entry]) => ({ hash: hashText(word), entry }));
    sorted.sort((a, b) => bucketOf(a.hash) - bucketOf(b.hash));
    const bucketStarts = new Uint32Array(bucketCount + 1);
    for (const { hash } of sorted) bucketStarts[bucketOf(hash) + 1]++;
    for (let bucket = 0; bucket < bucketCount; bucket++) bucketStarts[bucket + 1] += bucketStarts[bucket];
    return new Lexicon({
      bucketStarts,
      fingerprints: Uint16Array.from(sorted, ({ hash }) => hash >>> 16),
      entries: Uint16Array.from(sorted, ({ entry }) => entry),
    });
  }

  /** The entry of the word with this `hashText`. */
  find(hash: number): number {
    const { bucketStarts, fingerprints, entries } = this.columns;
    const bucket = hash & (bucketStarts.length - 2);
    for (let i = bucketStarts[bucket]; i < bucketStarts[bucket + 1]; i++) {
      if (fingerprints[i] === hash >>> 16) return entries[i];
    }
    return 0;
  }
}
