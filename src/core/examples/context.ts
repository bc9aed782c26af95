import { headOfSpan } from '../syntax/forest.ts';
import { NO_HEAD } from '../syntax/parse.ts';
import { MOST_SLOTS, type Pattern } from './pattern.ts';

const NO_PARENT = -1;

export interface Tree {
  words: Int32Array;
  heads: Int16Array;
  relations: Uint8Array;
}

/** The nodes around a pattern, in an example or in the input. A rule fits where the two agree. */
export class Context {
  rootRelation = 0;
  parentWord = NO_PARENT;
  bondCount = 0;
  readonly bondRelations = new Uint8Array(MOST_SLOTS);
  readonly bondWords = new Int32Array(MOST_SLOTS);

  describe({ words, heads, relations }: Tree, pattern: Pattern): this {
    const root = headOfSpan(heads, pattern.start, pattern.end);
    this.rootRelation = relations[root];
    this.parentWord = heads[root] === NO_HEAD ? NO_PARENT : words[heads[root]];
    this.bondCount = pattern.slotCount;
    for (let slot = 0; slot < pattern.slotCount; slot++) {
      const bond = headOfSpan(heads, pattern.slotStarts[slot], pattern.slotEnds[slot]);
      this.bondRelations[slot] = relations[bond];
      this.bondWords[slot] = words[bond];
    }
    return this;
  }
}
