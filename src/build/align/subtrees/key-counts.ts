import { shared } from '../../columns.ts';

/** How often each 32-bit hash was seen, by open addressing: a key, then its count. Threads share it. */
export type KeyCounts = Int32Array;

/** An empty table with room for this many different keys. */
export function createKeyCounts(keys: number): KeyCounts {
  return shared(Int32Array, 2 * 2 ** Math.ceil(Math.log2(keys + 2)));
}

export function addKey(table: KeyCounts, key: number): void {
  const slot = slotOf(table, key);
  table[slot] = key;
  table[slot + 1]++;
}

export function countOf(table: KeyCounts, key: number): number {
  return table[slotOf(table, key) + 1];
}

function slotOf(table: KeyCounts, key: number): number {
  const mask = table.length - 2;
  let slot = key & mask;
  while (table[slot + 1] !== 0 && table[slot] !== key) slot = (slot + 2) & mask;
  return slot;
}
