// Each view turns a translation into sequences of symbols, for an n-gram model of its own to score.
import { UNLINKED } from '../examples/rule.ts';
import { hashText, mix } from '../hash.ts';
import { NO_HEAD } from '../syntax/parse.ts';
import type { Rendering } from './rendering.ts';

export interface ViewContext {
  sourceWords: Int32Array;
  /** The class of each common target word, by rank. */
  wordClasses?: Uint8Array;
  /** Each target word's head. */
  parse(rendering: Rendering): ArrayLike<number>;
}

interface View {
  order: number;
  entryLimit?: number;
  sequences(rendering: Rendering, context: ViewContext): number[][];
}

const RARE_CLASS = 255;
const FARTHEST_JUMP = 3;
const Operation = { jump: 1, drop: 2, translate: 3, insert: 4, leftOf: 5, rightOf: 6 };

const words = ({ hashes }: Rendering): number[][] => [hashes];

/** By the feature that each gives. The search's own language model has order 4. */
const TABLE = {
  bigrams: { order: 2, sequences: words },
  trigrams: { order: 3, sequences: words },
  fivegrams: { order: 5, sequences: words },
  wordClasses: {
    order: 5,
    entryLimit: 1e5,
    sequences: ({ ranks }, { wordClasses }) => [
      ranks.map((rank) => mix(0, wordClasses![rank] ?? RARE_CLASS)),
    ],
  },
  operations: {
    order: 4,
    sequences: (rendering, { sourceWords }) => [listOperations(rendering, sourceWords)],
  },
  dependencies: {
    order: 3,
    sequences: (rendering, context) => listFamilies(rendering.hashes, context.parse(rendering)),
  },
} satisfies Record<string, View>;

export type ViewName = keyof typeof TABLE;
export const VIEWS: Readonly<Record<ViewName, View>> = TABLE;
export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];

/** The operation sequence of Durrani et al. (2011): translate, insert, drop and jump, in the target's order. */
function listOperations({ hashes, links }: Rendering, sourceWords: Int32Array): number[] {
  const operations: number[] = [];
  let next = 0;
  hashes.forEach((word, index) => {
    const link = links[index];
    if (link === UNLINKED) return void operations.push(mix(Operation.insert, word));
    const jump =
      link === links[index - 1] ? 0 : Math.max(-FARTHEST_JUMP, Math.min(FARTHEST_JUMP, link - next));
    if (jump !== 0) operations.push(mix(Operation.jump, jump));
    operations.push(mix(mix(Operation.translate, sourceWords[link]), word));
    if (link === links[index - 1]) return;
    for (next = link + 1; next < sourceWords.length && !links.includes(next); next++) {
      operations.push(mix(Operation.drop, sourceWords[next]));
    }
  });
  return operations;
}

/** Each head with its dependents on one side, from the nearest outwards (Shen et al., 2008). */
function listFamilies(hashes: readonly number[], heads: ArrayLike<number>): number[][] {
  const families: number[][] = [];
  for (let head = NO_HEAD; head < hashes.length; head++) {
    for (const step of [-1, 1]) {
      const family = [mix(step < 0 ? Operation.leftOf : Operation.rightOf, hashes[head] ?? hashText(''))];
      for (let word = head + step; word >= 0 && word < hashes.length; word += step) {
        if (heads[word] === head) family.push(hashes[word]);
      }
      if (family.length > 1) families.push(family);
    }
  }
  return families;
}
