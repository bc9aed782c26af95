import { readFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileKernel, KERNEL_PATH } from '../../../src/build/kernel.ts';
import { packagePath } from '../../../src/build/paths.ts';
import { Workspace, type Matrix } from '../../../src/core/neural/workspace.ts';
import { Random } from '../../../src/core/random.ts';

const space = new Workspace(compileKernel(), 2 ** 22);

function matrixOf(rows: number, columns: number, valueAt: (row: number, column: number) => number) {
  const matrix = space.zeros(rows, columns);
  const values = space.view(matrix);
  values.forEach((_, i) => (values[i] = valueAt(Math.floor(i / columns), i % columns)));
  return matrix;
}

const cellOf = (matrix: Matrix, row: number, column: number) =>
  space.view(matrix)[row * matrix.columns + column];
const eights = fc.integer({ min: 1, max: 10 }).map((count) => 8 * count);

test('a product is that of plain arithmetic, however its factors lie and whatever their scale', async () => {
  const scales = fc.constantFrom(1e-6, 1, 1e4);
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 70 }),
      eights,
      eights,
      scales,
      fc.nat(),
      (rows, depth, columns, scale, seed) => {
        space.top = 0;
        const random = new Random(seed);
        const left = matrixOf(rows, depth, () => (random.next() - 0.5) * scale);
        const right = matrixOf(depth, columns, () => random.next() - 0.5);
        const turned = matrixOf(columns, depth, (row, column) => cellOf(right, column, row));
        const product = space.zeros(rows, columns);
        space.multiply(product, space.packRows(left), space.packColumns(right));
        space.multiply(product, space.packRows(left), space.packRows(turned));
        const errors = space.view(product).map((found, i) => {
          let sum = 0;
          for (let k = 0; k < depth; k++)
            sum += cellOf(left, Math.floor(i / columns), k) * cellOf(right, k, i % columns);
          return Math.abs(found - 2 * sum);
        });
        expect(Math.max(...errors) / scale).toBeLessThan(0.003);
      },
    ),
    { numRuns: 20 },
  );
});

test('the longest sums do not overflow', () => {
  space.top = 0;
  const ones = matrixOf(8, 4096, () => 1);
  const product = space.zeros(8, 8);
  space.multiply(product, space.packRows(ones), space.packRows(ones));
  space.multiply(
    product,
    space.packRows(ones),
    space.packBytes(new Int8Array(8 * 4096).fill(-127), new Float32Array(8).fill(2)),
  );
  expect(cellOf(product, 7, 7) / 4096).toBeCloseTo(1 - 254, 1);
});

test('tanh is accurate, and stays finite far out', () => {
  space.top = 0;
  const inputs = [-1e6, -40, -3, -0.4, 0, 0.01, 1.7, 1e6];
  const values = matrixOf(1, 8, (_, column) => inputs[column]);
  space.kernel.squash(values.address, values.address, space.zeros(1, 8).address, 32);
  inputs.forEach((input, column) => expect(cellOf(values, 0, column)).toBeCloseTo(Math.tanh(input), 3));
});

test('the committed kernel is what its source compiles to', async () => {
  let compiled: Uint8Array | string = '';
  const { error } = await asc.main(['--baseDir', packagePath('.')], {
    writeFile: (_, contents) => void (compiled = contents),
  });
  expect(error).toBeNull();
  expect(Buffer.from(compiled).equals(readFileSync(KERNEL_PATH))).toBe(true);
});
