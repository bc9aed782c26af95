/** A translation of a unit as the rescoring models see it, whether the corpus or the decoder made it. */
export interface Rendering {
  /** The language model's hash of each word. */
  hashes: number[];
  /** Each word's rank in the base layer's vocabulary, or `UNKNOWN_WORD`. */
  ranks: number[];
  /** The source position that each word translates, or `UNLINKED`. */
  links: number[];
}
