import type { Context } from 'hono';
import { ModelError } from '../../core/errors.ts';
import type { Manifest } from '../../core/model/manifest.ts';
import { ModelReader, type ByteRange } from '../../core/model/model-reader.ts';
import { ObjectCache } from '../../core/model/object-cache.ts';
import { storedRanges, type Release } from '../../core/model/release.ts';
import type { AppEnv } from '../bindings.ts';
import { keepAlive } from '../keep-alive.ts';
import { ISOLATE_LIMITS } from '../limits.ts';
import { currentManifest } from './current-manifest.ts';
import { EdgeCache } from './edge-cache.ts';
import { readFrom, waitForStorage } from './storage-error.ts';

export { currentManifest };

const objects = new ObjectCache(ISOLATE_LIMITS);

/** One version of the model, as one request sees it. */
export interface ServedModel {
  manifest: Manifest;
  reader: ModelReader;
  edgeCache: EdgeCache;
  keepAlive: (work: Promise<unknown>) => void;
}

export async function openModel(c: Context<AppEnv>): Promise<ServedModel> {
  const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
  c.set(
    'hasPublicCorpus',
    manifest.directions.every(({ hasPublicCorpus }) => hasPublicCorpus),
  );
  const background = { keepAlive: (work: Promise<unknown>): void => keepAlive(c, work) };
  const edgeCache = new EdgeCache(c.req.url, background.keepAlive);
  const bucket = c.env.REIBUN_OBJECTS;
  const read = (name: string, range?: ByteRange): Promise<Uint8Array> =>
    range ? readRange(bucket, manifest, name, range) : readStored(bucket, name);
  const reader = new ModelReader({ read, copies: edgeCache, wait: waitForStorage, ...background }, objects);
  return { manifest, reader, edgeCache, ...background };
}

async function readRange(
  bucket: R2Bucket,
  release: Release,
  name: string,
  wanted: ByteRange,
): Promise<Uint8Array> {
  const pieces = await Promise.all(
    storedRanges(release, name, wanted).map(({ key, range }) => readStored(bucket, key, range)),
  );
  return pieces.length === 1 ? pieces[0] : new Blob(pieces).bytes();
}

async function readStored(bucket: R2Bucket, key: string, range?: ByteRange): Promise<Uint8Array> {
  const bytes = await readFrom(key, async () => (await bucket.get(key, { range }))?.bytes());
  if (!bytes) throw new ModelError(`${key} is missing; upload the model again`);
  return bytes;
}
