import { STARTING_WEIGHTS } from '../core/decode/features/features.ts';
import { buildDirection } from './build.ts';
import { packagePath } from './paths.ts';
import type { Progress } from './progress.ts';
import { findManifest } from './publish/model-folder.ts';
import { withThreads } from './threads.ts';

/** The starter model's folder, after building the model if it is not there. */
export async function ensureStarterModel(progress: Progress): Promise<string> {
  const model = packagePath('artifacts/models/starter');
  if ((await findManifest(model))?.directions.length === 2) return model;
  const weights = { fast: STARTING_WEIGHTS, default: STARTING_WEIGHTS };
  await withThreads(async (threads) => {
    for (const [from, to] of [
      ['zh', 'en'],
      ['en', 'zh'],
    ]) {
      await buildDirection(
        { from, to, columns: 'zh,en', train: [packagePath('corpus/train')], model, weights },
        threads,
        progress,
      );
    }
  });
  return model;
}
