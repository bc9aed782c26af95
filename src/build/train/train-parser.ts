import { ArcScorer, type TaggedWords } from '../../core/syntax/arc-scorer.ts';
import { EisnerChart, type PartScorer } from '../../core/syntax/eisner.ts';
import { NO_HEAD } from '../../core/syntax/parse.ts';
import { Learner, type Schedule } from './learner.ts';

export interface ParserExample {
  words: TaggedWords;
  heads: Int16Array;
}

/** Trains on the structured hinge loss: the gold tree must beat any other by 1 for each wrong head. */
export function trainParser(examples: readonly ParserExample[], schedule: Schedule): Float32Array {
  const learner = new Learner(schedule);
  return learner.train(examples, ({ words, heads }) => {
    const scorer = new ArcScorer(words, learner.weights);
    const rival = bestHeadsWithBonus(scorer, (head, dependent) => (heads[dependent] === head ? 0 : 1));
    if (rival.every((head, i) => head === heads[i])) return;
    scoreTree(heads, new ArcScorer(words, learner.weights, (slot) => learner.push(slot, 1)));
    scoreTree(rival, new ArcScorer(words, learner.weights, (slot) => learner.push(slot, -1)));
  });
}

/** The best tree once `bonus` is added to each arc. It is given `NO_HEAD` for the root's head. */
export function bestHeadsWithBonus(
  scorer: PartScorer,
  bonus: (head: number, dependent: number) => number,
): Int16Array {
  const { length } = scorer;
  return new EisnerChart({
    length,
    allows: (head, dependent) => scorer.allows(head, dependent),
    arc: (head, dependent) =>
      scorer.arc(head, dependent) + bonus(head === length ? NO_HEAD : head, dependent),
    sibling: (head, previous, dependent) => scorer.sibling(head, previous, dependent),
    half: (head, edge) => scorer.half(head, edge),
  }).bestHeads();
}

/** The sum over a tree's parts. The tree need not be projective. */
export function scoreTree(heads: Int16Array, scorer: PartScorer): number {
  const noWord = heads.length;
  const leftEdges = heads.map((_, word) => word);
  const rightEdges = leftEdges.slice();
  let score = 0;
  heads.forEach((head, dependent) => {
    score += scorer.arc(head === NO_HEAD ? noWord : head, dependent);
    if (head === NO_HEAD) return;
    const step = Math.sign(head - dependent);
    let previous = dependent + step;
    while (previous !== head && heads[previous] !== head) previous += step;
    score += scorer.sibling(head, previous === head ? noWord : previous, dependent);
    for (let ancestor = head; ancestor !== NO_HEAD; ancestor = heads[ancestor]) {
      leftEdges[ancestor] = Math.min(leftEdges[ancestor], dependent);
      rightEdges[ancestor] = Math.max(rightEdges[ancestor], dependent);
    }
  });
  for (let word = 0; word < noWord; word++) {
    if (leftEdges[word] < word) score += scorer.half(word, leftEdges[word]);
    if (rightEdges[word] > word) score += scorer.half(word, rightEdges[word]);
  }
  return score;
}
