import type { SideView } from '../segment-view.ts';

/**
 * Up to four words of one side, connected in its tree, as one integer: each position plus one takes a byte,
 * the first word lowest. Walk it with `for (let rest = subtree; rest; rest = restOf(rest)) firstOf(rest)`.
 */
export type Subtree = number;

export const EMPTY: Subtree = 0;

export function single(word: number): Subtree {
  return word + 1;
}

export function firstOf(subtree: Subtree): number {
  return (subtree & 0xff) - 1;
}

export function restOf(subtree: Subtree): Subtree {
  return subtree >>> 8;
}

export function sizeOf(subtree: Subtree): number {
  return (39 - Math.clz32(subtree)) >> 3;
}

export function contains(subtree: Subtree, word: number): boolean {
  for (let rest = subtree; rest; rest = restOf(rest)) if (firstOf(rest) === word) return true;
  return false;
}

/** The highest word. */
export function rootOf(subtree: Subtree, { depths }: SideView): number {
  let root = firstOf(subtree);
  for (let rest = restOf(subtree); rest; rest = restOf(rest))
    if (depths[firstOf(rest)] < depths[root]) root = firstOf(rest);
  return root;
}

/** The subtree with a word added, or taken out if it is there. `EMPTY` if that leaves no subtree. */
export function withToggled(subtree: Subtree, word: number, side: SideView): Subtree {
  if (sizeOf(subtree) === 4 && !contains(subtree, word)) return EMPTY;
  const words = toggle(subtree, word);
  let roots = 0;
  for (let rest = words; rest; rest = restOf(rest))
    roots += Number(!contains(words, side.heads[firstOf(rest)]));
  return roots === 1 ? words : EMPTY;
}

function toggle(words: Subtree, word: number): Subtree {
  if (words === EMPTY || word < firstOf(words)) return (words << 8) | single(word);
  if (word === firstOf(words)) return restOf(words);
  return (toggle(restOf(words), word) << 8) | single(firstOf(words));
}
