import type { Scored } from './translation.ts';

/** Where a combination takes other than a list's first item. */
interface Departure<Item> {
  position: number;
  item: Item;
  before: Departure<Item> | undefined;
}

interface Path<Item> extends Scored {
  last?: Departure<Item>;
}

/** The best ways to take one item from each of some lists. It holds on to no item that none of them takes. */
export class Combinations<Item extends Scored> {
  readonly #count: number;
  readonly #firsts: Item[] = [];
  #paths: Path<Item>[] = [{ score: 0 }];

  constructor(count: number) {
    this.#count = count;
  }

  /** The list has its best first. */
  add(list: readonly Item[]): void {
    const position = this.#firsts.push(list[0]) - 1;
    // Both lists are sorted, so a pair is behind at least as many others as the product of its ranks.
    const pairs = this.#paths.flatMap((path, rank) =>
      list.slice(0, Math.floor(this.#count / (rank + 1))).map((item) => ({ path, item })),
    );
    if (position > 0) pairs.sort((a, b) => b.path.score + b.item.score - a.path.score - a.item.score);
    this.#paths = pairs.slice(0, this.#count).map(({ path, item }) => ({
      ...sumOf(path, item),
      last: item === list[0] ? path.last : { position, item, before: path.last },
    }));
  }

  best(): (Scored & { items: Item[] })[] {
    return this.#paths.map(({ score, features, last }) => {
      const items = [...this.#firsts];
      for (let step = last; step; step = step.before) items[step.position] = step.item;
      return { score, features, items };
    });
  }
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
