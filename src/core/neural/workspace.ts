import { startKernel, type Kernel, type KernelModule } from './kernel.ts';

export const FLOAT_BYTES = 4;

/** Floats in the kernel's memory, row after row. Rows of zeros follow, up to a multiple of four. */
export interface Matrix {
  readonly address: number;
  readonly rows: number;
  /** A multiple of 8. */
  readonly columns: number;
}

/** The rows or columns of a matrix, packed as a factor of a product. */
export interface Lines {
  readonly panels: number;
  readonly scales: number;
  readonly count: number;
  readonly length: number;
}

/** So many rows of a product's left factor stay in the processor's cache. */
const ROWS_AT_ONCE = 64;

export function rowOf({ address, columns }: Matrix, row: number): number {
  return address + row * columns * FLOAT_BYTES;
}

export function roundUp(count: number, step: number): number {
  return Math.ceil(count / step) * step;
}

export function bytesOf({ rows, columns }: Pick<Matrix, 'rows' | 'columns'>): number {
  return roundUp(rows, 4) * columns * FLOAT_BYTES;
}

/** The kernel and its memory, which is handed out like a stack. */
export class Workspace {
  readonly kernel: Kernel;
  readonly floats: Float32Array;
  readonly bytes: Int8Array;
  /** Setting this back frees all that was reserved since. */
  top = 0;
  readonly #limit: number;

  /** `spareBytes` lie beyond the stack. */
  constructor(module: KernelModule, stackBytes: number, spareBytes = 0) {
    const { kernel, buffer } = startKernel(module, stackBytes + spareBytes);
    this.kernel = kernel;
    this.floats = new Float32Array(buffer);
    this.bytes = new Int8Array(buffer);
    this.#limit = stackBytes;
  }

  reserve(bytes: number): number {
    const address = this.top;
    this.top += roundUp(bytes, 64);
    if (this.top > this.#limit) throw new RangeError(`a network needs over ${this.#limit} bytes`);
    return address;
  }

  zeros(rows: number, columns: number): Matrix {
    const address = this.reserve(bytesOf({ rows, columns }));
    this.bytes.fill(0, address, this.top);
    return { address, rows, columns };
  }

  view({ address, rows, columns }: Matrix): Float32Array {
    return this.floats.subarray(address / FLOAT_BYTES, address / FLOAT_BYTES + rows * columns);
  }

  packRows({ address, rows, columns }: Matrix): Lines {
    const lines = this.#reserveLines(roundUp(rows, 4), columns);
    this.kernel.packRows(lines.panels, lines.scales, address, lines.count, columns * FLOAT_BYTES);
    return lines;
  }

  packColumns({ address, rows, columns }: Matrix): Lines {
    const lines = this.#reserveLines(columns, roundUp(rows, 4));
    this.kernel.packColumns(lines.panels, lines.scales, address, lines.length, columns * FLOAT_BYTES);
    return lines;
  }

  /** Packs a matrix of bytes, whose rows are each to be multiplied by a scale. */
  packBytes(values: Int8Array, scales: Float32Array): Lines {
    const lines = this.#reserveLines(scales.length, values.length / scales.length);
    const copy = this.reserve(values.length);
    this.bytes.set(values, copy);
    this.floats.set(scales, lines.scales / FLOAT_BYTES);
    this.kernel.packByteRows(lines.panels, copy, lines.count, lines.length);
    this.top = copy;
    return lines;
  }

  /** Adds to each cell the dot product of its row's left line and its column's right line. */
  multiply(into: Matrix, left: Lines, right: Lines): void {
    for (let row = 0; row < left.count; row += ROWS_AT_ONCE) {
      this.kernel.multiply(
        rowOf(into, row),
        left.panels + 2 * row * left.length,
        left.scales + row * FLOAT_BYTES,
        Math.min(ROWS_AT_ONCE, left.count - row),
        right.panels,
        right.scales,
        into.columns * FLOAT_BYTES,
        8 * left.length,
      );
    }
  }

  #reserveLines(count: number, length: number): Lines {
    return {
      panels: this.reserve(2 * count * length),
      scales: this.reserve(count * FLOAT_BYTES),
      count,
      length,
    };
  }
}
