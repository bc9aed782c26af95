// Phrase-based Moses, trained and tested on the everyday corpus.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Effort } from '../src/core/decode/settings.ts';
import { runTimed } from './run-timed.ts';
import { EVERYDAY_DATA } from './subject.ts';

export const MOSES_SCORES: Record<string, { bleu: number; chrf: number } | undefined> = {
  'zh→en': { bleu: 23.67, chrf: 46.16 },
  'en→zh': { bleu: 30.09, chrf: 25.84 },
};

/** Moses2's decoder alone, on one thread: at pop limit 100 for `fast`, else at 1,000. */
export const MOSES_MS_PER_SENTENCE: Record<string, Partial<Record<Effort, number>> | undefined> = {
  'zh→en': { fast: 0.918, default: 6.31, best: 6.31 },
  'en→zh': { default: 6.99, best: 6.99 },
};

export const MOSES_FIRST_TRANSLATION_MS = 1560;

const YARDSTICK_FILE = `${EVERYDAY_DATA}/../extra/hanzigraph-synthetic.tsv.gz`;
export const MOSES_YARDSTICK_MS = 1710;
let measured: number | undefined;

/** The CPU time that `gzip -9` takes over a fixed file, best of three. */
export function yardstickMs(): number {
  if (measured === undefined) {
    const input = gunzipSync(readFileSync(YARDSTICK_FILE));
    measured = Math.min(...Array.from({ length: 3 }, () => runTimed(['gzip', '-9'], input).cpuMs));
  }
  return measured;
}

/** What one of Moses' times would be on this machine. */
export function scaledToHere(ms: number | undefined): number | undefined {
  return ms && (ms * yardstickMs()) / MOSES_YARDSTICK_MS;
}
