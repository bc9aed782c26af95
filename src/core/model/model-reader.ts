import type { ObjectCache } from './object-cache.ts';
import { Shard } from './shard.ts';

export interface ByteRange {
  offset: number;
  length: number;
}

/** Where a model's objects are kept: files, or R2. */
export interface ShardSource {
  /** Rejects with a `ModelError` if the object is missing. */
  read(name: string, range?: ByteRange): Promise<Uint8Array>;
  /** Told of work that other callers may be waiting for, which must finish even if this caller leaves. */
  keepAlive?(work: Promise<unknown>): void;
}

/** One shard within a packed object. */
export interface ShardAddress extends ByteRange {
  object: string;
  /** Unique among all models. */
  id: string;
}

export type LoadedShards = ReadonlyMap<string, Shard>;

/** A piece of work and the shards that it needs. */
export interface ShardTask {
  needs: readonly ShardAddress[];
  run(shards: LoadedShards): void;
}

const WINDOW_BYTES = 1 << 20;

/** Reads objects through the shared cache, and counts the shards that it had to fetch. */
export class ModelReader {
  shardsRead = 0;
  shardBytesRead = 0;
  readonly #source: ShardSource;
  readonly #cache: ObjectCache;

  constructor(source: ShardSource, cache: ObjectCache) {
    this.#source = source;
    this.#cache = cache;
  }

  object<Value extends object>(
    name: string,
    Type: new (bytes: Uint8Array, name: string) => Value,
  ): Promise<Value> {
    const kept = this.#cache.get<Value>(name);
    return kept ? Promise.resolve(kept) : this.#load(name, Type, name);
  }

  /** Runs tasks in order. They go in windows whose shards load together, so long input holds few at once. */
  async runTasks(tasks: Iterable<ShardTask>): Promise<void> {
    let window: ShardTask[] = [];
    let needed = new Map<string, ShardAddress>();
    let bytes = 0;
    for (const task of tasks) {
      window.push(task);
      for (const address of task.needs) {
        if (!needed.has(address.id)) bytes += address.length;
        needed.set(address.id, address);
      }
      if (bytes >= WINDOW_BYTES) {
        await this.#runWindow(window, needed, bytes);
        [window, needed, bytes] = [[], new Map(), 0];
      }
    }
    await this.#runWindow(window, needed, bytes);
  }

  async #runWindow(tasks: ShardTask[], needed: Map<string, ShardAddress>, bytes: number): Promise<void> {
    const shards = new Map<string, Shard>();
    const run = (): void => tasks.forEach((task) => task.run(shards));
    for (const id of needed.keys()) {
      const shard = this.#cache.get<Shard>(id);
      if (shard) shards.set(id, shard);
    }
    if (shards.size === needed.size) return run();

    // Nothing is held while waiting for a turn.
    shards.clear();
    const work = this.#cache.whilePinned(bytes, async () => {
      await Promise.all(
        [...needed].map(async ([id, address]) =>
          shards.set(id, await this.#load(id, Shard, address.object, address)),
        ),
      );
      run();
    });
    this.#source.keepAlive?.(work);
    await work;
  }

  #load<Value extends object>(
    id: string,
    Type: new (bytes: Uint8Array, name: string) => Value,
    object: string,
    range?: ByteRange,
  ): Promise<Value> {
    const loading = this.#cache.load(id, async () => {
      if (range) {
        this.shardsRead++;
        this.shardBytesRead += range.length;
      }
      const bytes = await this.#source.read(object, range && { offset: range.offset, length: range.length });
      return { value: new Type(bytes, id), bytes: bytes.length };
    });
    this.#source.keepAlive?.(loading);
    return loading;
  }
}
