// Stored hash tables keep their entries sorted by bucket, with no empty slots.
import { groupItems, type Groups } from '../arrays.ts';

const ENTRIES_PER_BUCKET = 3;

export function bucketOf(hash: number, bucketCount: number): number {
  return (hash & 0x7fffffff) % bucketCount;
}

export function sortIntoBuckets(entryCount: number, hashOf: (entry: number) => number): Groups {
  const bucketCount = Math.floor(entryCount / ENTRIES_PER_BUCKET) + 1;
  return groupItems(entryCount, bucketCount, (entry) => bucketOf(hashOf(entry), bucketCount));
}
