// A trained network's weights are signed bytes, with a scale for each row. They stay in the object that they were read
// from, and are copied into the kernel's memory as they are needed, so that memory serves any number of networks.
import { packObject, unpackObject } from '../model/object.ts';
import { Graph } from './graph.ts';
import { bytesOf, FLOAT_BYTES, type Lines, type Matrix, type Workspace } from './workspace.ts';

type Columns = Record<string, Int8Array | Float32Array>;

export type StoredWeights = Record<string, { values: Int8Array; scales: Float32Array; width: number }>;

const KIND = 'network';
const scalesOf = (name: string): string => `${name}Scales`;

export function packWeights(space: Workspace, matrices: ReadonlyMap<string, Matrix>): Uint8Array {
  const columns: Columns = {};
  for (const [name, matrix] of matrices) {
    const floats = space.view(matrix);
    const scales = new Float32Array(matrix.rows);
    const rowAt = (index: number): number => Math.floor(index / matrix.columns);
    floats.forEach(
      (value, index) => (scales[rowAt(index)] = Math.max(scales[rowAt(index)], Math.abs(value) / 127)),
    );
    columns[name] = Int8Array.from(floats, (value, index) => Math.round(value / scales[rowAt(index)]));
    columns[scalesOf(name)] = scales;
  }
  return packObject(KIND, columns);
}

export function unpackWeights(bytes: Uint8Array, objectName: string): StoredWeights {
  const columns = unpackObject<Columns>(KIND, bytes, objectName);
  const weights: StoredWeights = {};
  for (const [name, values] of Object.entries(columns)) {
    const scales = columns[scalesOf(name)] as Float32Array;
    if (values instanceof Int8Array) weights[name] = { values, scales, width: values.length / scales.length };
  }
  return weights;
}

export class StoredGraph extends Graph {
  readonly #weights: StoredWeights;
  readonly #lines = new Map<string, Lines>();
  /** Where a row of bytes waits to be added. */
  readonly #row: number;

  constructor(space: Workspace, weights: StoredWeights, layers: readonly string[] = []) {
    super(space);
    this.#weights = weights;
    this.#row = space.reserve(Math.max(...Object.values(weights).map(({ width }) => width)));
    for (const layer of layers)
      this.#lines.set(layer, space.packBytes(weights[layer].values, weights[layer].scales));
  }

  /** `work` must have made its results in their order. */
  override scope<Results extends Matrix[]>(work: () => [...Results]): Results {
    const { space } = this;
    const { top } = space;
    const results = work();
    space.top = top;
    return results.map((result) => {
      const address = space.reserve(bytesOf(result));
      space.bytes.copyWithin(address, result.address, result.address + bytesOf(result));
      return { address, rows: result.rows, columns: result.columns };
    }) as Results;
  }

  override thin(values: Matrix): Matrix {
    return values;
  }

  override addWeights(to: number, name: string, row: number): void {
    const { values, scales, width } = this.#weights[name];
    this.space.bytes.set(values.subarray(row * width, (row + 1) * width), this.#row);
    this.space.kernel.addBytes(to, this.#row, width * FLOAT_BYTES, scales[row]);
  }

  protected override widthOf(name: string): number {
    return this.#weights[name].width;
  }

  protected override linesOf(layer: string): Lines {
    return this.#lines.get(layer)!;
  }
}
