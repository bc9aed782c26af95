// Tunes the starter model on corpus/dev.tsv and rewrites its committed weights: `npm run tune:starter`.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { terminalProgress } from '../src/build/progress.ts';
import { readManifest } from '../src/build/publish/model-folder.ts';
import { buildStarter, STARTER_WEIGHTS } from '../src/build/starter.ts';

const model = await mkdtemp(join(tmpdir(), 'reibun-'));
try {
  await buildStarter(model, terminalProgress);
  const { directions } = await readManifest(model);
  const tuned = Object.fromEntries(directions.map(({ from, to, weights }) => [`${from}-${to}`, weights]));
  await writeFile(STARTER_WEIGHTS, `${JSON.stringify(tuned, undefined, 2)}\n`);
  terminalProgress.say(`Wrote ${STARTER_WEIGHTS}`);
} finally {
  await rm(model, { recursive: true });
}
