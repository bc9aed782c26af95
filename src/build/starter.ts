import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Direction, LanguagePair } from '../core/model/manifest.ts';
import { NO_PIVOT, USUAL_PIVOT } from '../core/model/route.ts';
import type { BuildOptions } from './build.ts';
import { ensureCurrentFolder } from './current-folder.ts';
import { cachePath, CODE, isCheckout, packageFiles, packagePath } from './paths.ts';
import { silentProgress, type Progress } from './progress.ts';
import { findManifest, objectsPath, readManifest } from './publish/model-folder.ts';
import { fingerprint } from './stage-cache.ts';

/** By direction, such as "zh-en". */
export type StarterWeights = Record<string, Direction['weights']>;

export const STARTER_CORPUS = packagePath('corpus/train');
export const STARTER_DEV = packagePath('corpus/dev.tsv');
export const STARTER_WEIGHTS = packagePath('artifacts/starter-weights.json');
export const FOUR_LANGUAGE_CORPUS = {
  train: [packagePath('corpus/four-languages/train')],
  dev: [packagePath('corpus/four-languages/dev.tsv')],
  columns: 'zh,en,ja,es',
};

/** It has no model of its own: transfer, with zh→en's larger corpus and dictionary, is 6 BLEU better on dev. */
const BY_TRANSFER: readonly LanguagePair[] = [{ from: 'zh', to: 'es' }];

/** In the order of building. The pairs with English go first, since transfer then serves the rest. */
export const STARTER_PAIRS: readonly (readonly LanguagePair[])[] = [
  ['zh', 'en'],
  ['ja', 'en'],
  ['es', 'en'],
  ['zh', 'ja'],
  ['zh', 'es'],
  ['ja', 'es'],
].map(([one, other]) =>
  without(
    [
      { from: one, to: other },
      { from: other, to: one },
    ],
    BY_TRANSFER,
  ),
);
export const [BOTH_DIRECTIONS] = STARTER_PAIRS;
export const STARTER_DIRECTIONS: readonly LanguagePair[] = STARTER_PAIRS.flat();

/** Everything that the model's bytes depend on. package.json pins the dictionary. */
const INPUTS = [
  'package.json',
  'corpus/**/*.tsv',
  'artifacts/{analysers,kernels,names,realigner}/*',
  'artifacts/starter-weights.json',
  `${CODE}/{core,build}/**/*.*s`,
];

export function nameOf({ from, to }: LanguagePair): string {
  return `${from}-${to}`;
}

/** The starter model's folder, after building those of the `wanted` directions that are missing or out of date. */
export async function ensureStarterModel(progress: Progress, wanted = BOTH_DIRECTIONS): Promise<string> {
  const [unknown] = without(wanted, STARTER_DIRECTIONS);
  if (unknown) {
    const languages = [...new Set(STARTER_DIRECTIONS.map(({ from }) => from))].join(', ');
    throw new InputError(
      `the starter model has no model of ${unknown.from}→${unknown.to}; its languages are ${languages}`,
    );
  }
  const model = isCheckout ? packagePath('artifacts/models/starter') : cachePath('models', 'starter');
  await ensureCurrentFolder(
    model,
    await fingerprint('starter', INPUTS.flatMap(packageFiles)),
    progress,
    async () => {},
  );
  for (const pair of STARTER_PAIRS) await completePair(model, pair, wanted, progress);
  return model;
}

/** The directions that translating takes, if need be through a third language. */
export function neededFor(from: string, to: string, chosen?: string): LanguagePair[] {
  const via = chosen ?? (without([{ from, to }], BY_TRANSFER).length === 0 ? USUAL_PIVOT : NO_PIVOT);
  if ([NO_PIVOT, from, to].includes(via)) return [{ from, to }];
  return [
    { from, to: via },
    { from: via, to },
  ];
}

