// How much likelier a source word's context makes each thing that the word can give rise to: a translation
// (its sense, tense or number), an unaligned word beside that (an article, a copula), or nothing at all.
// Every word of the context adds its vector, scaled by a gate for its role, to one rectified layer.
import { RELATIONS } from '../syntax/parse.ts';
import { BEYOND_TAG, WORD_IDS, type Sentence } from './sentence.ts';

export const WIDTH = 48;

const TRANSLATIONS = 7000;
const INSERTIONS = 200;
export const NO_OUTCOME = -1;
export const SILENCE = TRANSLATIONS + 2 * INSERTIONS;
export const OUTCOMES = SILENCE + 1;

/** Target words are given by rank. */
export function translationOutcome(word: number): number {
  return word < TRANSLATIONS ? word : NO_OUTCOME;
}

export function insertionOutcome(word: number, comesBefore: boolean): number {
  return word < INSERTIONS ? TRANSLATIONS + (comesBefore ? 0 : INSERTIONS) + word : NO_OUTCOME;
}

const REACH = 3;
const TAG_REACH = 1;
const FIRST_TAG = WORD_IDS;
const FIRST_RELATION = FIRST_TAG + BEYOND_TAG + 1;
export const INPUTS = FIRST_RELATION + RELATIONS.length;
const Role = { head: 0, leftDependent: 1, rightDependent: 2, last: 3, before: 4, after: 5, near: 6 + REACH };
export const ROLES = Role.near + REACH + 1;
/** Words beyond the window count up to this far away. */
const FAR_REACH = 9;

/** The inputs that describe one source word, each in a role. */
export class WordContext {
  count = 0;
  readonly inputs = new Int32Array(160);
  readonly roles = new Int32Array(160);

  describe(sentence: Sentence, position: number): this {
    const { words, heads, relations, length } = sentence;
    this.count = 0;
    for (let offset = -REACH; offset <= REACH; offset++) {
      this.#add(Role.near + offset, sentence.word(position + offset));
      if (Math.abs(offset) <= TAG_REACH) this.#add(Role.near + offset, FIRST_TAG + sentence.tag(position + offset));
    }
    this.#add(Role.near, FIRST_RELATION + relations[position]);
    this.#add(Role.head, sentence.word(heads[position]));
    this.#add(Role.last, words[length - 1]);
    const end = Math.min(length, position + FAR_REACH + 1);
    for (let other = Math.max(0, position - FAR_REACH); other < end; other++) {
      const isBefore = other < position;
      if (heads[other] === position) this.#add(isBefore ? Role.leftDependent : Role.rightDependent, words[other]);
      else if (Math.abs(other - position) > REACH) this.#add(isBefore ? Role.before : Role.after, words[other]);
    }
    return this;
  }

  /** Writes the rectified layer at `at`. */
  activate(vectors: Int8Array | Float32Array, gates: Float32Array, layer: Float32Array, at: number): void {
    layer.fill(0, at, at + WIDTH);
    for (let i = 0; i < this.count; i++) {
      const vector = this.inputs[i] * WIDTH;
      const gate = this.roles[i] * WIDTH;
      for (let k = 0; k < WIDTH; k++) layer[at + k] += vectors[vector + k] * gates[gate + k];
    }
    for (let k = at; k < at + WIDTH; k++) if (layer[k] < 0) layer[k] = 0;
  }

  #add(role: number, input: number): void {
    this.roles[this.count] = role;
    this.inputs[this.count++] = input;
  }
}

/** The gates carry the scale of both kinds of byte vector. */
export interface WordChoiceColumns {
  inputVectors: Int8Array;
  gates: Float32Array;
  outcomeVectors: Int8Array;
}

export function scoreOutcome(vectors: Int8Array | Float32Array, outcome: number, layer: Float32Array, at: number): number {
  let score = 0;
  for (let k = 0, vector = outcome * WIDTH; k < WIDTH; k++) score += vectors[vector + k] * layer[at + k];
  return score;
}
