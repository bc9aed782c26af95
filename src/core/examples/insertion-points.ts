import { headOfSpan } from '../syntax/forest.ts';
import { NO_HEAD } from '../syntax/parse.ts';
import type { Example } from './example.ts';
import { UNMATCHED, type Gap } from './match.ts';

/**
 * The places in the example's target where words that only the input has could go, each with whether it is
 * distant: not beside the translation of a neighbour, but between other dependents of the head's translation.
 */
export function findInsertionPoints(example: Example, gap: Gap, head: number): Map<number, boolean> {
  const { source, target } = example;
  const points = new Map<number, boolean>();
  if (head !== UNMATCHED && source.isAligned(head)) {
    const governor = headOfSpan(target.heads, source.linkStarts[head], source.linkEnds[head]);
    let previous = NO_HEAD;
    for (let position = 0; position <= target.length; position++) {
      let branch = position < target.length ? position : NO_HEAD;
      while (branch !== NO_HEAD && branch !== governor && target.heads[branch] !== governor)
        branch = target.heads[branch];
      if (branch !== previous) points.set(position, true);
      previous = branch;
    }
  }
  let before = gap.exampleStart - 1;
  while (before >= 0 && !source.isAligned(before)) before--;
  points.set(before < 0 ? 0 : source.linkEnds[before], false);
  let after = gap.exampleEnd;
  while (after < source.length && !source.isAligned(after)) after++;
  points.set(after === source.length ? target.length : source.linkStarts[after], false);
  return points;
}
