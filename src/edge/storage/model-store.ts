import type { Context } from 'hono';
import { ModelError } from '../../core/errors.ts';
import { MANIFEST_KEY, parseManifest, type Manifest } from '../../core/model/manifest.ts';
import { ModelReader, type ByteRange } from '../../core/model/model-reader.ts';
import { ObjectCache } from '../../core/model/object-cache.ts';
import type { AppEnv } from '../bindings.ts';
import { keepAlive } from '../keep-alive.ts';
import { ISOLATE_LIMITS, SECONDS } from '../limits.ts';
import { EdgeCache } from './edge-cache.ts';
import { readFrom, waitForStorage } from './storage-error.ts';

const objects = new ObjectCache(ISOLATE_LIMITS);
let latest: { manifest: Manifest; expires: number } | undefined;

/** One version of the model, as one request sees it. */
export interface ServedModel {
  manifest: Manifest;
  reader: ModelReader;
  edgeCache: EdgeCache;
  keepAlive: (work: Promise<unknown>) => void;
}

export async function openModel(c: Context<AppEnv>): Promise<ServedModel> {
  const background = { keepAlive: (work: Promise<unknown>): void => keepAlive(c, work) };
  const edgeCache = new EdgeCache(c.req.url, background.keepAlive);
  const read = (name: string, range?: ByteRange): Promise<Uint8Array> =>
    stored(name, async () => (await c.env.REIBUN_OBJECTS.get(name, { range }))?.bytes());
  const reader = new ModelReader({ read, copies: edgeCache, wait: waitForStorage, ...background }, objects);
  return { manifest: await currentManifest(c.env.REIBUN_MANIFEST), reader, edgeCache, ...background };
}

export async function currentManifest(namespace: KVNamespace): Promise<Manifest> {
  if (latest && Date.now() < latest.expires) return latest.manifest;
  const name = 'the manifest';
  const manifest = parseManifest(await waitForStorage(stored(name, () => namespace.get(MANIFEST_KEY))), name);
  latest = { manifest, expires: Date.now() + 1000 * SECONDS.manifestKept };
  return manifest;
}

async function stored<Value>(name: string, read: () => Promise<Value | null | undefined>): Promise<Value> {
  const value = await readFrom(name, read);
  if (value === null || value === undefined)
    throw new ModelError(`${name} is missing; upload the model again`);
  return value;
}
