const ROOT = 0;

/** A reference's n-grams as a trie of numbered nodes, so that matching against it builds no strings. */
export class NgramIndex {
  readonly #order: number;
  readonly #ids = new Map<string, number>();
  /** From `node * #stride + token id` to the node of the longer n-gram. */
  readonly #children = new Map<number, number>();
  readonly #stride: number;
  readonly #counts: number[] = [0];
  readonly #used: Int32Array;

  constructor(tokens: readonly string[], order: number) {
    this.#order = order;
    this.#stride = tokens.length;
    tokens.forEach((token, position) => this.#ids.set(token, position));
    for (let start = 0; start < tokens.length; start++) {
      let node = ROOT;
      for (const token of tokens.slice(start, start + order)) {
        const key = node * this.#stride + (this.#ids.get(token) as number);
        node = this.#children.get(key) ?? this.#counts.push(0) - 1;
        this.#children.set(key, node);
        this.#counts[node]++;
      }
    }
    this.#used = new Int32Array(this.#counts.length);
  }

  /** Reports each n-gram of `tokens` that the reference has, at most as often as it has it. */
  match(tokens: readonly string[], onMatch: (length: number, start: number) => void): void {
    const ids = tokens.map((token) => this.#ids.get(token) ?? -1);
    this.#used.fill(0);
    for (let start = 0; start < ids.length; start++) {
      const limit = Math.min(start + this.#order, ids.length);
      for (let end = start, node = ROOT; end < limit && ids[end] >= 0; end++) {
        node = this.#children.get(node * this.#stride + ids[end]) ?? ROOT;
        if (node === ROOT) break;
        if (this.#used[node]++ < this.#counts[node]) onMatch(end - start + 1, start);
      }
    }
  }
}

export function countNgrams(tokens: readonly string[], length: number): number {
  return Math.max(0, tokens.length - length + 1);
}

/** How many words two sentences share, in any order. */
export function countShared(hypothesis: readonly string[], reference: readonly string[]): number {
  let shared = 0;
  new NgramIndex(reference, 1).match(hypothesis, () => shared++);
  return shared;
}

export function ngramAt(tokens: readonly string[], start: number, length: number): string {
  return tokens.slice(start, start + length).join(' ');
}

/** Where each n-gram of one length starts, in ascending order. */
export function indexNgrams(tokens: readonly string[], length: number): Map<string, number[]> {
  const starts = Array.from({ length: countNgrams(tokens, length) }, (_, start) => start);
  return Map.groupBy(starts, (start) => ngramAt(tokens, start, length));
}
