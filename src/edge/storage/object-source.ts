import { ModelError } from '../../core/errors.ts';
import type { ByteRange, ShardSource } from '../../core/model/model-reader.ts';
import { storedRanges, type Release } from '../../core/model/release.ts';
import type { KernelModule } from '../../core/neural/kernel.ts';
import type { EdgeCache } from './edge-cache.ts';
import { readFrom, waitForStorage } from './storage-error.ts';
import { discard, readAll, type Unread } from './stored-bytes.ts';

interface Stores {
  bucket: R2Bucket;
  release: Release;
  edgeCache: EdgeCache;
  keepAlive: (work: Promise<unknown>) => void;
}

/**
 * One request's way to the objects: the edge cache, and then R2. A request that has to read a core is slow as
 * it is, and its location may well have nothing cached. From then on it asks both at once, and takes the quicker.
 */
export function objectSource({ bucket, release, edgeCache, keepAlive }: Stores): ShardSource {
  const asked = new Map<string, Promise<Unread[]>>();
  const placeOf = (name: string, range?: ByteRange): string => `${name} ${range?.offset}`;
  let asksBoth = false;

  async function getCopy(id: string, name: string, range?: ByteRange): Promise<Uint8Array | undefined> {
    const lookup = edgeCache.find(id);
    asksBoth ||= range === undefined;
    if (!asksBoth) return edgeCache.read(await lookup);
    const stored = openStored(bucket, release, name, range);
    const copy = await Promise.race([
      lookup,
      stored.then(
        () => undefined,
        () => lookup,
      ),
    ]);
    if (copy) {
      stored.then(discard, () => {});
    } else {
      asked.set(placeOf(name, range), stored);
      void lookup.then((late) => discard([late]));
    }
    return edgeCache.read(copy);
  }

  async function read(name: string, range?: ByteRange): Promise<Uint8Array> {
    const stored = asked.get(placeOf(name, range)) ?? openStored(bucket, release, name, range);
    asked.delete(placeOf(name, range));
    const parts = await stored;
    return readFrom(name, () => readAll(parts));
  }

  const copies = { get: getCopy, put: (id: string, bytes: Uint8Array): void => edgeCache.put(id, bytes) };
  const kernel = async (): Promise<KernelModule> =>
    (await import('../../../artifacts/kernels/kernel.wasm')).default;
  return { read, copies, kernel, wait: waitForStorage, keepAlive };
}

function openStored(bucket: R2Bucket, release: Release, name: string, wanted?: ByteRange): Promise<Unread[]> {
  const open = async ({ key, range }: { key: string; range?: ByteRange }): Promise<Unread> => {
    const object = await readFrom(key, () => bucket.get(key, { range }));
    if (!object) throw new ModelError(`${key} is missing; upload the model again`);
    return { size: range?.length ?? object.size, body: object.body };
  };
  return Promise.all((wanted ? storedRanges(release, name, wanted) : [{ key: name }]).map(open));
}
