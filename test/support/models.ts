import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { buildDirection, type BuildOptions } from '../../src/build/build.ts';
import { packagePath } from '../../src/build/paths.ts';
import { silentProgress } from '../../src/build/progress.ts';
import { FileSource, manifestPath, objectsPath } from '../../src/build/publish/model-folder.ts';
import { Threads } from '../../src/build/threads.ts';
import { UNTUNED } from '../../src/core/decode/features/features.ts';
import { ModelReader } from '../../src/core/model/model-reader.ts';
import { ObjectCache } from '../../src/core/model/object-cache.ts';

/** Chinese, then English. */
export type TextPair = readonly [zh: string, en: string];

export const toTsv = (pairs: readonly TextPair[]) => pairs.map((pair) => `${pair.join('\t')}\n`).join('');

/** The first pairs of a file of the starter corpus. */
export function starterPairs(name: string, count?: number) {
  const lines = readFileSync(packagePath(`corpus/${name}.tsv`), 'utf8')
    .trimEnd()
    .split('\n', count);
  return lines.map((line) => line.split('\t') as unknown as TextPair);
}

/** A model's manifest, and a hash of each object in its folder. */
export function snapshotOf(model: string) {
  const hash = (name: string) =>
    createHash('sha256')
      .update(readFileSync(join(objectsPath(model), name)))
      .digest('hex');
  return [readFileSync(manifestPath(model), 'utf8'), ...readdirSync(objectsPath(model)).sort().map(hash)];
}

/** A reader that remembers nothing from earlier tests. */
export const freshReader = (objectFolder: string) =>
  new ModelReader(
    new FileSource(objectFolder),
    new ObjectCache({ keptBytes: 2 ** 26, pinnedBytes: 2 ** 24 }),
  );

/** A folder and a thread for one test file's models. Call it at the top of the file. */
export function modelWorkshop() {
  const folder = mkdtempSync(join(tmpdir(), 'reibun-'));
  const threads = new Threads(1);
  afterAll(async () => {
    await threads.close();
    rmSync(folder, { recursive: true });
  });
  const path = (name: string) => join(folder, name);
  const write = (name: string, content: string | readonly TextPair[]) => {
    writeFileSync(path(name), typeof content === 'string' ? content : toTsv(content));
    return path(name);
  };
  /** By default zh→en, untuned and without the dictionary. */
  const build = (
    options: Pick<BuildOptions, 'train' | 'model'> & Partial<BuildOptions>,
    progress = silentProgress,
    pool = threads,
  ) =>
    buildDirection(
      {
        from: 'zh',
        to: 'en',
        columns: 'zh,en',
        without: ['dictionary'],
        weights: UNTUNED,
        ...options,
      },
      pool,
      progress,
    );
  return { path, write, build, threads };
}
