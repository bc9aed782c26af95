import { packagePath } from '../src/build/paths.ts';
import { inBatches, requestTranslation, withWorker } from './client.ts';
import { MOSES_FIRST_TRANSLATION_MS, scaledToHere } from './moses.ts';
import { runTimed } from './run-timed.ts';
import type { Row, Subject, Trial } from './section.ts';

/** Times include starting Node and reading the model. */
export async function* cli({ folder, trials, comparable }: Subject): AsyncIterable<Row> {
  const moses = comparable ? scaledToHere(MOSES_FIRST_TRANSLATION_MS) : undefined;
  for (const trial of trials) {
    const { label, sources } = trial;
    const first = translateByCli(folder, trial, sources.slice(0, 1));
    yield { what: `${label} CLI: CPU from launch to one translation`, value: first.cpuMs, unit: 'ms', moses };
    const all = translateByCli(folder, trial, sources);
    yield { what: `${label} CLI: CPU for ${sources.length} sentences`, value: all.cpuMs / 1000, unit: 's' };
  }
}

export async function* parity({ folder, trials }: Subject): AsyncIterable<Row> {
  for (const trial of trials) {
    const { lines } = translateByCli(folder, trial, trial.sources);
    const served: string[] = [];
    await withWorker({ model: folder }, async ({ url }) => {
      for (const batch of inBatches(trial.sources, 50))
        served.push(...(await requestTranslation(url, trial, batch)).texts);
    });
    const differing = lines.filter((line, index) => line !== served[index]);
    yield {
      what: `${trial.label}: sentences of ${served.length} where Worker and CLI differ`,
      value: differing.length,
      atMost: 0,
    };
  }
}

function translateByCli(
  folder: string,
  { model }: Trial,
  sources: readonly string[],
): { lines: string[]; cpuMs: number } {
  const { from, to } = model.direction;
  const { output, cpuMs } = runTimed(
    [
      process.execPath,
      packagePath('bin/reibun.js'),
      'translate',
      '--from',
      from,
      '--to',
      to,
      '--model',
      folder,
    ],
    `${sources.join('\n')}\n`,
  );
  return { lines: String(output).split('\n').slice(0, -1), cpuMs };
}
