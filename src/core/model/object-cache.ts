import { LRUCache } from 'lru-cache';
import { Quota, type Wait } from './quota.ts';

export interface Sized<Value> {
  value: Value;
  bytes: number;
  /**
   * Memory to free at eviction, which ruins the value. Whoever holds such a value across an `await` must do so
   * within `using`. Left to the collector, evicted buffers pile up to more than an isolate has room for.
   */
  disposable?: ArrayBuffer;
}

/** Decoded objects that every request of a process or isolate shares, under one byte budget. */
export class ObjectCache {
  /** The bytes of shards in use. These outlive their eviction, so memory is bounded by the sum of both limits. */
  readonly pins: Quota;
  readonly #kept: LRUCache<string, Sized<object>>;
  readonly #users = new Map<string, number>();
  readonly #loading = new Map<string, Promise<object>>();

  constructor(limits: { keptBytes: number; pinnedBytes: number }) {
    this.#kept = new LRUCache({
      maxSize: limits.keptBytes,
      sizeCalculation: ({ bytes }) => bytes,
      dispose: ({ disposable }, key) => {
        if (!this.#users.has(key)) disposable?.transfer(0);
      },
    });
    this.pins = new Quota(limits.pinnedBytes);
  }

  get<Value extends object>(key: string): Value | undefined {
    return this.#kept.get(key)?.value as Value | undefined;
  }

  /** Callers that want the same key at once share one read. One that failed, or was given up on, is forgotten. */
  async load<Value extends object>(
    key: string,
    read: () => Promise<Sized<Value>>,
    wait: Wait,
  ): Promise<Value> {
    const kept = this.get<Value>(key);
    if (kept) return kept;
    const loading = (this.#loading.get(key) as Promise<Value> | undefined) ?? this.#keep(key, read);
    this.#loading.set(key, loading);
    try {
      return await wait(loading);
    } finally {
      if (this.#loading.get(key) === loading) this.#loading.delete(key);
    }
  }

  /** Until `work` ends, the values of these keys stay whole even if they are evicted. */
  async using(keys: readonly string[], work: () => Promise<void>): Promise<void> {
    for (const key of keys) this.#countUser(key, 1);
    try {
      await work();
    } finally {
      for (const key of keys) this.#countUser(key, -1);
    }
  }

  #countUser(key: string, change: number): void {
    const users = (this.#users.get(key) ?? 0) + change;
    if (users > 0) this.#users.set(key, users);
    else this.#users.delete(key);
  }

  async #keep<Value extends object>(key: string, read: () => Promise<Sized<Value>>): Promise<Value> {
    const entry = await read();
    this.#kept.set(key, entry);
    return entry.value;
  }
}
