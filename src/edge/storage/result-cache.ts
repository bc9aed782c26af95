import { sha256 } from 'hono/utils/crypto';
import { hashText } from '../../core/hash.ts';
import { RecencyMap } from '../../core/model/recency-map.ts';
import { ISOLATE_LIMITS } from '../limits.ts';
import { objects, type ServedModel } from './model-store.ts';

export type CacheOutcome = 'memory' | 'edge' | 'miss';

const ENTRY_OVERHEAD_BYTES = 200;

// Results are kept as JSON, whose size is known, which no caller can change, and which can be sent as it is.
const recent = new RecencyMap<{ json: string; bytes: number }>();

/**
 * `dependencies` must hold everything that the result depends on. Only their hash leaves the isolate.
 * A computed result is kept only if it then `isFinal`.
 */
export async function cachedJson(
  dependencies: object,
  { edgeCache, keepAlive }: ServedModel,
  compute: () => Promise<object>,
  isFinal = (): boolean => true,
): Promise<{ json: string; cache: CacheOutcome }> {
  const identity = JSON.stringify(dependencies);
  const remembered = recent.get(identity);
  if (remembered) return { json: remembered.json, cache: 'memory' };

  const key = `result-${await sha256(identity)}`;
  const lookup = edgeCache.find(key);
  // A new isolate does not wait to hear of a miss. If there is a copy after all, the work has still warmed it.
  const begun = objects.hasCores ? undefined : compute();
  if (begun) keepAlive(begun);
  const copy = unseal(await edgeCache.read(await lookup));
  const json = copy ?? JSON.stringify(await (begun ?? compute()));
  if (!copy && !isFinal()) return { json, cache: 'miss' };
  const bytes = 2 * (json.length + identity.length) + ENTRY_OVERHEAD_BYTES;
  recent.keepWithin(ISOLATE_LIMITS.resultBytes, identity, { json, bytes });
  if (!copy) edgeCache.put(key, new TextEncoder().encode(seal(json)));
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
