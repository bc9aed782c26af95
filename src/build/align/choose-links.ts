import type { Alignment } from '../corpus/corpus.ts';
import { AlignmentWriter } from './alignment-writer.ts';
import { unpackBelief } from './beliefs.ts';
import type { WordModel } from './word-model.ts';

/** The belief that makes a link, and the lower one that is enough beside such a link or between two free words. */
export interface Thresholds {
  sure: number;
  likely: number;
}

/** Gives the fewest errors against gold links. */
export const BALANCED: Thresholds = { sure: 0.55, likely: 0.3 };
/** Gives the best translations: a missing link lets rules drop a word, while a wrong one only costs some rules. */
export const GENEROUS: Thresholds = { sure: 0.3, likely: 0.08 };

/** One alignment from the mean of some columns of packed beliefs. */
export function chooseLinks(
  model: WordModel,
  beliefs: readonly Uint8Array[],
  { sure, likely }: Thresholds,
): Alignment {
  const { cellStarts, sides } = model;
  const beliefAt = (cell: number): number => {
    let sum = 0;
    for (let i = 0; i < beliefs.length; i++) sum += unpackBelief(beliefs[i][cell]);
    return sum / beliefs.length;
  };
  const writer = new AlignmentWriter();
  model.agreements.forEach((score, segment) => {
    const [start, end] = [cellStarts[segment], cellStarts[segment + 1]];
    const columns = sides[1].starts[segment + 1] - sides[1].starts[segment];
    const isSure = (cell: number): boolean => cell >= start && cell < end && beliefAt(cell) >= sure;
    const hasSure = (first: number, last: number, step: number): boolean => {
      for (let cell = first; cell < last; cell += step) if (isSure(cell)) return true;
      return false;
    };
    for (let cell = start; cell < end; cell++) {
      if (beliefAt(cell) < likely) continue;
      const column = (cell - start) % columns;
      const isLinked =
        isSure(cell) ||
        isSure(cell - columns) ||
        isSure(cell + columns) ||
        (column > 0 && isSure(cell - 1)) ||
        (column + 1 < columns && isSure(cell + 1)) ||
        (!hasSure(cell - column, cell - column + columns, 1) && !hasSure(start + column, end, columns));
      if (isLinked) writer.link((cell - start - column) / columns, column);
    }
    writer.endSegment(score);
  });
  return writer.finish();
}
