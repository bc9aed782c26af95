import { ArcScorer, type TaggedWords } from '../../core/syntax/arc-scorer.ts';
import { EisnerChart } from '../../core/syntax/eisner.ts';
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
    const { length } = scorer;
    const rival = new EisnerChart({
      length,
      arc: (head, dependent) =>
        scorer.arc(head, dependent) + (heads[dependent] === (head === length ? NO_HEAD : head) ? 0 : 1),
      sibling: (head, previous, dependent) => scorer.sibling(head, previous, dependent),
    }).bestHeads();
    if (rival.every((head, i) => head === heads[i])) return;
    pushTree(heads, 1, scorer, learner);
    pushTree(rival, -1, scorer, learner);
  });
}

function pushTree(heads: Int16Array, amount: number, scorer: ArcScorer, learner: Learner): void {
  const noWord = heads.length;
  const pushSlots = (count: number): void => {
    for (let i = 0; i < count; i++) learner.push(scorer.slots[i], amount);
  };
  heads.forEach((head, dependent) => {
    pushSlots(scorer.collectArc(head === NO_HEAD ? noWord : head, dependent));
    if (head === NO_HEAD) return;
    const step = Math.sign(head - dependent);
    let previous = dependent + step;
    while (previous !== head && heads[previous] !== head) previous += step;
    pushSlots(scorer.collectSibling(head, previous === head ? noWord : previous, dependent));
  });
}
