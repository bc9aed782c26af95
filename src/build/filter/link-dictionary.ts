import { groupItems } from '../../core/arrays.ts';
import { Growing } from '../columns.ts';
import type { Alignment } from '../corpus/corpus.ts';
import { PairIndex } from '../pair-index.ts';

/** A side of the corpus with each token reduced to a key, such as its stem. */
export interface KeyedSide {
  starts: Uint32Array;
  keys: Int32Array;
  keyCount: number;
}

/** How often each key of one side is linked to each of the other's. */
export interface LinkDictionary {
  /** Key k has the entries from `starts[k]` to `starts[k + 1]`, commonest first. */
  starts: Uint32Array;
  translations: Int32Array;
  counts: Uint32Array;
  /** For each key: its links, and its tokens that have none. */
  totals: Uint32Array;
}

const MOST_ENTRIES = 24;

/** The dictionary from the keys of `sides[side]` to those of the other side. */
export function countLinks(sides: readonly KeyedSide[], alignment: Alignment, side: number): LinkDictionary {
  const [own, other] = [sides[side], sides[1 - side]];
  const { starts, links } = alignment;
  const pairs = new PairIndex();
  const counts = new Growing(Uint32Array);
  const totals = new Uint32Array(own.keyCount);
  const isLinked = new Uint8Array(own.keys.length);
  for (let segment = 0; segment < starts.length - 1; segment++) {
    if (starts[segment] === starts[segment + 1]) continue;
    for (let link = starts[segment]; link < starts[segment + 1]; link++) {
      const token = own.starts[segment] + links[2 * link + side];
      const translation = other.keys[other.starts[segment] + links[2 * link + 1 - side]];
      counts.add(pairs.add(own.keys[token], translation), 1);
      totals[own.keys[token]]++;
      isLinked[token] = 1;
    }
    for (let token = own.starts[segment]; token < own.starts[segment + 1]; token++)
      if (!isLinked[token]) totals[own.keys[token]]++;
  }
  return { ...keepCommonest(pairs, counts.values, own.keyCount), totals };
}

function keepCommonest(
  pairs: PairIndex,
  counts: Uint32Array,
  keyCount: number,
): Omit<LinkDictionary, 'totals'> {
  const groups = groupItems(pairs.size, keyCount, (pair) => pairs.firsts[pair]);
  const starts = new Uint32Array(keyCount + 1);
  const kept = new Growing(Int32Array);
  for (let key = 0; key < keyCount; key++) {
    const entries = groups.order.subarray(groups.starts[key], groups.starts[key + 1]);
    for (const pair of entries.sort((a, b) => counts[b] - counts[a]).subarray(0, MOST_ENTRIES))
      kept.push(pair);
    starts[key + 1] = kept.length;
  }
  const order = kept.finish();
  return {
    starts,
    translations: order.map((pair) => pairs.seconds[pair]),
    counts: Uint32Array.from(order, (pair) => counts[pair]),
  };
}
