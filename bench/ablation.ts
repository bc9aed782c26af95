// Each method on and off, on the everyday zh→en corpus. Every variant is tuned by itself.
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildDirection, readAllPairs, type BuildOptions } from '../src/build/build.ts';
import { pairedBootstrap } from '../src/build/evaluate/bootstrap.ts';
import { translatePairs } from '../src/build/evaluate/evaluate.ts';
import { bleu } from '../src/build/evaluate/metrics/bleu.ts';
import { listStatistics, sumStatistics } from '../src/build/evaluate/metrics/metric.ts';
import { changesOf, METHODS, OPTIONAL_METHODS } from '../src/build/methods.ts';
import { silentProgress } from '../src/build/progress.ts';
import { locateDirection, openDirection, type StoredDirection } from '../src/build/publish/model-folder.ts';
import type { Threads } from '../src/build/threads.ts';
import type { DevPair } from '../src/build/tune/candidate-lists.ts';
import { tune, USUAL_TUNING } from '../src/build/tune/tune.ts';
import { UNTUNED } from '../src/core/decode/features/features.ts';
import { InputError } from '../src/core/errors.ts';
import { RememberingThreads } from './remembering-threads.ts';
import { sum, type Row, type Subject } from './section.ts';
import { EVERYDAY_CORPUS, EVERYDAY_DATA } from './subject.ts';

type Variant = Partial<BuildOptions>;

const CORPUS = { ...EVERYDAY_CORPUS, from: 'zh', to: 'en' };
/** Fewer than a build takes, as there are so many variants. */
const ROUNDS = 1;
/** Finer than the default. Searching for the best would take three builds more. */
const GRANULARITY = 80;

export async function* ablation({ trials, comparable, variants: wanted }: Subject): AsyncIterable<Row> {
  const test = trials.find(({ label }) => label === 'zh→en');
  if (!comparable || !test) throw new InputError('the ablation needs ../shared/data and a zh→en model');
  const dev = await readAllPairs(CORPUS.dev, CORPUS, silentProgress);
  const references = test.pairs.map(({ target }) => target);
  const folder = await mkdtemp(join(tmpdir(), 'reibun-ablation-'));
  const threads = new RememberingThreads();
  try {
    const built = await build({}, join(folder, 'default'), threads);
    threads.isFirstBuild = false;
    const usual = await measure(built, {}, dev, test.pairs, threads);
    yield { what: 'default: dev BLEU', value: usual.devBleu };
    yield { what: 'default: test BLEU', value: usual.testBleu };
    yield {
      what: 'default: output words from tree examples',
      value: await shareOfTrees(usual.model, test.sources),
      unit: '%',
    };
    const variants = await listVariants(folder);
    const chosen = wanted?.flatMap((method) => variants.filter(([name]) => name.endsWith(` ${method}`)));
    for (const [name, variant] of chosen ?? variants) {
      const model = needsBuild(variant) ? await rebuild(variant, folder, threads) : built;
      const own = await measure(model, variant, dev, test.pairs, threads);
      const { p } = pairedBootstrap(usual.translations, own.translations, references, 'en').bleu;
      yield { what: `${name}: dev BLEU`, value: own.devBleu };
      yield { what: `${name}: test BLEU`, value: own.testBleu };
      yield { what: `${name}: chance of such a gap on test`, value: 100 * p, unit: '%' };
      yield { what: `${name}: time against the default`, value: own.cpu / usual.cpu, unit: '×' };
    }
  } finally {
    await threads.close();
    await rm(folder, { recursive: true });
  }
}

async function listVariants(folder: string): Promise<[string, Variant][]> {
  // The English of the other language pairs' training sets, which hold no dev or test sentence.
  const monolingual = join(folder, 'english.txt');
  const pairs = await readAllPairs(
    [`${EVERYDAY_DATA}/../../en-es/train`],
    { from: 'en', to: 'es' },
    silentProgress,
  );
  await writeFile(monolingual, pairs.map(({ source }) => source).join('\n'));
  return [
    // These builds have no networks.
    ...namesOf(METHODS)
      .filter((method) => method !== 'right-to-left')
      .map((method): [string, Variant] => [
        `without ${method}`,
        { without: [method], ...(method === 'dictionary' && { dictionary: [] }) },
      ]),
    ...namesOf(OPTIONAL_METHODS).map((method): [string, Variant] => [
      `with ${method}`,
      { with: [method], granularity: GRANULARITY },
    ]),
    ['with monolingual', { monolingual: [monolingual] }],
  ];
}

/** A model whose features get no weight can stay in the build. */
function needsBuild(variant: Variant): boolean {
  const { corpus, compile, ignored } = changesOf(variant);
  const addsFeatures = changesOf({}).ignored.some((name) => !ignored.includes(name));
  // The linker's classes are also words to the other predictors.
  return (
    addsFeatures ||
    ignored.includes('linkerOrder') ||
    variant.monolingual !== undefined ||
    Object.keys({ ...corpus, ...compile }).length > 0
  );
}

async function build(variant: Variant, model: string, threads: Threads): Promise<StoredDirection> {
  await buildDirection({ ...CORPUS, ...variant, model, weights: UNTUNED }, threads, silentProgress);
  return locateDirection(model, CORPUS.from, CORPUS.to);
}

/** Starts from the default build's cached stages. */
async function rebuild(variant: Variant, folder: string, threads: Threads): Promise<StoredDirection> {
  const model = join(folder, 'variant');
  await rm(model, { recursive: true, force: true });
  await cp(join(folder, 'default', '.cache'), join(model, '.cache'), { recursive: true });
  return build(variant, model, threads);
}

interface Measurement {
  model: StoredDirection;
  devBleu: number;
  testBleu: number;
  translations: string[];
  cpu: number;
}

async function measure(
  built: StoredDirection,
  variant: Variant,
  dev: DevPair[],
  test: DevPair[],
  threads: Threads,
): Promise<Measurement> {
  const { search, ignored, tuning } = changesOf(variant);
  const model = { ...built, direction: { ...built.direction, search, weights: { ...UNTUNED } } };
  const settings = { ...USUAL_TUNING, ...tuning, pairs: dev, ignored, rounds: ROUNDS };
  model.direction.weights.default = await tune(model, 'default', settings, threads, () => {});
  const devBleu = bleuOf(await translatePairs(model, dev, 'default', threads), dev);
  const before = process.cpuUsage();
  const translations = await translatePairs(model, test, 'default', threads);
  return {
    model,
    devBleu,
    cpu: process.cpuUsage(before).user,
    testBleu: bleuOf(translations, test),
    translations,
  };
}

function bleuOf(translations: readonly string[], pairs: readonly DevPair[]): number {
  return bleu.score(
    sumStatistics(
      listStatistics(
        bleu,
        translations,
        pairs.map(({ target }) => target),
        'en',
      ),
    ),
  );
}

async function shareOfTrees(model: StoredDirection, sources: readonly string[]): Promise<number> {
  const translations = await (await openDirection(model)).translate(sources, { explain: true });
  const rules = translations.flatMap(({ explanation }) => explanation ?? []).flatMap((unit) => unit.rules);
  const ofTrees = rules.filter(({ origin }) => origin === 'treelet' || origin === 'example');
  return (100 * sum(ofTrees.map((rule) => rule.outputWords))) / sum(rules.map((rule) => rule.outputWords));
}

function namesOf<Table extends object>(table: Table): (keyof Table)[] {
  return Object.keys(table) as (keyof Table)[];
}
