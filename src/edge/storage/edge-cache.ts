import { waitAtMost } from '../deadline.ts';
import { SECONDS } from '../limits.ts';

/** The free plan allows a request 50 calls, and a host Worker may want a few. A lookup may need a put as well. */
const LOOKUPS_PER_REQUEST = 20;
const KEPT_SECONDS = 7 * 24 * 60 * 60;
const waitForCache = waitAtMost(SECONDS.edgeCacheWait, 'the edge cache');

/** One request's use of the Cache API. A cache that fails, stalls or stores nothing merely misses. */
export class EdgeCache {
  readonly #origin: string;
  readonly #keepAlive: (work: Promise<unknown>) => void;
  readonly #awaitingPut = new Set<string>();
  #lookups = 0;
  #cache: Promise<Cache> | undefined;

  constructor(requestUrl: string, keepAlive: (work: Promise<unknown>) => void) {
    this.#origin = new URL(requestUrl).origin;
    this.#keepAlive = keepAlive;
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    if (++this.#lookups > LOOKUPS_PER_REQUEST) return undefined;
    this.#awaitingPut.add(key);
    const match = this.#open().then(async (cache) => (await cache.match(this.#urlOf(key)))?.bytes());
    return waitForCache(match).catch(() => {
      // A request waits for a stalled cache once, not before each round of reads.
      this.#lookups = Infinity;
      return undefined;
    });
  }

  /** Stores in the background, and only what `get` looked for. */
  put(key: string, bytes: Uint8Array | string): void {
    if (!this.#awaitingPut.delete(key)) return;
    const response = new Response(bytes, { headers: { 'Cache-Control': `max-age=${KEPT_SECONDS}` } });
    this.#keepAlive(this.#open().then((cache) => cache.put(this.#urlOf(key), response)));
  }

  /** Unlike the default cache, a named one cannot be read by fetching its URLs. */
  async #open(): Promise<Cache> {
    return (this.#cache ??= caches.open('reibun'));
  }

  #urlOf(key: string): string {
    return `${this.#origin}/${encodeURIComponent(key)}`;
  }
}
