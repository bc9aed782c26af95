import { readAllPairs } from '../src/build/build.ts';
import { silentProgress } from '../src/build/progress.ts';
import { readManifest } from '../src/build/publish/model-folder.ts';
import { FOUR_LANGUAGE_CORPUS } from '../src/build/starter.ts';
import { listRoutes, pivotOf } from '../src/core/model/route.ts';
import { openTranslator } from '../src/index.ts';
import { median, percentile, type Row, type Subject } from './section.ts';
import { CPU_BUDGET_MS } from './speed.ts';
import { cpuMs, timeEach } from './timing.ts';

const ALLOWANCE = 1.5;
const unit = 'ms';

/** CPU through the library for every pair that a model serves, on the same sentences in each language. */
export async function* directions({ folder }: Subject): AsyncIterable<Row> {
  const { dev, columns } = FOUR_LANGUAGE_CORPUS;
  for (const route of listRoutes(await readManifest(folder))) {
    const { from, to } = route.direction;
    const sentences = (await readAllPairs(dev, { from, to, columns }, silentProgress)).map(
      ({ source }) => source,
    );
    const translator = await openTranslator({ model: folder, from, to });
    // Twice, to load the shards and then to optimise the code. The library keeps no results.
    await translator.translate([...sentences, ...sentences]);
    const times = await timeEach(cpuMs, sentences, (text) => translator.translate([text]));
    const via = pivotOf(route);
    const what = `${from}→${to}${via ? ` via ${via}` : ''}: CPU for a sentence`;
    yield { what: `${what}, median`, value: median(times), unit, atMost: ALLOWANCE * CPU_BUDGET_MS.median };
    yield { what: `${what}, p99`, value: percentile(times, 99), unit, atMost: ALLOWANCE * CPU_BUDGET_MS.p99 };
  }
}
