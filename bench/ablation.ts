// Each method on and off, on the everyday zh→en corpus. Every variant is tuned by itself.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildDirection, readAllPairs } from '../src/build/build.ts';
import { pairedBootstrap } from '../src/build/evaluate/bootstrap.ts';
import { evaluate } from '../src/build/evaluate/evaluate.ts';
import { changesOf, METHODS, OPTIONAL_METHODS, type MethodChoice } from '../src/build/methods.ts';
import { silentProgress } from '../src/build/progress.ts';
import { locateDirection, openDirection, type StoredDirection } from '../src/build/publish/model-folder.ts';
import { withThreads, type Threads } from '../src/build/threads.ts';
import { tune } from '../src/build/tune/tune.ts';
import { UNTUNED } from '../src/core/decode/features/features.ts';
import { InputError } from '../src/core/errors.ts';
import type { Direction } from '../src/core/model/manifest.ts';
import { sum, type Row, type Subject } from './section.ts';
import { EVERYDAY_CORPUS } from './subject.ts';

const CORPUS = { ...EVERYDAY_CORPUS, from: 'zh', to: 'en' };

const VARIANTS: [string, MethodChoice][] = [
  ['default', {}],
  ...namesOf(METHODS).map((method): [string, MethodChoice] => [`without ${method}`, { without: [method] }]),
  ...namesOf(OPTIONAL_METHODS).map((method): [string, MethodChoice] => [
    `with ${method}`,
    { with: [method] },
  ]),
];
/** A variant that changes only the search shares the default's objects, so it must run before they are rebuilt. */
const changesCorpus = (choice: MethodChoice): boolean => Object.keys(changesOf(choice).corpus).length > 0;
VARIANTS.sort(([, a], [, b]) => Number(changesCorpus(a)) - Number(changesCorpus(b)));

export async function* ablation({ trials, comparable }: Subject): AsyncIterable<Row> {
  const test = trials.find(({ label }) => label === 'zh→en');
  if (!comparable || !test) throw new InputError('the ablation needs ../shared/data and a zh→en model');
  const dev = await readAllPairs(CORPUS.dev, CORPUS, silentProgress);
  const references = test.pairs.map(({ target }) => target);
  const devSources = dev.map(({ source }) => source);
  const folder = await mkdtemp(join(tmpdir(), 'reibun-ablation-'));
  let usual: { model: StoredDirection; translations: string[]; ms: number } | undefined;
  try {
    for (const [name, choice] of VARIANTS) {
      const { model, onDev, onTest } = await withThreads(async (threads) => {
        const { search, ignored } = changesOf(choice);
        const built = usual && !changesCorpus(choice) ? usual.model : await build(choice, folder, threads);
        const direction: Direction = { ...built.direction, search, weights: { ...UNTUNED } };
        const tuned = { ...built, direction };
        direction.weights.default = await tune(tuned, 'default', dev, ignored, threads, () => {});
        return {
          model: tuned,
          onDev: await evaluate(tuned, dev, 'default', threads),
          onTest: await evaluate(tuned, test.pairs, 'default', threads),
        };
      });
      const ms = await timeSentences(model, devSources);
      usual ??= { model, translations: onTest.translations, ms };
      yield { what: `${name}: dev BLEU`, value: onDev.scores.bleu };
      yield { what: `${name}: test BLEU`, value: onTest.scores.bleu };
      if (model === usual.model) {
        yield {
          what: `${name}: output words from tree examples`,
          value: await shareOfTrees(model, test.sources),
          unit: '%',
        };
        continue;
      }
      const { bleu } = pairedBootstrap(usual.translations, onTest.translations, references, 'en');
      yield { what: `${name}: chance of such a gap on test`, value: 100 * bleu.p, unit: '%' };
      yield { what: `${name}: time against the default`, value: ms / usual.ms, unit: '×' };
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function build(choice: MethodChoice, model: string, threads: Threads): Promise<StoredDirection> {
  await buildDirection({ ...CORPUS, ...choice, model, weights: UNTUNED }, threads, silentProgress);
  return locateDirection(model, CORPUS.from, CORPUS.to);
}

/** CPU time on one thread, once the shards are loaded and the code is warm. */
async function timeSentences(model: StoredDirection, sources: readonly string[]): Promise<number> {
  const translator = await openDirection(model);
  await translator.translate(sources);
  const before = process.cpuUsage();
  await translator.translate(sources);
  return process.cpuUsage(before).user / 1000;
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
