import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ModelError } from '../../../core/errors.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { packagePath } from '../../paths.ts';
import type { Weights } from './link-classifier.ts';
import { CATEGORIES, MEASURES } from './link-features.ts';

/** The features are of universal tags and relations, so one pair's weights serve the pairs that have none. */
const DEFAULT_WEIGHTS = packagePath('artifacts/realigner/zh-en.json');

export function realignerPath({ sides }: Corpus): string {
  return packagePath(`artifacts/realigner/${sides[0].language}-${sides[1].language}.json`);
}

/** The weights of each pass: those at `path`, or else the default ones. */
export async function readPasses(path: string): Promise<Weights[]> {
  const passes = JSON.parse(await readFile(existsSync(path) ? path : DEFAULT_WEIGHTS, 'utf8')) as number[][];
  if (passes.some((weights) => weights.length !== MEASURES + CATEGORIES))
    throw new ModelError(`${path} was trained with other features; run reibun train-realigner`);
  return passes.map((weights) => Float32Array.from(weights));
}

export async function writePasses(path: string, passes: readonly Weights[]): Promise<void> {
  const rounded = passes.map((weights) => Array.from(weights, (weight) => Number(weight.toFixed(3))));
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `${JSON.stringify(rounded)}\n`);
}
