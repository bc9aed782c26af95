import { Hmm, JUMPS } from './hmm.ts';
import type { WordModel } from './word-model.ts';

/** Both directions' beliefs about the links of one segment at a time. */
export class Posteriors {
  rows = 0;
  columns = 0;
  /** The first generates the first side's words, the second the second's. */
  readonly hmms = [new Hmm(), new Hmm()] as const;
  readonly jumpCounts = [new Float64Array(JUMPS), new Float64Array(JUMPS)] as const;
  readonly #model: WordModel;

  constructor(model: WordModel) {
    this.#model = model;
  }

  /** False for a segment that is not aligned. */
  infer(segment: number, withOrder = true): boolean {
    const { sides, cells, cellStarts } = this.#model;
    if (cellStarts[segment] === cellStarts[segment + 1]) return false;
    const rows = (this.rows = sides[0].starts[segment + 1] - sides[0].starts[segment]);
    const columns = (this.columns = sides[1].starts[segment + 1] - sides[1].starts[segment]);
    const [first, second] = this.hmms;
    first.observed = second.states = rows;
    first.states = second.observed = columns;
    for (let row = 0, cell = cellStarts[segment]; row < rows; row++) {
      for (let column = 0; column < columns; column++, cell++) {
        first.emissions[row * columns + column] = sides[0].emissions[cells[cell]];
        second.emissions[column * rows + row] = sides[1].emissions[cells[cell]];
      }
    }
    for (let side = 0; side < 2; side++) {
      const { stems, starts, nullEmissions, jumps } = sides[side];
      const hmm = this.hmms[side];
      for (let word = 0; word < hmm.observed; word++)
        hmm.nullEmissions[word] = nullEmissions[stems[starts[segment] + word]];
      if (withOrder) hmm.infer(jumps, this.jumpCounts[side]);
      else hmm.inferWithoutOrder();
    }
    return true;
  }

  /** After `infer`, infers again with a penalty on every word that explained more than one. */
  limitFertility(): void {
    this.hmms.forEach((hmm, side) => {
      hmm.penaliseFertileStates();
      hmm.infer(this.#model.sides[side].jumps, this.jumpCounts[side]);
    });
  }

  /** The chance that the first side's word at `row` comes from the second side's at `column`. */
  ofRow(row: number, column: number): number {
    return this.hmms[0].posteriors[row * this.columns + column];
  }

  /** The chance that the second side's word at `column` comes from the first side's at `row`. */
  ofColumn(row: number, column: number): number {
    return this.hmms[1].posteriors[column * this.rows + row];
  }
}
