import { createHash } from 'node:crypto';
import { createReadStream, existsSync, openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { ModelError } from '../../core/errors.ts';
import type { Direction } from '../../core/model/manifest.ts';
import { storedRanges, type Release } from '../../core/model/release.ts';
import { objectsPath, readManifest } from '../publish/model-folder.ts';
import { nameEnding, namesOf } from '../publish/staging.ts';

/** The API takes 300 MB at most. Smaller parts lose less to a broken connection. */
const PART_BYTES = 64 * 2 ** 20;

export interface Upload {
  key: string;
  /** Read from the file only as it is sent. */
  content: Blob;
}

/** A model folder as the objects of a bucket. A damaged folder is refused, since an upload is never repeated. */
export async function packModel(
  model: string,
  partBytes = PART_BYTES,
): Promise<{ release: Release; uploads: Upload[] }> {
  const manifest = await readManifest(model);
  const files = new Map<string, Blob>();
  for (const name of namesOf(manifest.directions))
    files.set(name, await openIntact(join(objectsPath(model), name)));

  // Only shards are read by range, and nothing else of this size would fit in a Worker.
  const shards = new Set(manifest.directions.flatMap(shardObjectsOf));
  const objects = [...shards].filter((name) => files.get(name)!.size > partBytes);
  const release = { ...manifest, split: objects.length > 0 ? { objects, partBytes } : undefined };
  const uploads = [...files].flatMap(([name, file]) =>
    storedRanges(release, name, { offset: 0, length: file.size }).map(({ key, range }, part) => ({
      key,
      content: file.slice(part * partBytes, part * partBytes + range.length),
    })),
  );
  return { release, uploads };
}

async function openIntact(path: string): Promise<Blob> {
  if (!existsSync(path)) throw new ModelError(`${path} is missing; build the model again`);
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  if (!path.endsWith(nameEnding(hash)))
    throw new ModelError(`${path} is truncated or corrupt; build the model again`);
  return openAsBlob(path);
}

export function totalBytes(uploads: readonly Upload[]): number {
  return uploads.reduce((sum, { content }) => sum + content.size, 0);
}

function shardObjectsOf({ objects, memory }: Direction): string[] {
  return [
    objects.shards,
    objects.pivotShards,
    memory?.objects.segmentShards,
    memory?.layer?.objects.shards,
  ].filter((name) => name !== undefined);
}
