// Chang and others (2008): the word length that translates best is found by trying, not from a treebank.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** In units of the segmenter's weights. The last two give about 2% fewer and 2% more words. */
const GRANULARITIES = [0, -80, 80];

/** The granularity whose trial build scores the best dev BLEU. Trials without a score leave it at 0. */
export async function tuneGranularity(
  tryBuilding: (granularity: number, modelFolder: string) => Promise<number | undefined>,
): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'reibun-granularity-'));
  try {
    const scores: number[] = [];
    for (const granularity of GRANULARITIES) scores.push((await tryBuilding(granularity, folder)) ?? 0);
    return GRANULARITIES[scores.indexOf(Math.max(...scores))];
  } finally {
    await rm(folder, { recursive: true });
  }
}
