import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { BuildOptions } from '../build.ts';
import { STARTER_CREDIT } from '../credits.ts';
import { cachePath } from '../paths.ts';
import type { Progress } from '../progress.ts';
import { STARTER_CORPUS } from '../starter.ts';
import { fetchCorpus } from './fetch-corpus.ts';
import { OPEN_SETS, type OpenSet } from './open-sets.ts';
import { PUBLICATIONS, type Publication } from './publishers.ts';

/** What a build learns from. */
export type TrainingData = Pick<BuildOptions, 'train' | 'dev' | 'columns' | 'credits'>;

/** The open corpora from their publishers. With no dev set, the build holds pairs out of them. */
export async function downloadOpenData(
  progress: Progress,
  publications: readonly Publication[] = PUBLICATIONS,
): Promise<TrainingData> {
  const tables = new Map<OpenSet, string>();
  for (const publication of publications)
    tables.set(publication.set, await fetchCorpus(publication, cachePath('downloads'), progress));
  return withStarterCorpus(tables);
}

/** The open corpora that a data folder holds, and its everyday dev set. */
export function findOpenData(folder: string, progress: Progress): TrainingData {
  const pathOf = (set: OpenSet): string => join(folder, 'zh-en', `${set}.tsv.gz`);
  const { present, absent } = Object.groupBy(Object.keys(OPEN_SETS) as OpenSet[], (set) =>
    existsSync(pathOf(set)) ? 'present' : 'absent',
  );
  if (!present)
    throw new InputError(
      `${folder} holds none of the open corpora, such as ${pathOf('everyday/train/tatoeba')}`,
    );
  if (absent) progress.say(`Not in ${folder}, so left out: ${absent.join(', ')}`);
  const tables = new Map(present.map((set) => [set, pathOf(set)]));
  return { ...withStarterCorpus(tables), dev: [join(folder, 'zh-en/everyday/dev.tsv')] };
}

function withStarterCorpus(tables: ReadonlyMap<OpenSet, string>): TrainingData {
  return {
    train: [...tables.values(), STARTER_CORPUS],
    columns: 'zh,en',
    credits: [...tables.keys().map((set) => OPEN_SETS[set]), STARTER_CREDIT],
  };
}
