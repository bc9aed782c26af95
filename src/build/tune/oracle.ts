import { BLEU_STATS, bleuScore } from '../evaluate/metrics/bleu.ts';
import type { CandidateList } from './optimiser.ts';

const SWEEPS = 2;

/** The BLEU statistics of the lists' first candidates. */
export function statisticsOfBest(lists: readonly CandidateList[]): Float64Array {
  return new Float64Array(BLEU_STATS).map((_, i) => lists.reduce((sum, list) => sum + list.statistics[i], 0));
}

/** Chooses for each sentence in turn the candidate that gives the whole set its best BLEU. */
export function oracleBleu(lists: readonly CandidateList[]): number {
  const chosen = lists.map(() => 0);
  let total = statisticsOfBest(lists);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    lists.forEach(({ statistics }, sentence) => {
      const rest = total.map((sum, i) => sum - statistics[chosen[sentence] * BLEU_STATS + i]);
      for (let row = 0; row < statistics.length / BLEU_STATS; row++) {
        const withRow = rest.map((sum, i) => sum + statistics[row * BLEU_STATS + i]);
        if (bleuScore(withRow) > bleuScore(total)) [total, chosen[sentence]] = [withRow, row];
      }
    });
  }
  return Number(bleuScore(total).toFixed(2));
}
