import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { glob, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

/** A hash of some settings and of some files' names and contents. */
export async function fingerprint(settings: unknown, files: readonly string[]): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const file of files) {
    hash.update(`\n${basename(file)}\n`);
    for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  }
  return hash.digest('hex').slice(0, 24);
}

/** The result of a stage, from an earlier build if that had the same fingerprint. One result is kept a name. */
export async function cachedStage<T>(
  folder: string,
  name: string,
  inputs: string,
  compute: () => Promise<T>,
): Promise<T> {
  const kept = await readStage<T>(folder, name, inputs);
  if (kept !== undefined) return kept;
  const result = await compute();
  await writeStage(folder, name, inputs, result);
  return result;
}

/** Undefined for a result that is missing or damaged. */
export async function readStage<T>(folder: string, name: string, inputs: string): Promise<T | undefined> {
  try {
    return deserialize(await readFile(join(folder, `${name}.${inputs}`))) as T;
  } catch {
    return undefined;
  }
}

export async function writeStage(
  folder: string,
  name: string,
  inputs: string,
  result: unknown,
): Promise<void> {
  const path = join(folder, `${name}.${inputs}`);
  await mkdir(folder, { recursive: true });
  await writeFile(`${path}.partial`, serialize(result), { flush: true });
  await rename(`${path}.partial`, path);
  for await (const other of glob(`${name}.*`, { cwd: folder }))
    if (other !== basename(path)) await rm(join(folder, other), { force: true });
}
