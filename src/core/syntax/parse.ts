export const NO_HEAD = -1;
/** How many heads a parse keeps for each word, the chosen one included. */
export const HEAD_CHOICES = 3;

/** A projective dependency tree, with the runner-up heads that make it a packed forest. */
export interface Parse {
  /** Indexes into `TAGS`. */
  tags: Uint8Array;
  /** Each word's head, or `NO_HEAD` for the root. */
  heads: Int16Array;
  /** Indexes into `RELATIONS`. */
  relations: Uint8Array;
  /** `HEAD_CHOICES` heads a word, best first, so the first is the one in `heads`. */
  headChoices: Int16Array;
  /**
   * For each choice, how much worse the best tree with that arc is than the best tree, scaled to be
   * roughly nats. Infinity where a word has fewer choices.
   */
  headCosts: Float32Array;
}

// The universal tags and relations of Universal Dependencies. Stored models hold indexes into these lists.
export const TAGS: readonly string[] =
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' ');

export const RELATIONS: readonly string[] = (
  'acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated ' +
  'expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum ' +
  'root vocative xcomp'
).split(' ');
