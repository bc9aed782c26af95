export const VECTOR_SIZE = 24;
/** Stored vectors have this length. */
export const VECTOR_NORM = 127;

/** Unit vectors for the commonest source words, by rank. */
export class WordVectors {
  readonly #values: Int8Array;
  readonly #wordCount: number;

  constructor(values: Int8Array) {
    this.#values = values;
    this.#wordCount = values.length / VECTOR_SIZE;
  }

  /** The cosine of two words' vectors, or zero if either has none. */
  similarity(first: number, second: number): number {
    if (first < 0 || second < 0 || first >= this.#wordCount || second >= this.#wordCount) return 0;
    const values = this.#values;
    let product = 0;
    for (let i = 0, a = first * VECTOR_SIZE, b = second * VECTOR_SIZE; i < VECTOR_SIZE; i++) {
      product += values[a + i] * values[b + i];
    }
    return product / (VECTOR_NORM * VECTOR_NORM);
  }
}
