import type { Direction } from '../../core/model/manifest.ts';
import type { Progress } from '../progress.ts';
import type { StoredDirection } from '../publish/model-folder.ts';
import type { Threads } from '../threads.ts';
import { tune, withoutExactMatches, type TuningSettings } from './tune.ts';

/** The weights of the fast and default efforts, and of their confidence. */
export async function tuneDirection(
  { direction, objectFolder }: StoredDirection,
  settings: TuningSettings,
  threads: Threads,
  progress: Progress,
): Promise<Direction['weights']> {
  const weights = { ...direction.weights };
  const model = { objectFolder, direction: { ...direction, weights } };
  const efforts = ['default', 'fast'] as const;
  for (const effort of efforts) {
    weights[effort] = await progress.stage(`Tuning ${effort}`, (advance) =>
      tune(model, effort, settings, threads, advance),
    );
  }
  const [usual, fast] = await progress.stage('Calibrating', () =>
    Promise.all(
      efforts.map((effort) =>
        threads.run('calibrate', { model: withoutExactMatches(model), effort, pairs: settings.pairs }),
      ),
    ),
  );
  return { ...weights, confidence: { default: usual, fast } };
}
