import type { Effort } from '../../core/decode/settings.ts';
import type { Weights } from '../../core/model/manifest.ts';
import { chrf } from '../evaluate/metrics/chrf.ts';
import { MaxEntropy } from '../filter/max-entropy.ts';
import { openDirection, type StoredDirection } from '../publish/model-folder.ts';
import type { DevPair } from './candidate-lists.ts';

const NEWTON_STEPS = 6;

/** A thread's task: fits confidence to the chrF of the dev set's translations. */
export async function calibrate({
  model,
  effort,
  pairs,
}: {
  model: StoredDirection;
  effort: Effort;
  pairs: readonly DevPair[];
}): Promise<Weights | undefined> {
  const translator = await openDirection(model);
  const samples: Weights[] = [];
  const targets: number[] = [];
  for (const { source, target } of pairs) {
    const sentences: Weights[] = [];
    const [{ text }] = await translator.translate([source], {
      effort,
      onSignals: (signals) => sentences.push(signals),
    });
    if (sentences.length !== 1) continue;
    samples.push(sentences[0]);
    targets.push(chrf.score(chrf.statistics(text, target, model.direction.to)) / 100);
  }
  if (samples.length === 0) return undefined;
  const names = Object.keys(samples[0]);
  const rows = samples.map((signals) => Float32Array.from(names, (name) => signals[name]));
  const regression = new MaxEntropy(names.length);
  for (let step = 0; step < NEWTON_STEPS; step++) regression.improve(rows, Float32Array.from(targets));
  return Object.fromEntries(
    [...names, 'bias'].map((name, i) => [name, Number(regression.weights[i].toFixed(3))]),
  );
}
