import type { UnitExplanation } from '../decode/explanation.ts';
import type { Link } from './passage.ts';

export interface Scored {
  score: number;
  features?: Float64Array;
}

export interface Candidate extends Scored {
  text: string;
}

export interface Translation {
  text: string;
  /** From 0 to 1: how firmly the examples support the chosen rules. It is not a calibrated probability. */
  confidence: number;
  /** The translation itself, then its alternatives. */
  candidates: Candidate[];
  explanation?: UnitExplanation[];
  /** Which word of the input each word of the output translates, as ranges of UTF-16 units. */
  alignment?: Link[];
  /** Of the Chinese side, with tone marks. */
  pinyin?: string;
}

interface Path<Item> extends Scored {
  last?: { item: Item; before: Path<Item> };
}

/** The best `count` ways to take one item from each list, where each list has its best first. */
export function bestCombinations<Item extends Scored>(
  lists: readonly (readonly Item[])[],
  count: number,
): (Scored & { items: Item[] })[] {
  if (lists.length === 1)
    return lists[0]
      .slice(0, count)
      .map((item) => ({ score: item.score, features: item.features, items: [item] }));
  let paths: Path<Item>[] = [{ score: 0 }];
  for (const list of lists) {
    // Both lists are sorted, so a pair is behind at least as many others as the product of its ranks.
    paths = paths
      .flatMap((before, rank) =>
        list.slice(0, Math.floor(count / (rank + 1))).map((item) => ({ before, item })),
      )
      .sort((a, b) => b.before.score + b.item.score - a.before.score - a.item.score)
      .slice(0, count)
      .map((last) => ({ ...sumOf(last.before, last.item), last }));
  }
  return paths.map(({ score, features, last }) => {
    const items: Item[] = [];
    for (let step = last; step; step = step.before.last) items.push(step.item);
    return { score, features, items: items.reverse() };
  });
}

function sumOf(a: Scored, b: Scored): Scored {
  return {
    score: a.score + b.score,
    features:
      a.features && b.features
        ? a.features.map((value, feature) => value + b.features![feature])
        : (a.features ?? b.features),
  };
}
