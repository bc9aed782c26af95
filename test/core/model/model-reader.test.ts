import { expect, test, vi } from 'vitest';
import { ModelReader, WINDOW_BYTES, type ShardSource } from '../../../src/core/model/model-reader.ts';
import { ObjectCache } from '../../../src/core/model/object-cache.ts';
import { Shard } from '../../../src/core/model/shard.ts';

const EMPTY_SHARD = Shard.pack(
  {
    hashes: new Int32Array(),
    checks: new Int32Array(),
    starts: new Uint32Array(1),
    records: new Uint8Array(),
  },
  new Uint32Array(),
);
const DAMAGED = EMPTY_SHARD.slice(8);
const HALF_WINDOW = WINDOW_BYTES / 2;

function createReader(source: Partial<ShardSource> = {}, keptBytes = 2 ** 20) {
  const cache = new ObjectCache({ keptBytes, pinnedBytes: 2 ** 20 });
  return new ModelReader({ read: async () => EMPTY_SHARD.slice(), ...source }, cache);
}

/** Runs one task for each list of shards, and gives the shards that each one found loaded. */
async function run(reader: ModelReader, needs: string[][], length = 100) {
  const seen: string[] = [];
  await reader.runTasks(
    needs.map((ids) => ({
      needs: ids.map((id) => ({ id, object: 'shards', offset: 0, length })),
      run: (shards) => seen.push([...shards.keys()].sort().join('')),
    })),
  );
  return seen;
}

function copiesIn(stored: Map<string, Uint8Array>) {
  return {
    get: async (id: string) => stored.get(id),
    put: (id: string, bytes: Uint8Array) => void stored.set(id, bytes),
  };
}

test('reads each shard once, in one round', async () => {
  const reader = createReader();
  expect(await run(reader, [['a', 'b'], ['b'], ['c']])).toEqual(['abc', 'abc', 'abc']);
  await run(reader, [['a', 'c']]);
  expect(reader).toMatchObject({ shardsRead: 3, shardBytesRead: 300, rounds: 1 });
});

test('holds one window at a time, even if the cache keeps nothing', async () => {
  const seen = await run(createReader({}, 1), [['a'], ['b'], ['c'], ['d'], ['a']], HALF_WINDOW);
  expect(seen).toEqual(['ab', 'ab', 'cd', 'cd', 'a']);
});

test('prefers a copy to the store, and replaces a damaged one', async () => {
  const stored = new Map([
    ['good', EMPTY_SHARD],
    ['bad', DAMAGED],
  ]);
  const read = vi.fn<ShardSource['read']>(async () => EMPTY_SHARD);
  await run(createReader({ read, copies: copiesIn(stored) }), [['good', 'bad']]);
  expect(read).toHaveBeenCalledOnce();
  expect(stored.get('bad')).toBe(EMPTY_SHARD);
});

test('refuses a damaged shard by name, and makes no copy of it', async () => {
  const stored = new Map();
  const reader = createReader({ read: async () => DAMAGED, copies: copiesIn(stored) });
  await expect(run(reader, [['shard 7']])).rejects.toThrow('shard 7 is truncated or corrupt');
  expect(stored.size).toBe(0);
});

test("a window's shards stay whole while it runs, though they evict each other", async () => {
  const buffers: ArrayBuffer[] = [];
  const read = async () => new Uint8Array(buffers[buffers.push(EMPTY_SHARD.slice().buffer) - 1]);
  const reader = createReader({ read }, EMPTY_SHARD.length);
  await run(reader, [['a', 'b']]);
  expect(buffers.map((buffer) => buffer.detached)).toEqual([false, false]);
  await run(reader, [['c']]);
  expect(buffers.map((buffer) => buffer.detached)).toEqual([false, true, false]);
});

test('a long input does not evict the core that it is using', async () => {
  const read = vi.fn<ShardSource['read']>(async () => EMPTY_SHARD.slice());
  const reader = createReader({ read }, 3 * EMPTY_SHARD.length);
  const core = await reader.object('core', Shard);
  await run(reader, [['a'], ['b'], ['c'], ['d'], ['e'], ['f']], HALF_WINDOW);
  expect(await reader.object('core', Shard)).toBe(core);
});
