import { sha256 } from 'hono/utils/crypto';
import { LRUCache } from 'lru-cache';
import { hashText } from '../../core/hash.ts';
import { ISOLATE_LIMITS } from '../limits.ts';
import type { EdgeCache } from './edge-cache.ts';

export type CacheOutcome = 'memory' | 'edge' | 'miss';

const ENTRY_OVERHEAD_BYTES = 200;

// Results are kept as JSON, whose size is known, which no caller can change, and which can be sent as it is.
const recent = new LRUCache<string, string>({
  maxSize: ISOLATE_LIMITS.resultBytes,
  sizeCalculation: (json, identity) => 2 * (json.length + identity.length) + ENTRY_OVERHEAD_BYTES,
});

/** `dependencies` must hold everything that the result depends on. Only their hash leaves the isolate. */
export async function cachedJson(
  dependencies: object,
  edgeCache: EdgeCache,
  compute: () => Promise<object>,
): Promise<{ json: string; cache: CacheOutcome }> {
  const identity = JSON.stringify(dependencies);
  const remembered = recent.get(identity);
  if (remembered) return { json: remembered, cache: 'memory' };

  const key = `result-${await sha256(identity)}`;
  const copy = unseal(await edgeCache.get(key));
  const json = copy ?? JSON.stringify(await compute());
  recent.set(identity, json);
  if (!copy) edgeCache.put(key, seal(json));
  return { json, cache: copy ? 'edge' : 'miss' };
}

/** With a checksum in front, so that a damaged copy is a miss. */
function seal(json: string): string {
  return `${hashText(json)} ${json}`;
}

function unseal(bytes: Uint8Array | undefined): string | undefined {
  const sealed = new TextDecoder().decode(bytes);
  const json = sealed.slice(sealed.indexOf(' ') + 1);
  return seal(json) === sealed ? json : undefined;
}
