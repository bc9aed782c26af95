// Word vectors by counting: positive pointwise mutual information between each word and its neighbours,
// reduced to its main directions by subspace iteration.
import { VECTOR_NORM, VECTOR_SIZE } from '../../core/model/word-vectors.ts';
import { Random } from '../../core/random.ts';
import { Growing } from '../columns.ts';
import { PairIndex } from '../pair-index.ts';
import type { Sentences } from '../ngrams/ngram-index.ts';

const MOST_WORDS = 10_000;
const CONTEXT_WORDS = 2000;
const OFFSETS = [-2, -1, 1, 2];
const ITERATIONS = 6;

interface SparseMatrix {
  rows: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

/** A thread's task. The sentences' words are ranks. */
export function buildWordVectors({
  starts,
  words,
  vocabularySize,
}: Sentences & { vocabularySize: number }): Int8Array {
  const wordCount = Math.min(vocabularySize, MOST_WORDS);
  const contextCount = (CONTEXT_WORDS + 1) * OFFSETS.length;
  const matrix = measureAssociation({ starts, words }, wordCount, contextCount);
  const transposed = { ...matrix, rows: matrix.columns, columns: matrix.rows };
  const random = new Random(1);
  let basis: Float64Array = Float64Array.from(
    { length: contextCount * VECTOR_SIZE },
    () => random.next() - 0.5,
  );
  for (let i = 0; i < ITERATIONS; i++) {
    basis = orthonormalise(multiply(transposed, multiply(matrix, basis, wordCount), contextCount));
  }
  const vectors = orthonormalise(multiply(matrix, basis, wordCount));
  const stored = new Int8Array(vectors.length);
  for (let at = 0; at < vectors.length; at += VECTOR_SIZE) {
    const vector = vectors.subarray(at, at + VECTOR_SIZE);
    const norm = Math.hypot(...vector) || 1;
    stored.set(
      vector.map((value) => Math.round((value / norm) * VECTOR_NORM)),
      at,
    );
  }
  return stored;
}

function measureAssociation(
  { starts, words }: Sentences,
  wordCount: number,
  contextCount: number,
): SparseMatrix {
  const pairs = new PairIndex();
  const counts = new Growing(Float32Array);
  const wordTotals = new Float64Array(wordCount);
  const contextTotals = new Float64Array(contextCount);
  let total = 0;
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    for (let token = starts[sentence]; token < starts[sentence + 1]; token++) {
      if (words[token] >= wordCount) continue;
      for (let side = 0; side < OFFSETS.length; side++) {
        const at = token + OFFSETS[side];
        const isInside = at >= starts[sentence] && at < starts[sentence + 1];
        if (isInside && words[at] >= CONTEXT_WORDS) continue;
        const context = (isInside ? words[at] : CONTEXT_WORDS) * OFFSETS.length + side;
        counts.add(pairs.add(words[token], context), 1);
        wordTotals[words[token]]++;
        contextTotals[context]++;
        total++;
      }
    }
  }
  const { firsts: rows, seconds: columns } = pairs;
  const values = counts
    .finish()
    .map((count, pair) =>
      Math.max(0, Math.log((count * total) / (wordTotals[rows[pair]] * contextTotals[columns[pair]]))),
    );
  return { rows, columns, values };
}

function multiply(
  { rows, columns, values }: SparseMatrix,
  dense: Float64Array,
  rowCount: number,
): Float64Array {
  const product = new Float64Array(rowCount * VECTOR_SIZE);
  for (let entry = 0; entry < values.length; entry++) {
    const to = rows[entry] * VECTOR_SIZE;
    const from = columns[entry] * VECTOR_SIZE;
    for (let i = 0; i < VECTOR_SIZE; i++) product[to + i] += values[entry] * dense[from + i];
  }
  return product;
}

/** Gram-Schmidt on the columns, in place. */
function orthonormalise(matrix: Float64Array): Float64Array {
  const dot = (a: number, b: number): number => {
    let sum = 0;
    for (let at = 0; at < matrix.length; at += VECTOR_SIZE) sum += matrix[at + a] * matrix[at + b];
    return sum;
  };
  for (let column = 0; column < VECTOR_SIZE; column++) {
    for (let earlier = 0; earlier < column; earlier++) {
      const overlap = dot(column, earlier);
      for (let at = 0; at < matrix.length; at += VECTOR_SIZE)
        matrix[at + column] -= overlap * matrix[at + earlier];
    }
    const norm = Math.sqrt(dot(column, column)) || 1;
    for (let at = column; at < matrix.length; at += VECTOR_SIZE) matrix[at] /= norm;
  }
  return matrix;
}
