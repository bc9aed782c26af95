import { openDirection } from '../src/build/publish/model-folder.ts';
import { EFFORTS } from '../src/core/decode/settings.ts';
import { getLanguage } from '../src/core/lang/index.ts';
import { MOSES_MS_PER_SENTENCE, MOSES_YARDSTICK_MS, scaledToHere, yardstickMs } from './moses.ts';
import { median, percentile, sum, type Row, type Subject } from './section.ts';

const CPU_BUDGET_MS = { median: 1.5, p99: 10 };
const SCALING_CHARACTERS = 5000;
const unit = 'ms';

/** CPU through the library, from raw text to finished text, with shards loaded and code optimised. */
export async function* speed({ trials, comparable }: Subject): AsyncIterable<Row> {
  if (comparable)
    yield {
      what: "gzip yardstick, which scales Moses' times",
      value: yardstickMs(),
      unit,
      moses: MOSES_YARDSTICK_MS,
    };
  for (const { label, model, sources } of trials) {
    const translator = await openDirection(model);
    for (const effort of EFFORTS) {
      await translator.translate(sources, { effort });
      const times: number[] = [];
      for (const source of sources) times.push(await cpuMs(() => translator.translate([source], { effort })));

      const what = `${label} ${effort}: CPU per sentence`;
      const budget = effort === 'default' ? CPU_BUDGET_MS : undefined;
      const moses = comparable ? scaledToHere(MOSES_MS_PER_SENTENCE[label]?.[effort]) : undefined;
      const halfOfMoses = effort === 'fast' && moses ? moses / 2 : undefined;
      yield { what: `${what}, mean`, value: sum(times) / times.length, unit, atMost: halfOfMoses, moses };
      yield { what: `${what}, median`, value: median(times), unit, atMost: budget?.median };
      yield { what: `${what}, p99`, value: percentile(times, 99), unit, atMost: budget?.p99 };
    }
  }
}

/** One long line, and the same line ten times over. */
export async function* scaling({ trials }: Subject): AsyncIterable<Row> {
  for (const { label, model, sources } of trials) {
    const translator = await openDirection(model);
    const space = getLanguage(model.direction.from).spaced ? ' ' : '';
    const line = ''.padEnd(SCALING_CHARACTERS - 1, sources.join(space) + space) + ' ';
    const tenLines = line.repeat(10);
    await translator.translate([tenLines]);
    const once = await cpuMs(() => translator.translate([line]));
    const tenfold = await cpuMs(() => translator.translate([tenLines]));
    yield { what: `${label}: CPU for a line of ${line.length} characters`, value: once, unit };
    yield { what: `${label}: CPU for ten times that line`, value: tenfold, unit };
    yield { what: `${label}: the ratio of the two`, value: tenfold / once, atMost: 12 };
  }
}

/** The whole process's, so garbage collection on other threads counts. */
async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
