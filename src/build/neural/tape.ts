// Records a network's operations, and runs them backwards for the gradient of a loss.
import { Graph, type Span } from '../../core/neural/graph.ts';
import { FLOAT_BYTES, rowOf, type Lines, type Matrix } from '../../core/neural/workspace.ts';
import type { Random } from '../../core/random.ts';
import { GAP, gradientOf, type Parameters } from './parameters.ts';

/** A layer's weights, packed once for a batch, and all that they were applied to. */
interface LayerUse {
  rows: Lines;
  columns: Lines;
  inputs: Matrix[];
  gradients: Matrix[];
}

/** Serves for one batch. */
export class Tape extends Graph {
  readonly #parameters: Parameters;
  readonly #random: Random;
  readonly #dropout: number;
  readonly #steps: (() => void)[] = [];
  readonly #layers = new Map<string, LayerUse>();

  constructor(parameters: Parameters, dropout: number, random: Random) {
    super(parameters.space);
    this.#parameters = parameters;
    this.#dropout = dropout;
    this.#random = random;
    this.space.top = parameters.end;
    for (const [name, weights] of parameters.layers) {
      const [rows, columns] = [this.space.packRows(weights), this.space.packColumns(weights)];
      this.#layers.set(name, { rows, columns, inputs: [], gradients: [] });
    }
  }

  /** Passes the gradients that a loss has written back to the parameters. */
  runBackwards(): void {
    const { space } = this;
    while (this.#steps.length > 0) this.#steps.pop()!();
    // One long product a layer is much faster than one for each step of a sentence.
    for (const [name, { inputs, gradients }] of this.#layers) {
      const { top } = space;
      const [left, right] = [gradients, inputs].map((parts) => space.packColumns(this.stack(parts)));
      space.multiply(gradientOf(this.#parameters.matrix(name)), left, right);
      space.top = top;
    }
  }

  override scope<Results extends Matrix[]>(work: () => [...Results]): Results {
    return work();
  }

  override thin(values: Matrix): Matrix {
    const { kernel } = this.space;
    const result = this.zeros(values.rows, values.columns);
    const [bytes, seed] = [values.rows * values.columns * FLOAT_BYTES, this.#random.below(2 ** 31)];
    kernel.addThinned(result.address, values.address, bytes, this.#dropout, seed);
    this.#steps.push(() =>
      kernel.addThinned(values.address + GAP, result.address + GAP, bytes, this.#dropout, seed),
    );
    return result;
  }

  override zeros(rows: number, columns: number): Matrix {
    const matrix = super.zeros(rows, columns);
    this.space.bytes.fill(0, matrix.address + GAP, this.space.top + GAP);
    return matrix;
  }

  override transform(layer: string, input: Matrix): Matrix {
    const { space } = this;
    const result = super.transform(layer, input);
    const use = this.#layers.get(layer)!;
    use.inputs.push(input);
    use.gradients.push(gradientOf(result));
    this.#steps.push(() => {
      const { top } = space;
      space.multiply(gradientOf(input), space.packRows(gradientOf(result)), use.columns);
      space.top = top;
    });
    return result;
  }

  override squash(a: Matrix, b = this.zeros(a.rows, a.columns)): Matrix {
    const result = super.squash(a, b);
    const bytes = a.rows * a.columns * FLOAT_BYTES;
    this.#steps.push(() => this.space.kernel.squashBack(result.address, a.address, b.address, bytes, GAP));
    return result;
  }

  override gate(input: Matrix, recurrent: Matrix, state: Matrix): Matrix {
    const result = super.gate(input, recurrent, state);
    this.#steps.push(() => {
      for (let row = 0; row < state.rows; row++) {
        this.space.kernel.gateBack(
          rowOf(result, row),
          rowOf(input, row),
          rowOf(recurrent, row),
          rowOf(state, row),
          state.columns * FLOAT_BYTES,
          GAP,
        );
      }
    });
    return result;
  }

  override attend(queries: Matrix, keys: Matrix, spans: readonly Span[], width: number): Matrix {
    const { kernel, floats } = this.space;
    const shares = super.attend(queries, keys, spans, width);
    const bytes = keys.columns * FLOAT_BYTES;
    const backOverRow = ({ start, length }: Span, row: number): void => {
      const [query, own] = [rowOf(queries, row), rowOf(shares, row)];
      const mean = kernel.dot(own, own + GAP, width * FLOAT_BYTES);
      for (let i = 0; i < length; i++) {
        const slope = floats[own / FLOAT_BYTES + i] * (floats[(own + GAP) / FLOAT_BYTES + i] - mean);
        kernel.addScaled(query + GAP, rowOf(keys, start + i), bytes, slope);
        kernel.addScaled(rowOf(keys, start + i) + GAP, query, bytes, slope);
      }
    };
    this.#steps.push(() => spans.forEach(backOverRow));
    return shares;
  }

  override blend(shares: Matrix, values: Matrix, spans: readonly Span[]): Matrix {
    const { kernel, floats } = this.space;
    const result = super.blend(shares, values, spans);
    const bytes = values.columns * FLOAT_BYTES;
    const backOverRow = ({ start, length }: Span, row: number): void => {
      const [gradient, own] = [rowOf(result, row) + GAP, rowOf(shares, row)];
      for (let i = 0; i < length; i++) {
        floats[(own + GAP) / FLOAT_BYTES + i] += kernel.dot(gradient, rowOf(values, start + i), bytes);
        kernel.addScaled(rowOf(values, start + i) + GAP, gradient, bytes, floats[own / FLOAT_BYTES + i]);
      }
    };
    this.#steps.push(() => spans.forEach(backOverRow));
    return result;
  }

  protected override add(to: number, from: number, count: number): void {
    super.add(to, from, count);
    this.#steps.push(() => this.space.kernel.addScaled(from + GAP, to + GAP, count * FLOAT_BYTES, 1));
  }

  override addWeights(to: number, name: string, row: number): void {
    const table = this.#parameters.matrix(name);
    this.#parameters.touch(table, row);
    this.add(to, rowOf(table, row), table.columns);
  }

  protected override widthOf(name: string): number {
    return this.#parameters.matrix(name).columns;
  }

  protected override linesOf(layer: string): Lines {
    return this.#layers.get(layer)!.rows;
  }
}
