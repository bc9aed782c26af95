const UNREACHED = 1 << 29;

export interface EditAlignment {
  /** For each reference word, the last hypothesis word at or before its place, or -1. */
  anchors: Int32Array;
  /** 1 for each word that is not matched. */
  hypothesisErrors: Uint8Array;
  referenceErrors: Uint8Array;
}

/** Levenshtein distance to one reference, searched within `beam` cells of the table's diagonal. */
export class EditDistance {
  readonly #reference: Int32Array;
  /** Row i covers the reference prefixes from `#starts[i]` up to `#ends[i]`, and is stored at `i * #width`. */
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  readonly #width: number;
  readonly #costs: Int32Array;

  constructor(reference: Int32Array, hypothesisLength: number, beam: number) {
    const slope = reference.length / Math.max(1, hypothesisLength);
    // Neighbouring rows must overlap however much longer the reference is.
    const reach = beam < slope / 2 ? Math.ceil(slope / 2 + beam) : beam;
    const rows = { length: hypothesisLength + 1 };
    this.#reference = reference;
    this.#starts = Int32Array.from(rows, (_, i) => Math.max(0, Math.floor(i * slope) - reach));
    this.#ends = Int32Array.from(rows, (_, i) =>
      Math.min(reference.length + 1, Math.floor(i * slope) + reach),
    );
    this.#ends[hypothesisLength] = reference.length + 1;
    this.#width = Math.min(reference.length + 1, 2 * reach + 1);
    this.#costs = new Int32Array(rows.length * this.#width);
  }

  measure(hypothesis: Int32Array): number {
    for (let i = 1; i <= hypothesis.length; i++) {
      const start = this.#starts[i];
      let cost = UNREACHED;
      for (let j = start; j < this.#ends[i]; j++) {
        cost = Math.min(cost + 1, this.#cost(i - 1, j) + 1, this.#diagonalCost(hypothesis, i, j));
        this.#costs[i * this.#width + j - start] = cost;
      }
    }
    return this.#cost(hypothesis.length, this.#reference.length);
  }

  /** Traces the last `measure` back. Ties go as in Tercom: pair two words, else drop one, else add one. */
  align(hypothesis: Int32Array): EditAlignment {
    let i = hypothesis.length;
    let j = this.#reference.length;
    const anchors = new Int32Array(j).fill(-1);
    const hypothesisErrors = new Uint8Array(i).fill(1);
    const referenceErrors = new Uint8Array(j).fill(1);
    while (i > 0 && j > 0) {
      const cost = this.#cost(i, j);
      if (cost === this.#diagonalCost(hypothesis, i, j)) {
        anchors[--j] = --i;
        if (hypothesis[i] === this.#reference[j]) hypothesisErrors[i] = referenceErrors[j] = 0;
      } else if (cost === this.#cost(i - 1, j) + 1) {
        i--;
      } else {
        anchors[--j] = i - 1;
      }
    }
    return { anchors, hypothesisErrors, referenceErrors };
  }

  #cost(i: number, j: number): number {
    if (i === 0) return j;
    const start = this.#starts[i];
    return j < start || j >= this.#ends[i] ? UNREACHED : this.#costs[i * this.#width + j - start];
  }

  #diagonalCost(hypothesis: Int32Array, i: number, j: number): number {
    if (j === 0) return UNREACHED;
    return this.#cost(i - 1, j - 1) + (hypothesis[i - 1] === this.#reference[j - 1] ? 0 : 1);
  }
}

/** Numbers two sentences' words, so that equal words across them have equal numbers. */
export function numberWords(
  hypothesis: readonly string[],
  reference: readonly string[],
): [Int32Array, Int32Array] {
  const ids = new Map(reference.map((word, position) => [word, position]));
  const toId = (word: string): number => ids.get(word) ?? -1;
  return [Int32Array.from(hypothesis, toId), Int32Array.from(reference, toId)];
}
