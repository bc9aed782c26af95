import type { Parts } from './graph.ts';

/** The nodes at one depth, which a recurrent network computes together. */
export interface Level {
  /** What each node reads. */
  inputs: Parts[];
  /** Each node's parent in the level above. At the top, its sentence. */
  parents: number[];
  sentences: number[];
}

/** Sequences with their common beginnings stored once. Inputs are the same if they are the same array. */
export class PrefixTree {
  readonly levels: Level[] = [];
  size = 0;
  /** For each sequence, its node in each level. */
  readonly #paths: number[][] = [];
  readonly #nodes: Map<Parts, number>[][] = [];

  /** `sentence` is what the sequence belongs to. Only sequences of one sentence share nodes. */
  add(inputs: readonly Parts[], sentence: number): void {
    let node = sentence;
    const path = inputs.map((input, depth) => {
      const level = (this.levels[depth] ??= { inputs: [], parents: [], sentences: [] });
      const children = ((this.#nodes[depth] ??= [])[node] ??= new Map());
      if (!children.has(input)) {
        children.set(input, level.inputs.push(input) - 1);
        level.parents.push(node);
        level.sentences.push(sentence);
        this.size++;
      }
      return (node = children.get(input)!);
    });
    this.#paths.push(path);
  }

  /** For each sequence, the rows of its nodes once the levels are stacked. */
  listRows(): number[][] {
    let rows = 0;
    const starts = this.levels.map(({ inputs }) => (rows += inputs.length) - inputs.length);
    return this.#paths.map((path) => path.map((node, depth) => starts[depth] + node));
  }
}
