/** The candidates gathered for one sentence: a row of features, and a row of BLEU statistics, for each. */
export interface CandidateList {
  features: Float32Array;
  statistics: Float32Array;
  /** Which dev file the sentence is from. */
  file?: string;
}

export interface OptimiserTask {
  lists: CandidateList[];
  weights: Float64Array;
  /** The weights that tuning began from. */
  prior: Float64Array;
  seed: number;
}

export function dotRow(rows: Float32Array, row: number, vector: Float64Array): number {
  let sum = 0;
  for (let i = 0, at = row * vector.length; i < vector.length; i++) sum += vector[i] * rows[at + i];
  return sum;
}
