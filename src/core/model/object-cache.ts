import { LRUCache } from 'lru-cache';

export interface Sized<Value> {
  value: Value;
  bytes: number;
}

/** Decoded objects that every request of a process or isolate shares, under one byte budget. */
export class ObjectCache {
  readonly #kept: LRUCache<string, object>;
  readonly #loading = new Map<string, Promise<object>>();
  readonly #pinLimit: number;
  readonly #waiting: { bytes: number; admit: () => void }[] = [];
  #pinned = 0;

  /** Shards in use outlive their eviction, so memory is bounded by the sum of the two limits. */
  constructor(limits: { keptBytes: number; pinnedBytes: number }) {
    this.#kept = new LRUCache({ maxSize: limits.keptBytes });
    this.#pinLimit = limits.pinnedBytes;
  }

  get keptBytes(): number {
    return this.#kept.calculatedSize;
  }

  get<Value extends object>(key: string): Value | undefined {
    return this.#kept.get(key) as Value | undefined;
  }

  /** Callers that want the same key at once share one read. A failure is not remembered. */
  load<Value extends object>(key: string, read: () => Promise<Sized<Value>>): Promise<Value> {
    const kept = this.get<Value>(key);
    if (kept) return Promise.resolve(kept);
    let loading = this.#loading.get(key) as Promise<Value> | undefined;
    if (!loading) {
      loading = read()
        .then(({ value, bytes }) => {
          this.#kept.set(key, value, { size: bytes });
          return value;
        })
        .finally(() => this.#loading.delete(key));
      this.#loading.set(key, loading);
    }
    return loading;
  }

  /** Runs `work` once `bytes` more may be held, first come first served. */
  async whilePinned(bytes: number, work: () => Promise<void>): Promise<void> {
    await new Promise<void>((admit) => {
      this.#waiting.push({ bytes, admit });
      this.#admitWaiting();
    });
    try {
      await work();
    } finally {
      this.#pinned -= bytes;
      this.#admitWaiting();
    }
  }

  #admitWaiting(): void {
    while (this.#waiting.length > 0) {
      const { bytes, admit } = this.#waiting[0];
      if (this.#pinned > 0 && this.#pinned + bytes > this.#pinLimit) return;
      this.#waiting.shift();
      this.#pinned += bytes;
      admit();
    }
  }
}
