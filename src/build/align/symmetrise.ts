import { LONGEST_EXAMPLE } from '../../core/examples/example.ts';
import type { Alignment } from '../corpus/corpus.ts';
import { AlignmentWriter } from './alignment-writer.ts';
import { Posteriors } from './posteriors.ts';
import type { WordModel } from './word-model.ts';

/** The two directions' mean belief that makes a link, and the lower one that extends a link beside it. */
const SURE = 0.5;
const LIKELY = 0.3;

/** A thread's task: one alignment from both directions' beliefs, for a range of segments. */
export function symmetrise({
  model,
  start,
  end,
}: {
  model: WordModel;
  start: number;
  end: number;
}): Alignment {
  const posteriors = new Posteriors(model);
  const writer = new AlignmentWriter();
  const beliefs = new Float32Array(LONGEST_EXAMPLE * LONGEST_EXAMPLE);
  for (let segment = start; segment < end; segment++) {
    if (!posteriors.infer(segment)) {
      writer.endSegment(0);
      continue;
    }
    const { rows, columns } = posteriors;
    let agreement = 0;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const [ofRow, ofColumn] = [posteriors.ofRow(row, column), posteriors.ofColumn(row, column)];
        beliefs[row * columns + column] = (ofRow + ofColumn) / 2;
        agreement += ofRow * ofColumn;
      }
    }
    const isSure = (row: number, column: number): boolean =>
      row >= 0 && row < rows && column >= 0 && column < columns && beliefs[row * columns + column] >= SURE;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        if (beliefs[row * columns + column] < LIKELY) continue;
        const besideSure =
          isSure(row - 1, column) ||
          isSure(row + 1, column) ||
          isSure(row, column - 1) ||
          isSure(row, column + 1);
        if (besideSure || isSure(row, column)) writer.link(row, column);
      }
    }
    writer.endSegment((2 * agreement) / (rows + columns));
  }
  return writer.finish();
}
