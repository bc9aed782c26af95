// Products of matrices. Arguments are addresses in the caller's memory, and sizes are in bytes.
// A matrix is floats, row after row, with its rows in fours and its columns in eights.
//
// A product is taken in 16-bit integers, of which one instruction multiplies eight where it would four floats.
// Each factor is first packed into panels: four lines (rows or columns) side by side, two values of each in turn.
import { dot } from './vectors';

/** Each line is scaled to this length, so that no sum of products can overflow. */
const LINE_LENGTH: f32 = 32000;

/** Makes panels of the rows. `scales` gets what undoes each row's scaling. */
export function packRows(panels: usize, scales: usize, from: usize, rows: usize, rowBytes: usize): void {
  for (const end = from + rows * rowBytes; from < end; from += 4 * rowBytes, scales += 16) {
    const second = from + rowBytes;
    const third = second + rowBytes;
    const fourth = third + rowBytes;
    const squares = f32x4(
      dot(from, from, rowBytes),
      dot(second, second, rowBytes),
      dot(third, third, rowBytes),
      dot(fourth, fourth, rowBytes),
    );
    const factors = storeScales(scales, squares);
    for (let at: usize = 0; at < rowBytes; at += 32, panels += 64) {
      storeInTurn(
        panels,
        roundEight(from + at, f32x4.extract_lane(factors, 0)),
        roundEight(second + at, f32x4.extract_lane(factors, 1)),
        roundEight(third + at, f32x4.extract_lane(factors, 2)),
        roundEight(fourth + at, f32x4.extract_lane(factors, 3)),
      );
    }
  }
}

/** The same for a matrix of signed bytes, which needs no scaling. */
export function packByteRows(panels: usize, from: usize, rows: usize, rowBytes: usize): void {
  for (const end = from + rows * rowBytes; from < end; from += 4 * rowBytes) {
    for (let at = from; at < from + rowBytes; at += 8, panels += 64) {
      storeInTurn(
        panels,
        v128.load_ext<i8>(at),
        v128.load_ext<i8>(at + rowBytes),
        v128.load_ext<i8>(at + 2 * rowBytes),
        v128.load_ext<i8>(at + 3 * rowBytes),
      );
    }
  }
}

export function packColumns(panels: usize, scales: usize, from: usize, rows: usize, rowBytes: usize): void {
  const end = from + rows * rowBytes;
  memory.fill(scales, 0, rowBytes);
  for (let row = from; row < end; row += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const values = v128.load(row + at);
      v128.store(scales + at, f32x4.add(v128.load(scales + at), f32x4.mul(values, values)));
    }
  }
  for (let column: usize = 0; column < rowBytes; column += 16) {
    const factors = storeScales(scales + column, v128.load(scales + column));
    for (let at = from + column; at < end; at += 2 * rowBytes, panels += 16) {
      const upper = round(v128.load(at), factors);
      const lower = round(v128.load(at + rowBytes), factors);
      v128.store(panels, v128.shuffle<i16>(upper, lower, 0, 8, 2, 10, 4, 12, 6, 14));
    }
  }
}

