// For each network: the shapes of its weights, and its loss on a batch.
import { RECURRENT_DESIGNS, type NetworkName, type RecurrentDesign } from '../../core/neural/designs.ts';
import type { Parts } from '../../core/neural/graph.ts';
import { CONTEXT_ROWS, JOINT_WIDTH, rowOfHistory, rowsOfWindow } from '../../core/neural/joint-context.ts';
import { EDGE } from '../../core/neural/lexicon.ts';
import { PrefixTree } from '../../core/neural/prefix-tree.ts';
import { listLayers, predictWords } from '../../core/neural/recurrent.ts';
import type { Random } from '../../core/random.ts';
import type { Lesson } from './lessons.ts';
import { attentionLoss, wordLoss } from './losses.ts';
import type { Shapes } from './parameters.ts';
import { END, type Spelling } from './spelling.ts';
import type { Tape } from './tape.ts';

export interface Course {
  shapes: Shapes;
  dropout: number;
  /** Adam's, at its highest. */
  rate: number;
  loss(tape: Tape, batch: readonly Lesson[], random: Random): number;
}

/** The decoder scores a rule's first words before it knows what they follow, so so many lessons lack each of those. */
const UNKNOWN_HISTORY = 0.12;

export function courseOf(name: NetworkName, spelling: Spelling): Course {
  return name === 'jointModel' ? jointCourse(spelling) : recurrentCourse(RECURRENT_DESIGNS[name], spelling);
}

export function recurrentCourse(design: RecurrentDesign, spelling: Spelling): Course {
  const { places, outcomeOfWord, outcomes, sourceRows, targetRows } = spelling;
  const inTurn = <T>(items: T[]): T[] => (design.isReversed ? items.toReversed() : items);
  return {
    shapes: {
      tables: {
        target: [targetRows, design.word],
        ...(design.readsSource && { source: [sourceRows, design.word] }),
      },
      layers: listLayers(design),
    },
    dropout: design.readsSource ? 0.2 : 0.1,
    rate: 0.0025,
    loss: (tape, batch, random) => {
      const targets = batch.map(({ target }) => inTurn(target.map((word) => outcomeOfWord[word])));
      const tree = new PrefixTree();
      targets.forEach((words, sentence) =>
        tree.add([EDGE, ...words.map((word) => outcomes.parts[word])], sentence),
      );
      const sources = batch.map(({ source }) => source.flatMap((word) => places[word]));
      const [vectors, attention] = predictWords(tape, design, sources, tree);
      const rows = tree.listRows().flat();
      const words = targets.flatMap((own) => [...own, END]);
      const loss = wordLoss(tape, tape.thin(tape.pick(vectors, rows)), words, outcomes, random);
      if (!design.readsSource) return loss;
      const linked = batch.flatMap(({ source, links }) => {
        let place = 0;
        const placesOfWord = source.map((word) => places[word].map(() => place++));
        return [...inTurn(links.map((own) => own.flatMap((word) => placesOfWord[word]))), []];
      });
      return loss + attentionLoss(tape, tape.pick(attention, rows), linked);
    },
  };
}

function jointCourse({ places, outcomeOfWord, outcomes, targetRows }: Spelling): Course {
  const contextsOf = ({ source, target, links }: Lesson, random: Random): Parts[] => {
    const window = source.map((word) => places[word][0][0]);
    const history = target.map((word) => outcomes.parts[outcomeOfWord[word]][0]);
    return target.map((_, position) => {
      // A word with no link goes with the next that has one, or else with the last.
      const own =
        links.find((each, at) => at >= position && each.length > 0) ??
        links.findLast((each) => each.length > 0)!;
      const known = [1, 2].slice(0, Math.floor(random.next() / UNKNOWN_HISTORY));
      return [
        ...rowsOfWindow(window, own[own.length >> 1]),
        ...known.map((distance) => rowOfHistory(history[position - distance] ?? EDGE[0], distance)),
      ];
    });
  };
  return {
    shapes: {
      tables: { target: [targetRows, JOINT_WIDTH], context: [CONTEXT_ROWS, JOINT_WIDTH] },
      layers: {},
    },
    dropout: 0.1,
    rate: 0.005,
    loss: (tape, batch, random) => {
      const contexts = batch.flatMap((lesson) => contextsOf(lesson, random));
      const words = batch.flatMap(({ target }) => target.map((word) => outcomeOfWord[word]));
      return wordLoss(
        tape,
        tape.thin(tape.squash(tape.lookUp('context', contexts))),
        words,
        outcomes,
        random,
      );
    },
  };
}
