import { existsSync } from 'node:fs';
import { buildDirection, readAllPairs } from '../src/build/build.ts';
import { packagePath } from '../src/build/paths.ts';
import { terminalProgress } from '../src/build/progress.ts';
import { findManifest, objectsPath, readManifest } from '../src/build/publish/model-folder.ts';
import { BOTH_DIRECTIONS, ensureStarterModel, STARTER_DEV } from '../src/build/starter.ts';
import { withThreads } from '../src/build/threads.ts';
import { InputError } from '../src/core/errors.ts';
import type { Subject, Trial } from './section.ts';

export const EVERYDAY_DATA = packagePath('../shared/data/zh-en/everyday');
export const WIKI_DATA = packagePath('../shared/data/zh-en/wiki');
const EVERYDAY_MODEL = packagePath('artifacts/models/everyday');
export const USUAL_SAMPLES = 1000;
export const COLUMNS = 'zh,en';
export const EVERYDAY_CORPUS = {
  train: [`${EVERYDAY_DATA}/train`],
  dev: [`${EVERYDAY_DATA}/dev.tsv`],
  columns: COLUMNS,
};
export const WIDE_CORPUS = {
  train: ['everyday/train', 'software/train', 'extra'].map((path) =>
    packagePath(`../shared/data/zh-en/${path}`),
  ),
  dev: [...EVERYDAY_CORPUS.dev, `${WIKI_DATA}/dev.tsv`],
  dictionary: [packagePath('../shared/data/dictionaries/zh-en-wikidata-names.tsv.gz')],
};

export async function chooseSubject(
  model: string | undefined,
  sentences = Infinity,
  source?: string,
): Promise<Subject> {
  const comparable = existsSync(EVERYDAY_DATA);
  if (!comparable)
    terminalProgress.say('../shared/data is absent, so the everyday model and test set are not used.');
  const folder = model ?? (await (comparable ? ensureEverydayModel() : ensureStarterModel(terminalProgress)));
  const test = comparable ? `${EVERYDAY_DATA}/test.tsv` : STARTER_DEV;
  const trials: Trial[] = [];
  for (const direction of (await readManifest(folder)).directions.toReversed()) {
    const { from, to } = direction;
    const isTested = [from, to].every((code) => COLUMNS.split(',').includes(code));
    if (!isTested || (source && source !== from)) continue;
    const all = await readAllPairs([test], { from, to, columns: COLUMNS }, terminalProgress);
    // A test set may be sorted, so a sample is spread over all of it.
    const count = Math.min(sentences, all.length);
    const pairs = Array.from({ length: count }, (_, i) => all[Math.floor((i * all.length) / count)]);
    trials.push({
      label: `${from}→${to}`,
      model: { direction, objectFolder: objectsPath(folder) },
      pairs,
      sources: pairs.map(({ source }) => source),
    });
  }
  if (trials.length === 0) throw new InputError(`${folder} has no direction from ${source}`);
  terminalProgress.say(`Measuring ${folder} on ${trials[0].pairs.length} sentences of ${test}`);
  return { folder, trials, comparable, samples: USUAL_SAMPLES };
}

/** Builds only the directions that are missing. Delete the folder to measure a change to the build. */
async function ensureEverydayModel(): Promise<string> {
  const built = (await findManifest(EVERYDAY_MODEL))?.directions ?? [];
  for (const { from, to } of BOTH_DIRECTIONS) {
    if (built.some((direction) => direction.from === from && direction.to === to)) continue;
    terminalProgress.say(`Building ${from}→${to} in ${EVERYDAY_MODEL}`);
    await withThreads((threads) =>
      buildDirection({ ...EVERYDAY_CORPUS, from, to, model: EVERYDAY_MODEL }, threads, terminalProgress),
    );
  }
  return EVERYDAY_MODEL;
}
