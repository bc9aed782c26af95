import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Direction, Selection, Weights } from '../../core/model/manifest.ts';
import { transferBy, type Legs } from '../../core/model/route.ts';
import { WORKSPACE_BYTES } from '../../core/neural/index.ts';
import { compareRoutes, prefersTransfer } from '../../core/translate/select-route.ts';
import type { Translation } from '../../core/translate/translation.ts';
import { chrf } from '../evaluate/metrics/chrf.ts';
import { MaxEntropy } from '../filter/max-entropy.ts';
import type { Progress } from '../progress.ts';
import type { StoredDirection } from '../publish/model-folder.ts';
import type { Threads } from '../threads.ts';
import type { DevPair } from '../tune/candidate-lists.ts';
import { withoutExactMatches } from '../tune/tune.ts';

/** Of the dev set, at the default effort. With more, the median sentence takes too long. */
const TRANSFERRED_SHARE = 0.3;
/** What an isolate has for cores, less room for some shards. */
const MOST_CORE_BYTES = 42e6;
const NEWTON_STEPS = 6;
/** A gain of this much chrF counts as a sure win for transfer. */
const CLEAR_GAIN = 25;

/** Learns from the dev set when transfer beats the direction's own translation. Undefined if that gains nothing. */
export async function fitSelection(
  { direction, legs, objectFolder }: StoredDirection & { legs: Legs },
  dev: readonly DevPair[],
  threads: Threads,
  progress: Progress,
): Promise<Selection | undefined> {
  const via = legs[0].to;
  if (
    (await coreBytesOf([direction, ...legs], objectFolder)) +
      (direction.objects.networks ? WORKSPACE_BYTES : 0) >
    MOST_CORE_BYTES
  ) {
    progress.say(
      `No selection: the direction and both legs through ${via} would not fit in a Worker together`,
    );
    return undefined;
  }
  const translate = (model: StoredDirection): Promise<Translation[]> =>
    threads.run('translateLines', { model, options: {}, lines: dev.map(({ source }) => source) });
  const [own, transferred] = await progress.stage('Comparing routes', () =>
    Promise.all(
      [withoutExactMatches({ direction, objectFolder }), { ...transferBy(legs), objectFolder }].map(
        translate,
      ),
    ),
  );
  const gains = dev.map(({ target }, at) => {
    const [before, after] = [own[at], transferred[at]].map(({ text }) =>
      chrf.score(chrf.statistics(text, target, direction.to)),
    );
    return after - before;
  });
  const differing = Array.from(dev.keys()).filter((at) => own[at].text !== transferred[at].text);
  const weights = regress(
    differing.map((at) => compareRoutes(own[at], transferred[at])),
    differing.map((at) => gains[at]),
  );
  const below = own.map(({ confidence }) => confidence).sort((a, b) => a - b)[
    Math.floor(dev.length * TRANSFERRED_SHARE)
  ];
  const selection = { via, below, weights };
  const chosen = differing.filter((at) => prefersTransfer(selection, own[at], transferred[at]));
  if (chosen.reduce((sum, at) => sum + gains[at], 0) > 0) return selection;
  progress.say(`No selection: transfer through ${via} gains nothing on the dev set`);
  return undefined;
}

function regress(samples: readonly Weights[], gains: readonly number[]): Weights {
  const names = Object.keys(samples[0] ?? {});
  const rows = samples.map((signals) => Float32Array.from(names, (name) => signals[name]));
  const targets = Float32Array.from(gains, (gain) => (1 + Math.max(-1, Math.min(1, gain / CLEAR_GAIN))) / 2);
  const regression = new MaxEntropy(names.length);
  for (let step = 0; step < NEWTON_STEPS; step++) regression.improve(rows, targets);
  return Object.fromEntries(
    [...names, 'bias'].map((name, i) => [name, Number(regression.weights[i].toFixed(3))]),
  );
}

async function coreBytesOf(directions: readonly Direction[], objectFolder: string): Promise<number> {
  const names = new Set(directions.flatMap(({ objects }) => Object.values(objects)));
  const cores = [...names].filter((name) => !name.startsWith('shards-'));
  const sizes = await Promise.all(cores.map(async (name) => (await stat(join(objectFolder, name))).size));
  return sizes.reduce((a, b) => a + b);
}
