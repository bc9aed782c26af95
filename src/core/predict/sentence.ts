import { TAGS, type Parse } from '../syntax/parse.ts';

/** Rarer words are known to the predictors by their tag alone. */
const KNOWN_WORDS = 8000;
export const BEYOND_TAG = TAGS.length;
const BEYOND_WORD = KNOWN_WORDS + BEYOND_TAG;
/** Ids from here on are free for annotations. */
export const FIRST_ANNOTATION = BEYOND_WORD + 1;
export const WORD_IDS = FIRST_ANNOTATION + 8;

export type Analysis = Pick<Parse, 'tags' | 'heads' | 'relations'>;

/** A source sentence as the predictors see it, in training and in decoding alike. */
export class Sentence {
  readonly length: number;
  readonly words: Int32Array;
  readonly tags: Uint8Array;
  readonly heads: Int16Array;
  readonly relations: Uint8Array;
  /** The first and last word of each word's subtree. */
  readonly firsts: Int16Array;
  readonly lasts: Int16Array;

  constructor(ranks: Int32Array, { tags, heads, relations }: Analysis) {
    this.length = ranks.length;
    this.words = ranks.map((rank, position) => (rank < KNOWN_WORDS ? rank : KNOWN_WORDS + tags[position]));
    this.tags = tags;
    this.heads = heads;
    this.relations = relations;
    this.firsts = heads.map((_, position) => position);
    this.lasts = this.firsts.slice();
    for (let word = 0; word < this.length; word++) {
      for (let head = heads[word]; head >= 0; head = heads[head]) {
        this.firsts[head] = Math.min(this.firsts[head], word);
        this.lasts[head] = Math.max(this.lasts[head], word);
      }
    }
  }

  word(position: number): number {
    return position >= 0 && position < this.length ? this.words[position] : BEYOND_WORD;
  }

  tag(position: number): number {
    return position >= 0 && position < this.length ? this.tags[position] : BEYOND_TAG;
  }
}

/** Lengths 1 to 4 stand for themselves; longer ones are grouped. */
export function lengthClass(length: number): number {
  return length < 5 ? length : length < 7 ? 5 : length < 10 ? 6 : 7;
}
