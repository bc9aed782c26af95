import type { KernelModule } from '../neural/kernel.ts';
import type { CoreSet, ObjectCache, Sized } from './object-cache.ts';
import type { Wait } from './quota.ts';
import { Shard } from './shard.ts';

export interface ByteRange {
  offset: number;
  length: number;
}

/** Where a model's objects are kept: files, or R2. */
export interface ShardSource {
  /** The bytes' whole buffer becomes the caller's. Rejects with a `ModelError` if the object is missing. */
  read(name: string, range?: ByteRange): Promise<Uint8Array>;
  /** Copies that are nearer than the store itself. Only bytes that have passed their checksum are put there. */
  readonly copies?: {
    /** `name` and `range` are what `read` will be asked for if there is no copy. */
    get(id: string, name: string, range?: ByteRange): Promise<Uint8Array | undefined>;
    put(id: string, bytes: Uint8Array): void;
  };
  /** The compiled kernel, for networks. */
  kernel(): Promise<KernelModule>;
  /** Bounds each wait for a read or for room to hold cores or shards. */
  readonly wait?: Wait;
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

/** A piece of work and the shards that it needs. It must keep no view of their bytes once it has run. */
export interface ShardTask {
  needs: readonly ShardAddress[];
  run(shards: LoadedShards): void;
}

type Decodable<Value> = new (bytes: Uint8Array, name: string) => Value;

/** Enough for the longest everyday lines to load in two rounds. */
export const WINDOW_BYTES = 3.5 * 2 ** 20;

const WORKSPACE = 'workspace';

/** Reads objects through the shared cache, and counts the shards that it had to fetch. */
export class ModelReader {
  shardsRead = 0;
  shardBytesRead = 0;
  /** How many times it stopped to wait for shards. */
  rounds = 0;
  readonly #source: ShardSource;
  readonly #cache: ObjectCache;
  readonly #wait: Wait;
  readonly #objectNames = new Set<string>();
  #coreSet: CoreSet | undefined;

  constructor(source: ShardSource, cache: ObjectCache) {
    this.#source = source;
    this.#cache = cache;
    this.#wait = source.wait ?? ((work) => work);
  }

  /** The value stays whole for good, or within `holding` until that ends. */
  object<Value extends object>(name: string, Type: Decodable<Value>): Promise<Value> {
    return this.#core(name, () => this.#load(name, Type, name));
  }

  /** The kernel's memory counts as one more core, which all directions share. Only the collector can free it. */
  workspace<Value extends object>(
    Type: new (kernel: KernelModule, bytes: number) => Value,
    bytes: number,
  ): Promise<Value> {
    const start = async (): Promise<Sized<Value>> => ({
      value: new Type(await this.#source.kernel(), bytes),
      bytes,
    });
    return this.#core(WORKSPACE, () => this.#cache.load('core', WORKSPACE, start, this.#wait));
  }

  /**
   * Runs `work` once the cache has room for a direction's cores, so that any number of directions fit its budget.
   * `work` gets a reader of its own, and must keep none of that reader's objects after it ends. A route through a
   * pivot language is held as one, and `models` says how many it reads.
   */
  holding<Result>(
    direction: string,
    work: (reader: ModelReader) => Promise<Result>,
    models = 1,
  ): Promise<Result> {
    const reader = new ModelReader(this.#source, this.#cache);
    const coreSet = (reader.#coreSet = this.#cache.coreSet(direction, models));
    const inTurn = async (): Promise<Result> => {
      try {
        const result = await work(reader);
        this.#cache.measure(coreSet);
        return result;
      } finally {
        for (const name of reader.#objectNames) this.#cache.release(name);
        this.shardsRead += reader.shardsRead;
        this.shardBytesRead += reader.shardBytesRead;
        this.rounds += reader.rounds;
      }
    };
    return this.#keptAlive(this.#cache.directions.hold(coreSet, inTurn, this.#wait));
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
    // Evicting a core that a long input still holds would free nothing, and the next request would load a second.
    for (const name of this.#objectNames) this.#cache.get('core', name);
    const shards = new Map<string, Shard>();
    const run = (): void => tasks.forEach((task) => task.run(shards));
    for (const id of needed.keys()) {
      const shard = this.#cache.want<Shard>(id);
      if (shard) shards.set(id, shard);
    }
    if (shards.size === needed.size) return run();

    // Nothing is held while waiting for a turn.
    shards.clear();
    this.rounds++;
    const loadAndRun = async (): Promise<void> => {
      for (const id of needed.keys()) this.#cache.use(id);
      try {
        const loads = Array.from(needed, async ([id, address]) =>
          shards.set(id, await this.#load(id, Shard, address.object, address)),
        );
        // If one read fails, the others still need their pins until they end.
        await Promise.allSettled(loads);
        await Promise.all(loads);
        run();
      } finally {
        for (const id of needed.keys()) this.#cache.release(id);
      }
    };
    await this.#keptAlive(this.#cache.pins.hold({ amount: bytes }, loadAndRun, this.#wait));
  }

  #core<Value extends object>(name: string, load: () => Promise<Value>): Promise<Value> {
    if (!this.#objectNames.has(name)) this.#cache.use(name);
    this.#objectNames.add(name);
    this.#coreSet?.names.add(name);
    const kept = this.#cache.get<Value>('core', name);
    return kept ? Promise.resolve(kept) : this.#keptAlive(load());
  }

  #load<Value extends object>(
    id: string,
    Type: Decodable<Value>,
    object: string,
    range?: ByteRange,
  ): Promise<Value> {
    const decode = (bytes: Uint8Array): Sized<Value> => ({
      value: new Type(bytes, id),
      bytes: bytes.length,
      buffer: bytes.buffer as ArrayBuffer,
    });
    const read = async (): Promise<Sized<Value>> => {
      if (range) {
        this.shardsRead++;
        this.shardBytesRead += range.length;
      }
      const { copies } = this.#source;
      const part = range && { offset: range.offset, length: range.length };
      const copy = await copies?.get(id, object, part);
      try {
        if (copy) return decode(copy);
      } catch {
        // A damaged copy is replaced from the store.
      }
      const bytes = await this.#source.read(object, part);
      const decoded = decode(bytes);
      copies?.put(id, bytes);
      return decoded;
    };
    return this.#cache.load(range ? 'shard' : 'core', id, read, this.#wait);
  }

  #keptAlive<Value>(work: Promise<Value>): Promise<Value> {
    this.#source.keepAlive?.(work);
    return work;
  }
}
