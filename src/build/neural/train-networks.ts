import { createHash } from 'node:crypto';
import type { FeatureName } from '../../core/decode/features/features.ts';
import { InputError } from '../../core/errors.ts';
import type { NetworkName } from '../../core/neural/designs.ts';
import type { DirectedCorpus } from '../compile/directed-corpus.ts';
import { CODE, packageFiles } from '../paths.ts';
import type { Advance } from '../progress.ts';
import { fingerprint, readStage, writeStage } from '../stage-cache.ts';
import type { Threads } from '../threads.ts';
import { chancesOf, listLessons, planBatches } from './lessons.ts';
import { spellCorpus, type Spelling } from './spelling.ts';
import type { Checkpoint } from './train-stretch.ts';

export interface TrainingSettings {
  /** The most target words that an encoder-decoder reads. */
  words: number;
  /** The folder for checkpoints. */
  cache: string;
  /** Features that need no network. */
  ignored: readonly FeatureName[];
}

/** How much of that each network reads, and what a word costs it. The slow ones start first. */
const PLANS: Record<NetworkName, { share: number; cost: number }> = {
  leftToRight: { share: 1, cost: 1 },
  rightToLeft: { share: 1, cost: 1 },
  jointModel: { share: 0.4, cost: 0.15 },
  recurrentFluency: { share: 0.4, cost: 0.25 },
};
/** After more passes than this a network knows a small corpus by heart. */
const MOST_PASSES = 20;
/** Between checkpoints: about half a minute. */
const STRETCH_BATCHES = 400;
const TRAINING_CODE = [`${CODE}/{core,build}/neural/*.*s`, 'artifacts/kernels/*'];

/** Trains each network on a thread of its own, from its last checkpoint if there is one. */
export async function trainNetworks(
  corpus: DirectedCorpus,
  { words, cache, ignored }: TrainingSettings,
  threads: Threads,
  advance: Advance,
): Promise<{ spelling: Spelling; weights: Partial<Record<NetworkName, Uint8Array>> }> {
  const chances = chancesOf(corpus, words);
  const spelling = spellCorpus(corpus, chances);
  const { source, target, alignment } = corpus;
  const contents = createHash('sha256');
  for (const column of [
    source.words,
    target.words,
    alignment.links,
    chances,
    spelling.sourceParts,
    spelling.targetParts,
  ])
    contents.update(column);
  const inputs = await fingerprint([contents.digest('hex'), words], TRAINING_CODE.flatMap(packageFiles));

  const names = (Object.keys(PLANS) as NetworkName[]).filter((name) => !ignored.includes(name));
  const done = new Map<NetworkName, number>();
  const workOf = (name: NetworkName): number => PLANS[name].share * PLANS[name].cost;
  const work = (shareOf: (name: NetworkName) => number): number =>
    names.reduce((sum, name) => sum + workOf(name) * shareOf(name), 0);
  const train = async (name: NetworkName): Promise<[NetworkName, Uint8Array]> => {
    const seed = Object.keys(PLANS).indexOf(name) + 1;
    const { share } = PLANS[name];
    const schedule = planBatches(
      corpus,
      chances,
      { passes: share * MOST_PASSES, words: share * words },
      seed,
    );
    if (schedule.length === 0)
      throw new InputError('--neural has nothing to learn from: no short pair could be aligned');
    const stage = `${source.language}-${target.language}-${name}`;
    let from = (await readStage<Checkpoint>(cache, stage, inputs)) ?? { batches: 0 };
    while (from.batches < schedule.length) {
      const batches = schedule
        .slice(from.batches, from.batches + STRETCH_BATCHES)
        .map((segments) => listLessons(corpus, segments));
      from = await threads.run('trainStretch', {
        name,
        spelling,
        from,
        batches,
        batchCount: schedule.length,
        seed,
      });
      await writeStage(cache, stage, inputs, from);
      done.set(name, from.batches / schedule.length);
      advance(work((own) => done.get(own) ?? 0) / work(() => 1), `${name}: loss ${from.loss!.toFixed(2)}`);
    }
    done.set(name, 1);
    return [name, await threads.run('storeNetwork', { name, spelling, from })];
  };
  const weights = Object.fromEntries(await Promise.all(names.map(train)));
  return { spelling, weights };
}
