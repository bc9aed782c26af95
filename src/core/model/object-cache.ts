import { Demand } from './demand.ts';
import { Quota, totalOf, type Share, type Wait } from './quota.ts';
import { RecencyMap } from './recency-map.ts';

/** A core is any object that is read whole. */
export type ObjectKind = 'core' | 'shard';

export interface Sized<Value> {
  value: Value;
  bytes: number;
  /**
   * Memory to free at eviction, which ruins the value. Whoever holds the value across an `await` must `use` it.
   * Left to the collector, evicted buffers pile up to more than an isolate has room for.
   */
  buffer?: ArrayBuffer;
}

/** The cores that one direction needs, and their bytes. */
export interface CoreSet extends Share {
  readonly names: Set<string>;
}

export interface CacheLimits {
  /** Of cores and shards together. */
  keptBytes: number;
  /** How much of that cores may take. */
  coreBytes?: number;
  pinnedBytes: number;
}

/** The budget for a direction's cores, which stands for their size until they have been read. */
const ASSUMED_CORE_BYTES = 24e6;
/** A core that goes unused while so many shards are read has cost more reads than it would take to read again. */
const IDLE_READS = 2000;

/** Decoded objects that every request of a process or isolate shares, under one byte budget. Cores outrank shards. */
export class ObjectCache {
  /** The bytes of shards that are loading or in use. These outlive their eviction, so they add to the budget. */
  readonly pins: Quota;
  /** The directions in use. Their cores are never evicted, and have their room before they are read. */
  readonly directions: Quota<CoreSet>;
  readonly #keptBytes: number;
  readonly #coreBytes: number;
  readonly #cores = new RecencyMap<Sized<object> & { usedAt: number }>();
  readonly #shards = new RecencyMap<Sized<object>>();
  readonly #demand = new Demand();
  readonly #coreSets = new Map<string, CoreSet>();
  readonly #users = new Map<string, number>();
  /** Weakly, as a request that the platform kills releases nothing. */
  readonly #evictedInUse = new Map<string, WeakRef<ArrayBuffer>>();
  readonly #loading = new Map<string, Promise<object>>();
  #shardsRead = 0;
  #otherBytes = 0;

  constructor({ keptBytes, pinnedBytes, coreBytes = keptBytes - pinnedBytes }: CacheLimits) {
    this.#keptBytes = keptBytes;
    this.#coreBytes = coreBytes;
    this.pins = new Quota(pinnedBytes);
    this.directions = new Quota(this.#coreBytes);
  }

  get hasCores(): boolean {
    return this.#cores.size > 0;
  }

  get<Value extends object>(kind: ObjectKind, key: string): Value | undefined {
    if (kind === 'shard') return this.#shards.get(key)?.value as Value | undefined;
    const core = this.#cores.get(key);
    if (core) core.usedAt = this.#shardsRead;
    return core?.value as Value | undefined;
  }

  /** Like `get`, and counts towards keeping the shard. */
  want<Value extends object>(shard: string): Value | undefined {
    this.#demand.count(shard);
    return this.get('shard', shard);
  }

  /** Callers that want the same key at once share one read. One that failed, or was given up on, is forgotten. */
  async load<Value extends object>(
    kind: ObjectKind,
    key: string,
    read: () => Promise<Sized<Value>>,
    wait: Wait,
  ): Promise<Value> {
    const kept = this.get<Value>(kind, key);
    if (kept) return kept;
    const loading = (this.#loading.get(key) as Promise<Value> | undefined) ?? this.#keep(kind, key, read);
    this.#loading.set(key, loading);
    try {
      return await wait(loading);
    } finally {
      if (this.#loading.get(key) === loading) this.#loading.delete(key);
    }
  }

  /** Until the key is released, its value stays whole even if it is evicted. */
  use(key: string): void {
    this.#users.set(key, (this.#users.get(key) ?? 0) + 1);
  }

  release(key: string): void {
    const users = this.#users.get(key)! - 1;
    if (users > 0) return void this.#users.set(key, users);
    this.#users.delete(key);
    this.#evictedInUse.get(key)?.deref()?.transfer(0);
    this.#evictedInUse.delete(key);
  }

  /** Shards give way to so many bytes that are kept elsewhere. */
  leaveRoom(bytes: number): void {
    this.#otherBytes = bytes;
    this.#evict();
  }

  coreSet(direction: string, models = 1): CoreSet {
    if (!this.#coreSets.has(direction))
      this.#coreSets.set(direction, { amount: models * ASSUMED_CORE_BYTES, names: new Set() });
    return this.#coreSets.get(direction)!;
  }

  /** Call while the set is held, once all of it has been read. */
  measure(set: CoreSet): void {
    set.amount = 0;
    for (const name of set.names) set.amount += this.#cores.get(name)?.bytes ?? 0;
  }

  async #keep<Value extends object>(
    kind: ObjectKind,
    key: string,
    read: () => Promise<Sized<Value>>,
  ): Promise<Value> {
    if (kind === 'core') this.#evict();
    const entry = await read();
    if (kind === 'core') {
      this.#cores.set(key, { ...entry, usedAt: this.#shardsRead });
    } else {
      this.#shards.set(key, entry);
      this.#shardsRead++;
    }
    this.#evict();
    return entry.value;
  }

  #evict(): void {
    const held = [...this.directions.held];
    const idle = [...this.#cores.entries()].filter(([name]) => !held.some(({ names }) => names.has(name)));
    let coreBytes = idle.reduce((total, [, { bytes }]) => total + bytes, totalOf(held));
    const isOver = (): boolean => coreBytes + this.#shards.bytes + this.#otherBytes > this.#keptBytes;
    for (const [name, { bytes, usedAt }] of idle) {
      const isStale = isOver() && this.#shardsRead - usedAt > IDLE_READS;
      if (!isStale && coreBytes <= this.#coreBytes) break;
      coreBytes -= bytes;
      this.#free(name, this.#cores.take(name)!);
    }
    while (isOver() && this.#shards.size > 0) {
      const key = this.#demand.leastWanted(this.#shards)!;
      this.#free(key, this.#shards.take(key)!);
    }
  }

  #free(key: string, { buffer }: Sized<object>): void {
    if (!buffer) return;
    if (this.#users.has(key)) this.#evictedInUse.set(key, new WeakRef(buffer));
    else buffer.transfer(0);
  }
}
