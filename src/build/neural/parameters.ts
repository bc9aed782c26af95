import { biasOf } from '../../core/neural/graph.ts';
import { bytesOf, FLOAT_BYTES, rowOf, Workspace, type Matrix } from '../../core/neural/workspace.ts';
import type { Random } from '../../core/random.ts';
import { compileKernel } from '../kernel.ts';

/** Rows and columns, by name. A table's rows are looked up, and a layer's are multiplied by. */
export interface Shapes {
  tables: Record<string, [number, number]>;
  layers: Record<string, [number, number]>;
}

/** From any value to its gradient, and from a weight's gradient to each of Adam's means. Not a power of two, which
 * would put them all in the same lines of the cache. */
export const GAP = 160 * 2 ** 20 + 8256;
const COPIES = [0, 2, 3];

const TABLE_SPREAD = 0.15;
const MOMENTUM = 0.9;
/** A row of a table learns only when its word occurs, so it takes longer steps, and keeps no momentum. */
const TABLE_RATE = 2;
const DECAY = 0.03;

export function gradientOf(matrix: Matrix): Matrix {
  return { ...matrix, address: matrix.address + GAP };
}

let space: Workspace | undefined;

/** The weights of the one network that this thread is training. */
export class Parameters {
  readonly space = (space ??= new Workspace(compileKernel(), GAP, 3 * GAP));
  readonly layers = new Map<string, Matrix>();
  /** Where the weights end in the workspace. */
  readonly end: number;
  readonly all = new Map<string, Matrix>();
  readonly #biases = new Set<Matrix>();
  /** The address and width of each row of a table that has a gradient. */
  readonly #touched = new Map<number, number>();

  constructor({ tables, layers }: Shapes, random: Random) {
    this.space.top = 0;
    const create = (name: string, [rows, columns]: [number, number], spread: number): Matrix => {
      const matrix = this.space.zeros(rows, columns);
      const values = this.space.view(matrix);
      for (let i = 0; i < values.length; i++) values[i] = (2 * random.next() - 1) * spread;
      this.all.set(name, matrix);
      return matrix;
    };
    for (const [name, shape] of Object.entries(tables)) create(name, shape, TABLE_SPREAD);
    for (const [name, shape] of Object.entries(layers)) {
      this.layers.set(name, create(name, shape, Math.sqrt(2 / shape[1])));
      this.#biases.add(create(biasOf(name), [1, shape[0]], 0));
    }
    this.end = this.space.top;
    for (let copy = 1; copy <= 3; copy++) this.space.bytes.fill(0, copy * GAP, copy * GAP + this.end);
  }

  matrix(name: string): Matrix {
    return this.all.get(name)!;
  }

  touch(table: Matrix, row: number): void {
    if (!this.#biases.has(table)) this.#touched.set(rowOf(table, row), table.columns);
  }

  /** Takes a step against the gradient, and clears it. */
  descend(rate: number): void {
    const { kernel } = this.space;
    for (const matrix of [...this.layers.values(), ...this.#biases])
      kernel.descend(matrix.address, bytesOf(matrix), GAP, rate, MOMENTUM, DECAY);
    for (const [address, columns] of this.#touched)
      kernel.descend(address, columns * FLOAT_BYTES, GAP, TABLE_RATE * rate, 0, DECAY);
    this.#touched.clear();
  }

  /** All that training needs to go on from here. */
  save(): Int8Array[] {
    return COPIES.map((copy) => this.space.bytes.slice(copy * GAP, copy * GAP + this.end));
  }

  restore(saved: readonly Int8Array[]): void {
    COPIES.forEach((copy, index) => this.space.bytes.set(saved[index], copy * GAP));
  }
}
