import { openDirection } from '../src/build/publish/model-folder.ts';
import { EFFORTS } from '../src/core/decode/settings.ts';
import { MOSES_MS_PER_SENTENCE, MOSES_YARDSTICK_MS, scaledToHere, yardstickMs } from './moses.ts';
import { mean, median, percentile, type Row, type Subject } from './section.ts';
import { cpuMs, spreadOf, timeEach } from './timing.ts';
import { Inputs } from './workloads.ts';

export const CPU_BUDGET_MS = { median: 1.5, p99: 10 };
const unit = 'ms';

/** CPU through the library, from raw text to finished text, with shards loaded and code optimised. */
export async function* speed(subject: Subject): AsyncIterable<Row> {
  const { trials, comparable, samples } = subject;
  if (comparable) {
    const what = "gzip yardstick, which scales Moses' times";
    yield { what, value: yardstickMs(), unit, moses: MOSES_YARDSTICK_MS };
  }
  for (const trial of trials) {
    const translator = await openDirection(trial.model);
    const inputs = await Inputs.of(trial, subject);
    const workloads = inputs.workloads(samples);
    // This effort reads the shards of all three.
    for (const { calls, format } of Object.values(workloads))
      for (const texts of calls) await translator.translate(texts, { format });

    for (const effort of EFFORTS) {
      await translator.translate(inputs.warming.slice(0, effort === 'fast' ? samples : samples / 10), {
        effort,
      });
      for (const workload of Object.values(workloads)) {
        const { name, calls, format } = workload;
        const times = await timeEach(cpuMs, calls, (texts) =>
          translator.translate(texts, { effort, format }),
        );
        const what = `${trial.label} library, ${effort}: CPU for ${name}`;
        if (workload !== workloads.everyday) {
          yield spreadOf(what, times);
          continue;
        }
        const budget = effort === 'default' ? CPU_BUDGET_MS : undefined;
        const moses = comparable ? scaledToHere(MOSES_MS_PER_SENTENCE[trial.label]?.[effort]) : undefined;
        const halfOfMoses = effort === 'fast' && moses ? moses / 2 : undefined;
        yield { what: `${what}, mean`, value: mean(times), unit, atMost: halfOfMoses, moses };
        yield { what: `${what}, median`, value: median(times), unit, atMost: budget?.median };
        yield { what: `${what}, p99`, value: percentile(times, 99), unit, atMost: budget?.p99 };
      }
    }
  }
}
