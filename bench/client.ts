import {
  startLocalWorker,
  type LocalWorker,
  type LocalWorkerOptions,
} from '../src/build/publish/local-worker.ts';
import { hashText } from '../src/core/hash.ts';
import type { Trial } from './section.ts';

export interface Answer {
  texts: string[];
  /** By the metric's name in `Server-Timing`. */
  timing: Record<string, string>;
}

export async function withWorker<Result>(
  options: LocalWorkerOptions,
  use: (worker: LocalWorker) => Promise<Result>,
): Promise<Result> {
  const worker = await startLocalWorker(options);
  try {
    return await use(worker);
  } finally {
    await worker.stop();
  }
}

export async function requestTranslation(
  url: string,
  { model }: Trial,
  text: string | string[],
): Promise<Answer> {
  const { from: source, to: target } = model.direction;
  const response = await fetch(`${url}/v1/translate`, {
    method: 'POST',
    body: JSON.stringify({ text, source, target }),
  });
  if (!response.ok) throw new Error(`the Worker answered ${response.status}: ${await response.text()}`);
  const { translations } = (await response.json()) as { translations: { text: string }[] };
  const metrics = response.headers.get('Server-Timing')!.split(', ');
  return {
    texts: translations.map((translation) => translation.text),
    timing: Object.fromEntries(metrics.map((metric) => metric.split(';desc='))) as Answer['timing'],
  };
}

export function inBatches(sources: readonly string[], size: number): string[][] {
  return Array.from({ length: Math.ceil(sources.length / size) }, (_, i) =>
    sources.slice(i * size, (i + 1) * size),
  );
}

/** Sentences to warm a Worker with, and others that it will not have seen. */
export function splitForWarming(sources: readonly string[]): { warming: string[]; unseen: string[] } {
  // A test set may be sorted by domain, so it is put in an order that is fixed but arbitrary.
  const distinct = [...new Set(sources)].sort((a, b) => hashText(a) - hashText(b));
  const count = Math.min(2000, Math.floor(distinct.length / 2));
  return { warming: distinct.slice(0, count), unseen: distinct.slice(count) };
}
