// Whole translations of a unit, while features are added to their scores.
import type { Rendering } from '../rescore/rendering.ts';
import type { ScoredDerivation } from './derivations.ts';
import type { Search } from './search.ts';

/** A derivation whose score includes the rescoring features, which the scorer has recorded between pairs of marks. */
export interface Rescored extends ScoredDerivation {
  marks?: number[];
  votes?: number;
  /** How alike the best derivation and its runners-up are. */
  agreement?: number;
}

export interface Entry extends Required<Rescored> {
  rendering: Rendering;
}

export function addToEach(
  { scorer }: Search,
  entries: readonly Entry[],
  addFeatures: (entry: Entry, index: number) => void,
): void {
  entries.forEach((entry, index) => {
    const { mark } = scorer;
    scorer.score = 0;
    addFeatures(entry, index);
    entry.score += scorer.score;
    if (scorer.isRecording) entry.marks.push(mark, scorer.mark);
  });
}

export function addRescoringFeatures(search: Search, { marks = [] }: Rescored, vector: Float64Array): void {
  for (let i = 0; i < marks.length; i += 2) search.scorer.addRecorded(marks[i], marks[i + 1], vector);
}

export function byScore(a: ScoredDerivation, b: ScoredDerivation): number {
  return b.score - a.score;
}
