import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ModelError } from '../../../core/errors.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { packagePath } from '../../paths.ts';
import { isMissing } from '../../publish/model-folder.ts';
import type { Weights } from './link-classifier.ts';
import { CATEGORIES, MEASURES } from './link-features.ts';

export function realignerPath({ sides }: Corpus): string {
  return packagePath(`artifacts/realigner/${sides[0].language}-${sides[1].language}.json`);
}

/** The weights of each pass, or undefined if there are none. */
export async function readPasses(path: string): Promise<Weights[] | undefined> {
  let passes: number[][];
  try {
    passes = JSON.parse(await readFile(path, 'utf8')) as number[][];
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
  if (passes.some((weights) => weights.length !== MEASURES + CATEGORIES))
    throw new ModelError(`${path} was trained with other features; run reibun train-realigner`);
  return passes.map((weights) => Float32Array.from(weights));
}

export async function writePasses(path: string, passes: readonly Weights[]): Promise<void> {
  const rounded = passes.map((weights) => Array.from(weights, (weight) => Number(weight.toFixed(3))));
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `${JSON.stringify(rounded)}\n`);
}
