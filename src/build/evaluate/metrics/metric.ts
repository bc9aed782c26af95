import { InputError } from '../../../core/errors.ts';

/** A corpus score in two steps. Statistics add up over sentences, so a sample can be rescored cheaply. */
export interface Metric {
  statistics(hypothesis: string, reference: string, lang: string): ArrayLike<number>;
  score(totals: ArrayLike<number>): number;
}

export function sumStatistics(rows: readonly ArrayLike<number>[]): Float64Array {
  const totals = new Float64Array(rows[0].length);
  for (const row of rows) for (let i = 0; i < totals.length; i++) totals[i] += row[i];
  return totals;
}

export function listStatistics(
  metric: Metric,
  hypotheses: readonly string[],
  references: readonly string[],
  lang: string,
): ArrayLike<number>[] {
  if (hypotheses.length !== references.length) {
    throw new InputError(
      `${hypotheses.length} translations cannot be scored against ${references.length} references`,
    );
  }
  if (references.length === 0) throw new InputError('there are no sentences to score');
  return hypotheses.map((hypothesis, i) => metric.statistics(hypothesis, references[i], lang));
}

/** The score of an error rate whose statistics are [errors, reference length]. */
export function errorRate(totals: ArrayLike<number>): number {
  return totals[1] > 0 ? (100 * totals[0]) / totals[1] : 100 * Math.sign(totals[0]);
}