/** The directions that are not yet served as they will be. */
export async function listPending(model: string): Promise<LanguagePair[]> {
  const built = (await findManifest(model))?.directions ?? [];
  return [...STARTER_DIRECTIONS, ...BY_TRANSFER].filter(
    ({ from, to }) => without(neededFor(from, to), built).length > 0,
  );
}

async function listUnbuilt(model: string, directions: readonly LanguagePair[]): Promise<LanguagePair[]> {
  return without(directions, (await findManifest(model))?.directions ?? []);
}

/** A pair is built in a folder of its own, whose finished stages outlast an interruption and serve its other direction. */
export async function completePair(
  model: string,
  pair: readonly LanguagePair[],
  wanted: readonly LanguagePair[],
  progress: Progress,
): Promise<void> {
  const needed = without(pair, without(pair, wanted));
  if ((await listUnbuilt(model, needed)).length === 0) return;
  // Loaded late, because the lock's library takes over the process's signals.
  const [{ withLock }, { namesOf, Staging }] = await Promise.all([
    import('./lock.ts'),
    import('./publish/staging.ts'),
  ]);
  const draft = join(model, `.draft-${nameOf(pair[0])}`);
  await withLock(draft, progress, async () => {
    const missing = await listUnbuilt(model, needed);
    if (missing.length === 0) return;
    const arrows = missing.map(({ from, to }) => `${from}→${to}`).join(' and ');
    progress.say(`Building the starter model's ${arrows} in ${model}. Later starts reuse it.`);
    const weights = JSON.parse(await readFile(STARTER_WEIGHTS, 'utf8')) as StarterWeights;
    // Which of our own corpus's lines were skipped is no news for a user.
    await buildStarter(draft, await listUnbuilt(draft, missing), { ...progress, say: () => {} }, weights);

    const [first, ...others] = (await readManifest(draft)).directions;
    const staging = await Staging.create(model, first.from, first.to);
    await staging.borrow(objectsPath(draft), namesOf([first, ...others]));
    await staging.publish(first, others);
    await staging.discard();
    if ((await listUnbuilt(model, pair)).length === 0) await rm(draft, { recursive: true, force: true });
  });
}

/** Builds one or both directions of a pair. Tunes if it is given no weights. */
export async function buildStarter(
  model: string,
  directions: readonly LanguagePair[],
  progress: Progress,
  weights?: StarterWeights,
): Promise<void> {
  if (directions.length === 0) return;
  // Loaded late, so that a start that finds the model ready does not pay for the build.
  const [{ buildDirection }, { withThreads }, { STARTER_CREDIT }] = await Promise.all([
    import('./build.ts'),
    import('./threads.ts'),
    import('./credits.ts'),
  ]);
  const options = {
    ...starterCorpus(directions[0]),
    model,
    credits: [STARTER_CREDIT],
    hasPublicCorpus: true,
  };
  await withThreads(async (threads) => {
    const build = (direction: LanguagePair, shown: Progress): Promise<unknown> =>
      buildDirection({ ...options, ...direction, weights: weights?.[nameOf(direction)] }, threads, shown);
    // The second direction reuses the first's alignment, and then keeps the cores busy beside it.
    const aligned = Promise.withResolvers<void>();
    const first = build(directions[0], {
      ...progress,
      stage: (name, work) => {
        if (name === 'Compiling') aligned.resolve();
        return progress.stage(name, work);
      },
    });
    const second = directions.slice(1).map((each) => aligned.promise.then(() => build(each, silentProgress)));
    await Promise.all([first, ...second]);
  });
}

export function starterCorpus(
  direction: LanguagePair,
): Required<Pick<BuildOptions, 'train' | 'dev' | 'columns'>> {
  return without([direction], BOTH_DIRECTIONS).length === 0
    ? { train: [STARTER_CORPUS], dev: [STARTER_DEV], columns: 'zh,en' }
    : FOUR_LANGUAGE_CORPUS;
}

function without(directions: readonly LanguagePair[], others: readonly LanguagePair[]): LanguagePair[] {
  return directions.filter((each) => !others.map(nameOf).includes(nameOf(each)));
}
