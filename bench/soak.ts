// Serves one model, and then another, under steady load, and compares them. It is not a section of `npm run bench`.
import { Command, Option } from 'commander';
import { positiveInteger } from '../src/cli/model-options.ts';
import { jsonOption } from '../src/cli/options.ts';
import { printResult } from '../src/cli/output.ts';
import { EFFORTS, type Effort } from '../src/core/decode/settings.ts';
import { listRoutes } from '../src/core/model/route.ts';
import { requestTranslation, withWorker } from './client.ts';
import { CLIENTS, MEMORY_BUDGET_MB, memoryDuring } from './memory.ts';
import { novelSentences } from './novel-sentences.ts';
import { mean, type Row } from './section.ts';
import { formatRow, TABLE_HEADER } from './table.ts';
import { wallMs, workerdCpuMs } from './timing.ts';

/** The first part of a run fills the caches, and counts only towards errors and the peak of memory. */
const PARTS = 3;

interface Part {
  sentences: number;
  errors: number;
  shards: number;
  wallMs: number;
  cpuMs: number;
  megabytes: number[];
}

const { model, compare, minutes, effort, json } = new Command('node bench/soak.ts')
  .description(`send distinct sentences from ${CLIENTS} clients, in every direction of a model`)
  .requiredOption('--model <folder>', 'the model')
  .option('--compare <folder>', 'a model to put under the same load afterwards')
  .option('--minutes <count>', 'for each model', positiveInteger, 10)
  .addOption(new Option('--effort <effort>', 'of each request').choices(EFFORTS))
  .addOption(jsonOption())
  .addHelpText('after', '\nExample:\n  node bench/soak.ts --model wide --compare artifacts/models/everyday')
  .parse()
  .opts<{ model: string; compare?: string; minutes: number; effort?: Effort; json?: boolean }>();

const parts = await soak(model);
const rows = [...describe('Model', parts)];
if (compare) {
  const others = await soak(compare);
  const ratio = (figure: 'wallMs' | 'cpuMs'): number =>
    perSentence(parts, figure) / perSentence(others, figure);
  rows.push(
    ...describe('Other model', others),
    { what: 'Wall time a sentence, against the other model', value: ratio('wallMs'), unit: '×', atMost: 1.5 },
    { what: 'CPU a sentence, against the other model', value: ratio('cpuMs'), unit: '×', atMost: 1.5 },
  );
}
if (json) printResult({ rows }, true);
else console.log([TABLE_HEADER, ...rows.map(formatRow)].join('\n'));

function soak(folder: string): Promise<Part[]> {
  return withWorker({ model: folder, inspect: true }, async (worker) => {
    const directions = listRoutes(worker.manifest).map(({ direction }) => direction);
    const streams = await Promise.all(directions.map(({ from, to }) => novelSentences(from, to)));
    let sent = 0;
    const client = async (part: Part, end: number): Promise<void> => {
      while (performance.now() < end) {
        const turn = sent++ % directions.length;
        const trial = { model: { direction: directions[turn] } };
        try {
          const { timing } = await requestTranslation(worker.url, trial, streams[turn].next().value, {
            effort,
          });
          part.shards += Number(timing.shards);
          part.sentences++;
        } catch (error) {
          if (part.errors++ === 0) console.error(error);
        }
      }
    };
    const run = async (): Promise<Part> => {
      const part: Part = { sentences: 0, errors: 0, shards: 0, wallMs: 0, cpuMs: 0, megabytes: [] };
      const end = performance.now() + (60_000 * minutes) / PARTS;
      const load = (): Promise<unknown> =>
        Promise.all(Array.from({ length: CLIENTS }, () => client(part, end)));
      part.megabytes = await memoryDuring(worker, async () => {
        part.cpuMs = await workerdCpuMs(async () => (part.wallMs = await wallMs(load)));
      });
      return part;
    };
    const done: Part[] = [];
    while (done.length < PARTS) done.push(await run());
    return done;
  });
}

function perSentence([, ...warm]: Part[], figure: 'wallMs' | 'cpuMs' | 'shards'): number {
  return mean(warm.map((part) => part[figure])) / mean(warm.map(({ sentences }) => sentences));
}

function* describe(name: string, all: Part[]): Iterable<Row> {
  const total = (figure: 'sentences' | 'errors'): number => all.reduce((sum, part) => sum + part[figure], 0);
  yield { what: `${name}: sentences`, value: total('sentences') };
  yield { what: `${name}: errors`, value: total('errors'), atMost: 0 };
  for (const [index, { megabytes }] of all.entries()) {
    const what = `${name}: memory in part ${index + 1} of ${PARTS}`;
    yield { what: `${what}, mean`, value: mean(megabytes), unit: 'MB' };
    yield { what: `${what}, peak`, value: Math.max(...megabytes), unit: 'MB', atMost: MEMORY_BUDGET_MB };
  }
  yield { what: `${name}: shards read a sentence`, value: perSentence(all, 'shards') };
  yield { what: `${name}: wall time a sentence`, value: perSentence(all, 'wallMs'), unit: 'ms' };
  yield { what: `${name}: workerd's CPU a sentence`, value: perSentence(all, 'cpuMs'), unit: 'ms' };
}
