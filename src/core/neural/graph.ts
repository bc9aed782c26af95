// The operations that networks are made of. Serving runs them on stored weights; training also records them, to run
// them backwards. A matrix has a row for each word of a batch.
import { FLOAT_BYTES, rowOf, type Lines, type Matrix, type Workspace } from './workspace.ts';

/** The rows of a table whose sum stands for one word or character. */
export type Parts = readonly number[];

/** The rows of one sentence, in a matrix of several. */
export interface Span {
  start: number;
  length: number;
}

export const biasOf = (layer: string): string => `${layer}Bias`;

export abstract class Graph {
  readonly space: Workspace;

  constructor(space: Workspace) {
    this.space = space;
  }

  /** Adds a row of some weights to the floats at an address. */
  abstract addWeights(to: number, name: string, row: number): void;
  protected abstract widthOf(name: string): number;
  protected abstract linesOf(layer: string): Lines;

  /** Runs `work`, and may then free all that it made but its results. */
  abstract scope<Results extends Matrix[]>(work: () => [...Results]): Results;
  /** Dropout, which only training has. */
  abstract thin(values: Matrix): Matrix;

  zeros(rows: number, columns: number): Matrix {
    return this.space.zeros(rows, columns);
  }

  lookUp(table: string, words: readonly Parts[]): Matrix {
    const result = this.zeros(words.length, this.widthOf(table));
    words.forEach((parts, row) => {
      for (const part of parts) this.addWeights(rowOf(result, row), table, part);
    });
    return result;
  }

  /** Multiplies by a layer's weights, and adds its bias. */
  transform(layer: string, input: Matrix): Matrix {
    const { space } = this;
    const bias = this.lookUp(biasOf(layer), [[0]]);
    const result = this.zeros(input.rows, bias.columns);
    for (let row = 0; row < input.rows; row++) this.add(rowOf(result, row), bias.address, bias.columns);
    const { top } = space;
    space.multiply(result, space.packRows(input), this.linesOf(layer));
    space.top = top;
    return result;
  }

  pick(from: Matrix, rows: readonly number[]): Matrix {
    const result = this.zeros(rows.length, from.columns);
    rows.forEach((source, row) => this.add(rowOf(result, row), rowOf(from, source), from.columns));
    return result;
  }

  /** Side by side. */
  join(...parts: Matrix[]): Matrix {
    const result = this.zeros(
      parts[0].rows,
      parts.reduce((sum, { columns }) => sum + columns, 0),
    );
    for (let row = 0, to = result.address; row < result.rows; row++) {
      for (const part of parts) {
        this.add(to, rowOf(part, row), part.columns);
        to += part.columns * FLOAT_BYTES;
      }
    }
    return result;
  }

  /** One below the other. */
  stack(parts: readonly Matrix[]): Matrix {
    const result = this.zeros(
      parts.reduce((sum, { rows }) => sum + rows, 0),
      parts[0].columns,
    );
    let row = 0;
    for (const part of parts) {
      this.add(rowOf(result, row), part.address, part.rows * part.columns);
      row += part.rows;
    }
    return result;
  }

  /** The tanh of a sum. */
  squash(a: Matrix, b = this.zeros(a.rows, a.columns)): Matrix {
    const result = this.zeros(a.rows, a.columns);
    this.space.kernel.squash(result.address, a.address, b.address, a.rows * a.columns * FLOAT_BYTES);
    return result;
  }

  /** The next state of a gated recurrent unit. It uses up `input` and `recurrent`, which are three states wide. */
  gate(input: Matrix, recurrent: Matrix, state: Matrix): Matrix {
    const result = this.zeros(state.rows, state.columns);
    for (let row = 0; row < state.rows; row++) {
      this.space.kernel.gate(
        rowOf(result, row),
        rowOf(input, row),
        rowOf(recurrent, row),
        rowOf(state, row),
        state.columns * FLOAT_BYTES,
      );
    }
    return result;
  }

  /** For each query, shares of 1 among its span of keys, by their dot products with it. */
  attend(queries: Matrix, keys: Matrix, spans: readonly Span[], width: number): Matrix {
    const { kernel, floats } = this.space;
    const shares = this.zeros(queries.rows, width);
    spans.forEach(({ start, length }, row) => {
      const at = rowOf(shares, row) / FLOAT_BYTES;
      let [most, total] = [-Infinity, 0];
      for (let i = 0; i < length; i++) {
        floats[at + i] = kernel.dot(rowOf(queries, row), rowOf(keys, start + i), keys.columns * FLOAT_BYTES);
        most = Math.max(most, floats[at + i]);
      }
      for (let i = 0; i < length; i++)
        total += floats[at + i] = Math.exp(Math.max(-20, floats[at + i] - most));
      for (let i = 0; i < length; i++) floats[at + i] /= total;
    });
    return shares;
  }

  /** For each row of shares, that mixture of its span of values. */
  blend(shares: Matrix, values: Matrix, spans: readonly Span[]): Matrix {
    const { kernel, floats } = this.space;
    const result = this.zeros(shares.rows, values.columns);
    spans.forEach(({ start, length }, row) => {
      const at = rowOf(shares, row) / FLOAT_BYTES;
      for (let i = 0; i < length; i++)
        kernel.addScaled(
          rowOf(result, row),
          rowOf(values, start + i),
          values.columns * FLOAT_BYTES,
          floats[at + i],
        );
    });
    return result;
  }

  protected add(to: number, from: number, count: number): void {
    this.space.kernel.addScaled(to, from, count * FLOAT_BYTES, 1);
  }
}
