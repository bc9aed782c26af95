import type { Alignment } from '../corpus/corpus.ts';
import { AlignmentWriter } from './alignment-writer.ts';
import { unpackBelief } from './beliefs.ts';
import type { WordModel } from './word-model.ts';

/** The belief that makes a link, and the lower one that makes a link beside such a one. */

/** One alignment from the mean of some columns of packed beliefs. */
export function chooseLinks(model: WordModel, beliefs: readonly Uint8Array[]): Alignment {
  const { cellStarts, sides } = model;
  const SURE = Number(process.env.SURE ?? 0.55),
    LIKELY = Number(process.env.LIKELY ?? 0.3);
  const beliefAt = (cell: number): number => {
    let sum = 0;
    for (let i = 0; i < beliefs.length; i++) sum += unpackBelief(beliefs[i][cell]);
    return sum / beliefs.length;
  };
  const writer = new AlignmentWriter();
  model.agreements.forEach((score, segment) => {
    const [start, end] = [cellStarts[segment], cellStarts[segment + 1]];
    const columns = sides[1].starts[segment + 1] - sides[1].starts[segment];
    const isSure = (cell: number): boolean => cell >= start && cell < end && beliefAt(cell) >= SURE;
    const hasSure = (first: number, last: number, step: number): boolean => {
      for (let cell = first; cell < last; cell += step) if (isSure(cell)) return true;
      return false;
    };
    for (let cell = start; cell < end; cell++) {
      if (beliefAt(cell) < LIKELY) continue;
      const column = (cell - start) % columns;
      const isLinked =
        isSure(cell) ||
        isSure(cell - columns) ||
        isSure(cell + columns) ||
        (column > 0 && isSure(cell - 1)) ||
        (column + 1 < columns && isSure(cell + 1)) ||
        (!!process.env.FINAL &&
          !hasSure(cell - column, cell - column + columns, 1) &&
          !hasSure(start + column, end, columns));
      if (isLinked) writer.link((cell - start - column) / columns, column);
    }
    writer.endSegment(score);
  });
  return writer.finish();
}
