import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { inBatches, requestTranslation, withWorker } from './client.ts';
import type { Row, Subject } from './section.ts';
import { spreadOf, timeEach, workerdThreadMs } from './timing.ts';
import { Inputs } from './workloads.ts';

const BUDGET = { megabytes: 12, medianMs: 15 };

/** What the best effort costs in workerd, for each direction that has networks: a whole request, with its shards loaded. */
export async function* networks(subject: Subject): AsyncIterable<Row> {
  for (const trial of subject.trials) {
    const { direction, objectFolder } = trial.model;
    if (!direction.objects.networks) continue;
    const { size } = await stat(join(objectFolder, direction.objects.networks));
    yield { what: `${trial.label}: networks`, value: size / 1e6, unit: 'MB', atMost: BUDGET.megabytes };
    const inputs = await Inputs.of(trial, subject);
    const times = await withWorker({ model: subject.folder, edgeCache: false }, async ({ url }) => {
      const sentences = inputs.sentences(Math.ceil(subject.samples / 2));
      for (const batch of inBatches(inputs.warming, 10))
        await requestTranslation(url, trial, batch, { effort: 'best' });
      for (const batch of inBatches(sentences, 10)) await requestTranslation(url, trial, batch);
      return timeEach(workerdThreadMs, sentences, (text) =>
        requestTranslation(url, trial, text, { effort: 'best' }),
      );
    });
    yield { ...spreadOf(`${trial.label} Worker, best: CPU for a sentence`, times), atMost: BUDGET.medianMs };
  }
}
