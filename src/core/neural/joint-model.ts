import type { Parts } from './graph.ts';
import { JOINT_WIDTH, NO_WORD, rowOfHistory, rowsOfWindow } from './joint-context.ts';
import type { StoredGraph } from './stored-graph.ts';
import { FLOAT_BYTES, rowOf, type Matrix } from './workspace.ts';

const BYTES = JOINT_WIDTH * FLOAT_BYTES;
/** Of one unit. Any more are taken for `NO_WORD`. */
const MOST_WORDS = 1023;
const REMEMBERED = 8192;

// Many hypotheses have the same three words.
const keys = new Float64Array(REMEMBERED);
const scores = new Float32Array(REMEMBERED);

/** The joint model on one unit. Each vector is made once, so a score takes two sums, a tanh and a dot product. */
export class JointModel {
  readonly #graph: StoredGraph;
  readonly #logShareOfRow: Float32Array;
  readonly #logShares = [0];
  readonly #windows: Matrix;
  readonly #layer: number;
  readonly #numbers = new Map<Parts, number>();
  /** For each word by number: its vector, then its rows of the first layer as the last word and as the one before. */
  readonly #words: number[];

  /** `source` has the source words' own rows. */
  constructor(graph: StoredGraph, source: readonly number[], logShareOfRow: Float32Array) {
    this.#logShareOfRow = logShareOfRow;
    this.#graph = graph;
    this.#windows = graph.lookUp(
      'context',
      source.map((_, position) => rowsOfWindow(source, position)),
    );
    this.#layer = graph.zeros(1, JOINT_WIDTH).address;
    this.#words = [graph.zeros(3, JOINT_WIDTH).address];
    keys.fill(-1);
  }

  numberOf(word: Parts): number {
    const known = this.#numbers.get(word);
    if (known !== undefined || this.#words.length > MOST_WORDS) return known ?? NO_WORD;
    const graph = this.#graph;
    const { address } = graph.zeros(3, JOINT_WIDTH);
    for (const part of word) graph.addWeights(address, 'target', part);
    for (const distance of [1, 2])
      graph.addWeights(address + distance * BYTES, 'context', rowOfHistory(word[0], distance));
    this.#logShares.push(this.#logShareOfRow[word[0]]);
    this.#numbers.set(word, this.#words.length);
    return this.#words.push(address) - 1;
  }

  /** The log of a word's chance, as the translation at a position and after two others. */
  score(word: number, position: number, last: number, beforeLast: number): number {
    const words = (word << 20) | (last << 10) | beforeLast;
    const key = words * this.#windows.rows + position;
    const slot = (Math.imul(words + Math.imul(position, 0x9e3779b1), 0x85ebca6b) >>> 16) & (REMEMBERED - 1);
    if (keys[slot] !== key) {
      const { kernel, floats } = this.#graph.space;
      const window = rowOf(this.#windows, position) / FLOAT_BYTES;
      floats.copyWithin(this.#layer / FLOAT_BYTES, window, window + JOINT_WIDTH);
      kernel.addScaled(this.#layer, this.#words[last] + BYTES, BYTES, 1);
      kernel.squash(this.#layer, this.#layer, this.#words[beforeLast] + 2 * BYTES, BYTES);
      keys[slot] = key;
      scores[slot] = this.#logShares[word] + kernel.dot(this.#layer, this.#words[word], BYTES);
    }
    return scores[slot];
  }
}
