import type { Direction } from '../../core/model/manifest.ts';
import type { Progress } from '../progress.ts';
import type { StoredDirection } from '../publish/model-folder.ts';
import type { Threads } from '../threads.ts';
import { tune, withoutExactMatches, type TuningSettings } from './tune.ts';

const ROUNDS_OF_BEST = 2;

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

/** The weights of a direction with networks, which start from the default effort's and so need fewer rounds. */
export async function tuneBest(
  { direction, objectFolder }: StoredDirection,
  settings: TuningSettings,
  threads: Threads,
  progress: Progress,
): Promise<Direction['weights']> {
  const best = await progress.stage('Tuning best', (advance) =>
    tune({ direction, objectFolder }, 'best', { ...settings, rounds: ROUNDS_OF_BEST }, threads, advance),
  );
  const weights = { ...direction.weights, best };
  const model = withoutExactMatches({ objectFolder, direction: { ...direction, weights } });
  const calibration = await progress.stage('Calibrating best', () =>
    threads.run('calibrate', { model, effort: 'best', pairs: settings.pairs }),
  );
  return { ...weights, confidence: { ...weights.confidence, best: calibration } };
}
