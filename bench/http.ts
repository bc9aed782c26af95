import { inBatches, requestTranslation, splitForWarming, withWorker } from './client.ts';
import { median, percentile, type Row, type Subject } from './section.ts';

const MOST_TIMED = 500;

/** Wall time, one request at a time. Miniflare's R2 and Cache API run on the Worker's own thread. */
export async function* http({ folder, trials }: Subject): AsyncIterable<Row> {
  for (const trial of trials) {
    const { warming, unseen } = splitForWarming(trial.sources);
    const times = { uncached: [] as number[], cached: [] as number[], empty: [] as number[] };
    await withWorker({ model: folder }, async ({ url }) => {
      const empty = async (): Promise<unknown> => (await fetch(`${url}/health`)).json();
      for (const batch of inBatches(warming, 10)) await requestTranslation(url, trial, batch);
      for (const source of unseen.slice(0, MOST_TIMED)) {
        times.uncached.push(await wallMs(() => requestTranslation(url, trial, source)));
      }
      // Apart from the uncached requests, whose writes to the edge cache go on after their answers.
      for (const source of unseen.slice(0, MOST_TIMED)) {
        times.cached.push(await wallMs(() => requestTranslation(url, trial, source)));
        times.empty.push(await wallMs(empty));
      }
    });
    for (const [kind, values] of Object.entries(times)) {
      const what = `${trial.label} HTTP, ${kind} request`;
      const atMost = kind === 'cached' ? 1.3 * median(times.empty) : undefined;
      yield { what: `${what}: median`, value: median(values), unit: 'ms', atMost };
      yield { what: `${what}: p99`, value: percentile(values, 99), unit: 'ms' };
    }
  }
}

async function wallMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
