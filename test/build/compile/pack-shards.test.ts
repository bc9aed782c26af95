import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EntryWriter } from '../../../src/build/compile/filed-entries.ts';
import { packShards } from '../../../src/build/compile/pack-shards.ts';
import { ByteReader } from '../../../src/core/model/bytes.ts';
import { Key } from '../../../src/core/model/keys.ts';
import { RESIDENT } from '../../../src/core/model/layer.ts';
import { Shard } from '../../../src/core/model/shard.ts';

const RANKS = 12;

test("every entry is found in its rank's shard, however small the core and the shards are", async () => {
  const entries = fc.array(fc.tuple(fc.nat(RANKS - 1), fc.string()), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.property(entries, fc.nat(300), fc.nat(100), (filed, residentBytes, shardBytes) => {
      const writer = new EntryWriter();
      filed.forEach(([rank, text], line) => {
        writer.records.text(text);
        writer.file(new Key().ofText(line), rank);
      });
      const { resident, shards, shardOfRank } = packShards(writer.finish(), RANKS, residentBytes, shardBytes);
      const reader = new ByteReader();
      const found = filed.map(([rank], line) => {
        const shard = new Shard(
          shardOfRank[rank] === RESIDENT ? resident : shards[shardOfRank[rank]],
          'shard',
        );
        return [rank, shard.find(new Key().ofText(line), reader) && reader.text()];
      });
      expect(found).toEqual(filed);
    }),
    { seed: 1 },
  );
});
