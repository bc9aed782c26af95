import { statSync } from 'node:fs';
import { join } from 'node:path';
import { FileSource } from '../src/build/publish/model-folder.ts';
import { ModelReader } from '../src/core/model/model-reader.ts';
import { ObjectCache } from '../src/core/model/object-cache.ts';
import { Translator } from '../src/core/translate/translator.ts';
import { requestTranslation, splitForWarming, withWorker } from './client.ts';
import { median, sum, type Row, type Subject } from './section.ts';

/** What a sentence reads when the core is loaded and no shard is. */
export async function* shards({ trials }: Subject): AsyncIterable<Row> {
  for (const { label, model, sources } of trials) {
    const { shards: _, ...core } = model.direction.objects;
    const sizes = Object.values(core).map((name) => statSync(join(model.objectFolder, name)).size);
    yield {
      what: `${label}: core, with analyser and language models`,
      value: sum(sizes) / 1e6,
      unit: 'MB',
      atMost: 10,
    };

    // A translator holds its core itself, so a cache that keeps nothing leaves every shard cold.
    const cache = new ObjectCache({ keptBytes: 1, pinnedBytes: Infinity });
    const reader = new ModelReader(new FileSource(model.objectFolder), cache);
    const translator = await Translator.open(model.direction, reader);
    const [reads, bytes, rounds]: number[][] = [[], [], []];
    for (const source of sources) {
      reader.shardsRead = reader.shardBytesRead = reader.rounds = 0;
      await translator.translate([source]);
      reads.push(reader.shardsRead);
      bytes.push(reader.shardBytesRead);
      rounds.push(reader.rounds);
    }
    const what = `${label} cold sentence`;
    yield { what: `${what}: shards read, median`, value: median(reads), atMost: 4 };
    yield { what: `${what}: bytes read, median`, value: median(bytes) / 1e3, unit: 'KB', atMost: 256 };
    yield { what: `${what}: rounds of reads, median`, value: median(rounds), atMost: 1 };
    yield { what: `${what}: rounds of reads, most`, value: Math.max(...rounds), atMost: 2 };
  }
}

/** Through the Worker, under its own limit on memory. A read from the edge cache would count as a read too. */
export async function* warmth({ folder, trials }: Subject): AsyncIterable<Row> {
  for (const trial of trials) {
    const { warming, unseen } = splitForWarming(trial.sources);
    let withoutReads = 0;
    await withWorker({ model: folder, edgeCache: false }, async ({ url }) => {
      for (const source of warming) await requestTranslation(url, trial, source);
      for (const source of unseen) {
        if ((await requestTranslation(url, trial, source)).timing.shards === '0') withoutReads++;
      }
    });
    yield {
      what: `${trial.label}: new sentences that need no read, after ${warming.length}`,
      value: (100 * withoutReads) / unseen.length,
      unit: '%',
      atLeast: 80,
    };
  }
}
