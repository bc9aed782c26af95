import { Posteriors } from './posteriors.ts';
import type { SegmentRange, WordModel } from './word-model.ts';

// Beliefs in links are kept for every cell of the corpus, so each takes a byte: its square root, which keeps
// the small ones apart.
const LEVELS = 255;
const UNPACKED = Float64Array.from({ length: LEVELS + 1 }, (_, level) => (level / LEVELS) ** 2);

export function packBelief(belief: number): number {
  return Math.round(Math.sqrt(belief) * LEVELS);
}

export function unpackBelief(packed: number): number {
  return UNPACKED[packed];
}

/** A thread's task: fills in the trained model's `beliefs` and `agreements` for a range of segments. */
export function recordBeliefs({ model, start, end }: SegmentRange & { model: WordModel }): void {
  const posteriors = new Posteriors(model);
  const [first, second] = model.sides;
  for (let segment = start; segment < end; segment++) {
    if (!posteriors.infer(segment)) continue;
    posteriors.limitFertility();
    const { rows, columns } = posteriors;
    let agreement = 0;
    for (let row = 0, cell = model.cellStarts[segment]; row < rows; row++) {
      for (let column = 0; column < columns; column++, cell++) {
        first.beliefs[cell] = packBelief(posteriors.ofRow(row, column));
        second.beliefs[cell] = packBelief(posteriors.ofColumn(row, column));
        agreement += posteriors.ofRow(row, column) * posteriors.ofColumn(row, column);
      }
    }
    model.agreements[segment] = (2 * agreement) / (rows + columns);
  }
}
