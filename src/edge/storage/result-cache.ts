import { sha256 } from 'hono/utils/crypto';
import { LRUCache } from 'lru-cache';
import { ISOLATE_LIMITS } from '../limits.ts';
import type { EdgeCache } from './edge-cache.ts';

export type CacheOutcome = 'memory' | 'edge' | 'miss';

const ENTRY_OVERHEAD_BYTES = 200;

// Results are kept as JSON, whose size is known and which no caller can change.
const recent = new LRUCache<string, string>({
  maxSize: ISOLATE_LIMITS.resultBytes,
  sizeCalculation: (json) => 2 * json.length + ENTRY_OVERHEAD_BYTES,
});

/** `identity` must hold everything that the result depends on. Only its hash is kept, and no failure is. */
export async function cachedResult<Result>(
  identity: object,
  edgeCache: EdgeCache,
  compute: () => Promise<Result>,
): Promise<{ result: Result; cache: CacheOutcome }> {
  const key = `result-${await sha256(JSON.stringify(identity))}`;
  const remembered = recent.get(key);
  if (remembered) return { result: JSON.parse(remembered) as Result, cache: 'memory' };

  const copy = await edgeCache.get(key);
  const result = copy ? (JSON.parse(new TextDecoder().decode(copy)) as Result) : await compute();
  const json = JSON.stringify(result);
  recent.set(key, json);
  if (!copy) edgeCache.put(key, json);
  return { result, cache: copy ? 'edge' : 'miss' };
}
