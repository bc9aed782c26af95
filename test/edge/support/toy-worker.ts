import { afterAll, beforeAll } from 'vitest';
import {
  startLocalWorker,
  type LocalWorker,
  type LocalWorkerOptions,
} from '../../../src/build/publish/local-worker.ts';
import { modelWorkshop } from '../../support/models.ts';
import { TOY_PAIRS } from '../../support/toy-corpus.ts';

/** Serves a model of the toy corpus, in both directions, for one test file. Call it at the top of the file. */
export function toyWorker(options: Partial<LocalWorkerOptions> = {}) {
  const { path, write, build } = modelWorkshop();
  const worker = {} as LocalWorker;
  beforeAll(async () => {
    const corpus = { train: [write('toy.tsv', TOY_PAIRS)], model: path('model') };
    await build(corpus);
    await build({ ...corpus, from: 'en', to: 'zh' });
    Object.assign(worker, await startLocalWorker({ model: corpus.model, ...options }));
  });
  afterAll(() => worker.stop?.());
  return worker;
}