/** Adds to each cell the dot product of a left line and a right one. Four rows by eight columns stay in registers. */
export function multiply(
  into: usize,
  left: usize,
  leftScales: usize,
  rows: usize,
  right: usize,
  rightScales: usize,
  rowBytes: usize,
  panelBytes: usize,
): void {
  for (let column: usize = 0; column < rowBytes; column += 32, right += 2 * panelBytes) {
    for (let row: usize = 0, at = left; row < rows; row += 4) {
      let a0 = i32x4.splat(0);
      let a1 = a0;
      let b0 = a0;
      let b1 = a0;
      let c0 = a0;
      let c1 = a0;
      let d0 = a0;
      let d1 = a0;
      const end = at + panelBytes;
      let other = right;
      do {
        const first = v128.load(other);
        const second = v128.load(other + panelBytes);
        // One load for four pairs, since workerd checks the bounds of each.
        const pairs = v128.load(at);
        let pair = v128.shuffle<i32>(pairs, pairs, 0, 0, 0, 0);
        a0 = i32x4.add(a0, i32x4.dot_i16x8_s(pair, first));
        a1 = i32x4.add(a1, i32x4.dot_i16x8_s(pair, second));
        pair = v128.shuffle<i32>(pairs, pairs, 1, 1, 1, 1);
        b0 = i32x4.add(b0, i32x4.dot_i16x8_s(pair, first));
        b1 = i32x4.add(b1, i32x4.dot_i16x8_s(pair, second));
        pair = v128.shuffle<i32>(pairs, pairs, 2, 2, 2, 2);
        c0 = i32x4.add(c0, i32x4.dot_i16x8_s(pair, first));
        c1 = i32x4.add(c1, i32x4.dot_i16x8_s(pair, second));
        pair = v128.shuffle<i32>(pairs, pairs, 3, 3, 3, 3);
        d0 = i32x4.add(d0, i32x4.dot_i16x8_s(pair, first));
        d1 = i32x4.add(d1, i32x4.dot_i16x8_s(pair, second));
        at += 16;
        other += 16;
      } while (at < end);
      const cell = into + row * rowBytes + column;
      const scale = leftScales + 4 * row;
      addSums(cell, a0, a1, scale, rightScales + column);
      addSums(cell + rowBytes, b0, b1, scale + 4, rightScales + column);
      addSums(cell + 2 * rowBytes, c0, c1, scale + 8, rightScales + column);
      addSums(cell + 3 * rowBytes, d0, d1, scale + 12, rightScales + column);
    }
  }
}

function addSums(cell: usize, first: v128, second: v128, rowScale: usize, columnScales: usize): void {
  const scale = v128.load32_splat(rowScale);
  const low = f32x4.mul(f32x4.convert_i32x4_s(first), f32x4.mul(scale, v128.load(columnScales)));
  const high = f32x4.mul(f32x4.convert_i32x4_s(second), f32x4.mul(scale, v128.load(columnScales, 16)));
  v128.store(cell, f32x4.add(v128.load(cell), low));
  v128.store(cell, f32x4.add(v128.load(cell, 16), high), 16);
}

/** Returns the factors that bring four lines to `LINE_LENGTH`, from their sums of squares. */
function storeScales(scales: usize, squares: v128): v128 {
  const lengths = f32x4.sqrt(f32x4.add(squares, f32x4.splat(1e-24)));
  v128.store(scales, f32x4.div(lengths, f32x4.splat(LINE_LENGTH)));
  return f32x4.div(f32x4.splat(LINE_LENGTH), lengths);
}

/** Adding 1.5 × 2²³ leaves the nearest integer in a float's low 16 bits. */
function round(values: v128, factors: v128): v128 {
  return f32x4.add(f32x4.mul(values, factors), f32x4.splat(12582912));
}

function roundEight(at: usize, factor: f32): v128 {
  const factors = f32x4.splat(factor);
  const mask = i32x4.splat(0xffff);
  return i16x8.narrow_i32x4_u(
    v128.and(round(v128.load(at), factors), mask),
    v128.and(round(v128.load(at, 16), factors), mask),
  );
}

/** Stores the first pair of each of four lines, then the second, and so on. */
function storeInTurn(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  const earlyAb = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
  const earlyCd = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
  const lateAb = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
  const lateCd = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
  v128.store(at, v128.shuffle<i64>(earlyAb, earlyCd, 0, 2));
  v128.store(at, v128.shuffle<i64>(earlyAb, earlyCd, 1, 3), 16);
  v128.store(at, v128.shuffle<i64>(lateAb, lateCd, 0, 2), 32);
  v128.store(at, v128.shuffle<i64>(lateAb, lateCd, 1, 3), 48);
}
