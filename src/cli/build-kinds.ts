// What `reibun build` does with its options: build from a corpus, through a pivot, over a base or by a recipe.
import type { BuildOptions, BuildReport } from '../build/build.ts';
import { terminalProgress } from '../build/progress.ts';
import { readManifest } from '../build/publish/model-folder.ts';
import { BOTH_DIRECTIONS } from '../build/starter.ts';
import type { SyntheticCorpus } from '../build/synthetic/synthetic-pairs.ts';
import { withThreads } from '../build/threads.ts';
import { UNTUNED } from '../core/decode/features/features.ts';
import { InputError } from '../core/errors.ts';
import { parseLanguageCode } from '../core/lang/codes.ts';

export interface BuildFlags extends Partial<BuildOptions> {
  synthetic?: string[];
  syntheticLanguages?: string;
  translator?: string;
  translatorTimeout: number;
  model: string;
  base?: string;
  recipe?: 'open';
  data?: string;
  tune: boolean;
  json?: boolean;
}

type Languages = Pick<BuildOptions, 'from' | 'to'>;

export function runBuild(flags: BuildFlags): Promise<BuildReport | Record<string, BuildReport>> {
  if (flags.base !== undefined) return buildOverBase(flags);
  return flags.recipe ? buildOpenModel(flags) : buildFromCorpus(flags);
}

function buildFromCorpus(flags: BuildFlags): Promise<BuildReport> {
  const { from, to, train } = flags;
  if (!train && flags.via) return buildThroughPivot(flags, flags.via);
  if (!train) throw new InputError('give a corpus with --train, or use --recipe open');
  if (!from || !to) throw new InputError('--train needs --from and --to');
  return build({ ...flags, from, to, train, syntheticCorpus: syntheticCorpusOf(flags) });
}

async function buildThroughPivot(flags: BuildFlags, via: string): Promise<BuildReport> {
  const { from, to, synthetic, monolingual, dictionary } = flags;
  if (!from || !to) throw new InputError('--via needs --from and --to');
  if (flags.neural) throw new InputError('--neural needs pairs to learn from: give them with --train');
  if (synthetic ?? monolingual ?? dictionary)
    throw new InputError('--synthetic, --monolingual and --dictionary need --train');
  const { buildTriangulated } = await import('../build/pivot/build-triangulated.ts');
  const options = { ...flags, from, via, to, weights: flags.tune ? undefined : UNTUNED };
  return withThreads((threads) => buildTriangulated(options, threads, terminalProgress));
}

function syntheticCorpusOf(flags: BuildFlags): SyntheticCorpus | undefined {
  const { synthetic: paths, syntheticLanguages: languages, translator, translatorTimeout: seconds } = flags;
  if (paths && languages && translator)
    return { paths, languages, translator, seconds, key: process.env.REIBUN_TRANSLATOR_KEY };
  if ((paths ?? languages ?? translator) === undefined) return undefined;
  throw new InputError('give --synthetic, --synthetic-languages and --translator together');
}

/** One report if both languages are named, and otherwise one for each direction, by its name. */
async function buildOverBase(flags: BuildFlags): Promise<BuildReport | Record<string, BuildReport>> {
  const { base = '', train } = flags;
  if (!train) throw new InputError('--base needs your translations: give them with --train');
  const { buildMemory } = await import('../build/memory/build-memory.ts');
  const add = (from: string, to: string): Promise<BuildReport> =>
    withThreads((threads) => buildMemory({ ...flags, base, train, from, to }, threads, terminalProgress));
  if (flags.from && flags.to) return add(flags.from, flags.to);
  const { directions } = await readManifest(base);
  return buildEach(chooseDirections(directions, flags, `${base} has`), (from, to) =>
    add(flags.from ?? from, flags.to ?? to),
  );
}

/** A report for each direction, by its name. */
async function buildOpenModel(flags: BuildFlags): Promise<Record<string, BuildReport>> {
  const directions = chooseDirections(BOTH_DIRECTIONS, flags, 'the open recipe builds');
  const { downloadOpenData, findOpenData } = await import('../build/recipes/open.ts');
  const data = flags.data
    ? findOpenData(flags.data, terminalProgress)
    : await downloadOpenData(terminalProgress);
  return buildEach(directions, (from, to) => build({ ...flags, ...data, from, to, hasPublicCorpus: true }));
}

function chooseDirections(all: readonly Languages[], flags: BuildFlags, owner: string): Languages[] {
  const fits = (language: string, code = language): boolean => parseLanguageCode(code)?.language === language;
  const chosen = all.filter(({ from, to }) => fits(from, flags.from) && fits(to, flags.to));
  if (chosen.length > 0) return chosen;
  throw new InputError(`${owner} ${all.map(({ from, to }) => `${from}→${to}`).join(' and ')} only`);
}

async function buildEach(
  directions: readonly Languages[],
  buildOne: (from: string, to: string) => Promise<BuildReport>,
): Promise<Record<string, BuildReport>> {
  const reports: Record<string, BuildReport> = {};
  for (const { from, to } of directions) {
    terminalProgress.say(`Building ${from}→${to}`);
    reports[`${from}-${to}`] = await buildOne(from, to);
  }
  return reports;
}

async function build(options: BuildOptions & { tune: boolean }): Promise<BuildReport> {
  // Loaded late, like the recipe, so that other commands start sooner.
  const { buildDirection } = await import('../build/build.ts');
  const weights = options.tune ? undefined : UNTUNED;
  return withThreads((threads) => buildDirection({ ...options, weights }, threads, terminalProgress));
}
