import { LRUCache } from 'lru-cache';
import { Quota, type Wait } from './quota.ts';

export interface Sized<Value> {
  value: Value;
  bytes: number;
}

/** Decoded objects that every request of a process or isolate shares, under one byte budget. */
export class ObjectCache {
  /** The bytes of shards in use. These outlive their eviction, so memory is bounded by the sum of both limits. */
  readonly pins: Quota;
  readonly #kept: LRUCache<string, object>;
  readonly #loading = new Map<string, Promise<object>>();

  constructor(limits: { keptBytes: number; pinnedBytes: number }) {
    this.#kept = new LRUCache({ maxSize: limits.keptBytes });
    this.pins = new Quota(limits.pinnedBytes);
  }

  get<Value extends object>(key: string): Value | undefined {
    return this.#kept.get(key) as Value | undefined;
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

  async #keep<Value extends object>(key: string, read: () => Promise<Sized<Value>>): Promise<Value> {
    const { value, bytes } = await read();
    this.#kept.set(key, value, { size: bytes });
    return value;
  }
}
