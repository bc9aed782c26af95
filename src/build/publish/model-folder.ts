// A model folder holds `manifest.json` and the `objects` that it names.
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, ModelError } from '../../core/errors.ts';
import { parseManifest, type Manifest } from '../../core/model/manifest.ts';
import { ModelReader, type ByteRange, type ShardSource } from '../../core/model/model-reader.ts';
import { ObjectCache } from '../../core/model/object-cache.ts';
import { findRoute, type Route } from '../../core/model/route.ts';
import type { KernelModule } from '../../core/neural/kernel.ts';
import { Translator } from '../../core/translate/translator.ts';
import { compileKernel } from '../kernel.ts';

export const manifestPath = (folder: string): string => join(folder, 'manifest.json');
/** What a build keeps for the next one. */
export const cachePathOf = (folder: string): string => join(folder, '.cache');
export const objectsPath = (folder: string): string => join(folder, 'objects');

/** Objects are named by their content, so one cache serves every model that the process opens. */
const cache = new ObjectCache({ keptBytes: 512 * 2 ** 20, pinnedBytes: 64 * 2 ** 20 });

export class FileSource implements ShardSource {
  readonly #folder: string;

  constructor(objectFolder: string) {
    this.#folder = objectFolder;
  }

  kernel(): Promise<KernelModule> {
    return Promise.resolve(compileKernel());
  }

  async read(name: string, range?: ByteRange): Promise<Uint8Array> {
    const path = join(this.#folder, name);
    const file = await open(path).catch((error: unknown) => {
      throw isMissing(error) ? new ModelError(`${path} is missing; build the model again`) : error;
    });
    try {
      const bytes = new Uint8Array(range?.length ?? (await file.stat()).size);
      const { bytesRead } = await file.read(bytes, 0, bytes.length, range?.offset ?? 0);
      return bytes.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  }
}

/** Undefined if the folder holds no model. */
export async function findManifest(folder: string): Promise<Manifest | undefined> {
  try {
    return parseManifest(await readFile(manifestPath(folder), 'utf8'), manifestPath(folder));
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

export async function readManifest(folder: string): Promise<Manifest> {
  const manifest = await findManifest(folder);
  if (!manifest)
    throw new InputError(`${folder} holds no model; make one with reibun build --model ${folder}`);
  return manifest;
}

/** A direction and the folder that its objects are in. */
export interface StoredDirection extends Route {
  objectFolder: string;
}

export async function locateDirection(
  folder: string,
  from: string,
  to: string,
  via?: string,
): Promise<StoredDirection> {
  return {
    ...findRoute(await readManifest(folder), from, to, via),
    objectFolder: objectsPath(folder),
  };
}

export function openDirection({ direction, legs, objectFolder }: StoredDirection): Promise<Translator> {
  return Translator.open(direction, readerOf(objectFolder), legs);
}

export function readerOf(objectFolder: string): ModelReader {
  return new ModelReader(new FileSource(objectFolder), cache);
}

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}
