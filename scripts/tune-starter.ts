// Tunes the starter model on its dev sets and rewrites its committed weights: `npm run tune:starter [-- ja-en…]`.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { terminalProgress } from '../src/build/progress.ts';
import { readManifest } from '../src/build/publish/model-folder.ts';
import {
  buildStarter,
  nameOf,
  STARTER_PAIRS,
  STARTER_WEIGHTS,
  type StarterWeights,
} from '../src/build/starter.ts';

const names = STARTER_PAIRS.map(([first]) => nameOf(first));
const { args } = new Command()
  .description('Tune the starter model')
  .addArgument(new Argument('[pair...]', 'only both directions of these').choices(names))
  .parse();

for (const pair of STARTER_PAIRS.filter((_, at) => args.length === 0 || args.includes(names[at]))) {
  const model = await mkdtemp(join(tmpdir(), 'reibun-'));
  try {
    await buildStarter(model, pair, terminalProgress);
    const weights = JSON.parse(await readFile(STARTER_WEIGHTS, 'utf8')) as StarterWeights;
    for (const direction of (await readManifest(model)).directions)
      weights[nameOf(direction)] = direction.weights;
    await writeFile(STARTER_WEIGHTS, `${JSON.stringify(weights, undefined, 2)}\n`);
    terminalProgress.say(`Wrote the weights of ${pair.map(nameOf).join(' and ')} to ${STARTER_WEIGHTS}`);
  } finally {
    await rm(model, { recursive: true });
  }
}
