import { groupItems } from '../../core/arrays.ts';
import { RESIDENT, type LayerColumns } from '../../core/model/layer.ts';
import { ENTRY_OVERHEAD_BYTES, Shard } from '../../core/model/shard.ts';
import type { FiledEntries } from './filed-entries.ts';

/** Stores an object and returns its name. */
export type SaveObject = (kind: string, parts: readonly Uint8Array[]) => Promise<string>;

export const SHARD_BYTES = 64 * 1024;

export interface PackedShards {
  resident: Uint8Array;
  shards: Uint8Array[];
  /** The first rank in each shard. */
  firstRanks: Uint32Array;
  shardOfRank: Int32Array;
}

/** Groups entries by rank: the first `residentBytes` go in the core, and the rest in runs of about `shardBytes`. */
export function packShards(
  entries: FiledEntries,
  rankCount: number,
  residentBytes: number,
  shardBytes: number,
): PackedShards {
  const { starts, order } = groupItems(entries.ranks.length, rankCount, (entry) => entries.ranks[entry]);
  const sizes = new Float64Array(rankCount);
  entries.ranks.forEach((rank, entry) => {
    sizes[rank] += entries.starts[entry + 1] - entries.starts[entry] + ENTRY_OVERHEAD_BYTES;
  });
  let rank = 0;
  const packNext = (limit: number, atLeastOne: boolean): Uint8Array => {
    const first = rank;
    for (let bytes = 0; rank < rankCount && (bytes + sizes[rank] <= limit || (atLeastOne && bytes === 0));)
      bytes += sizes[rank++];
    return Shard.pack(entries, order.subarray(starts[first], starts[rank]));
  };

  const resident = packNext(residentBytes, false);
  const shardOfRank = new Int32Array(rankCount).fill(RESIDENT);
  const shards: Uint8Array[] = [];
  const firstRanks: number[] = [];
  while (rank < rankCount) {
    const first = rank;
    shards.push(packNext(shardBytes, true));
    firstRanks.push(first);
    for (let filed = first; filed < rank; filed++)
      if (sizes[filed] > 0) shardOfRank[filed] = shards.length - 1;
  }
  return { resident, shards, firstRanks: Uint32Array.from(firstRanks), shardOfRank };
}

/** Stores shards end to end, as one object. */
export async function saveShards(
  shards: readonly Uint8Array[],
  save: SaveObject,
): Promise<Pick<LayerColumns, 'shardObject' | 'shardStarts'>> {
  let offset = 0;
  const shardStarts = Uint32Array.of(0, ...shards.map((shard) => (offset += shard.length)));
  return { shardObject: await save('shards', shards), shardStarts };
}
