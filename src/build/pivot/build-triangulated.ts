import { UNTUNED } from '../../core/decode/features/features.ts';
import type { Direction } from '../../core/model/manifest.ts';
import { readAllPairs, type BuildOptions, type BuildReport } from '../build.ts';
import { FEWEST_DEV_PAIRS } from '../corpus/dev-pairs.ts';
import { evaluate } from '../evaluate/evaluate.ts';
import { changesOf, silence, withChanges } from '../methods.ts';
import type { Progress } from '../progress.ts';
import { Staging } from '../publish/staging.ts';
import type { Threads } from '../threads.ts';
import { tuneDirection } from '../tune/tune-direction.ts';
import { USUAL_TUNING } from '../tune/tune.ts';
import { Pivot, type PivotChoice } from './pivot.ts';

type TriangulationOptions = PivotChoice & Omit<BuildOptions, 'train'>;

/** Adds a direction that has no pairs of its own to a model folder that has both its legs, or replaces it. */
export async function buildTriangulated(
  options: TriangulationOptions,
  threads: Threads,
  progress: Progress,
): Promise<BuildReport> {
  const pivot = await Pivot.open(options, threads, progress);
  const dev = pivot.unseen(options.dev ? await readAllPairs(options.dev, options, progress) : []);
  const { ignored, search, tuning } = changesOf(options);
  const staging = await Staging.create(options.model, options.from, options.to);
  try {
    const alone = await pivot.directionAlone(staging);
    const direction: Direction = {
      ...alone,
      search: { ...alone.search, ...search },
      weights: withChanges(options.weights ?? UNTUNED, silence(ignored)),
    };
    const staged = { direction, objectFolder: staging.objectFolder };
    let devBleu: number | undefined;
    if (!options.weights && dev.length < FEWEST_DEV_PAIRS) {
      progress.say(`Not tuned: that needs ${FEWEST_DEV_PAIRS} pairs, given with --dev`);
    } else if (!options.weights) {
      direction.weights = await tuneDirection(
        staged,
        { ...USUAL_TUNING, pairs: dev, ignored, ...tuning },
        threads,
        progress,
      );
      devBleu = (await evaluate(staged, dev, 'default', threads)).scores.bleu;
      direction.selection = await pivot.selectionFor(direction, staging, dev);
    }
    const { version } = await staging.publish(direction);
    return { version, pairs: 0, skipped: 0, devPairs: dev.length, devBleu };
  } finally {
    await staging.discard();
  }
}
