import { NO_HEAD } from '../../src/core/syntax/parse.ts';

/** Whether there is one root, no cycle, and no arc over a word that its head does not dominate. */
export function isProjectiveTree(heads: readonly number[]) {
  const dominates = (ancestor: number, word: number) => {
    for (let steps = 0; steps <= heads.length && word !== ancestor && word !== NO_HEAD; steps++)
      word = heads[word];
    return word === ancestor;
  };
  const isBetween = (word: number, a: number, b: number) => (word - a) * (word - b) < 0;
  return (
    heads.filter((head) => head === NO_HEAD).length === 1 &&
    heads.every(
      (head, i) =>
        dominates(NO_HEAD, i) && heads.every((_, word) => !isBetween(word, head, i) || dominates(head, word)),
    )
  );
}
