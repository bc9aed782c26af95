import type { FeatureName } from '../../core/decode/features/features.ts';
import { getLanguage } from '../../core/lang/index.ts';
import type { Predictors } from '../../core/predict/predictors.ts';
import { describeBoundaries, describeLengths } from '../../core/predict/span-clues.ts';
import type { DirectedCorpus } from '../compile/directed-corpus.ts';
import type { Threads } from '../threads.ts';
import { Lessons } from './lessons.ts';
import { trainBlocks, trainConstructions, trainJoinOrder, trainPairOrder } from './train-order.ts';
import { trainWordChoice } from './train-word-choice.ts';

export interface PredictorSettings {
  /** Features that get no weight, and so need no model. */
  ignored: readonly FeatureName[];
  dependencyPaths: boolean;
}

const TRAINERS = {
  constructions: (lessons: Lessons): Predictors => {
    const { language, vocabulary } = lessons.corpus.source;
    const linker = vocabulary.indexOf(getLanguage(language).linker ?? '');
    return linker < 0 ? {} : { linker, constructions: trainConstructions(lessons, linker) };
  },
  words: trainWordChoice,
  pairs: (lessons) => ({ pairOrder: trainPairOrder(lessons, false) }),
  paths: (lessons) => ({ pairOrder: trainPairOrder(lessons, true), hasPaths: true }),
  blocks: (lessons) => ({ blocks: trainBlocks(lessons) }),
  boundaries: (lessons) => ({ boundaryOrder: trainJoinOrder(lessons, describeBoundaries, 16) }),
  lengths: (lessons) => ({ lengthOrder: trainJoinOrder(lessons, describeLengths, 10) }),
} satisfies Record<string, (lessons: Lessons) => Predictors>;

type TrainerName = keyof typeof TRAINERS;

/** A thread's task. `annotation` holds the linker's classifier, whose classes the others read as words. */
export function trainPredictor({
  corpus,
  name,
  annotation,
}: {
  corpus: DirectedCorpus;
  name: TrainerName;
  annotation: Predictors;
}): Predictors {
  return TRAINERS[name](new Lessons(corpus, annotation));
}

export async function trainPredictors(
  corpus: DirectedCorpus,
  { ignored, dependencyPaths }: PredictorSettings,
  threads: Threads,
): Promise<Predictors> {
  const train = (name: TrainerName, features: FeatureName[], annotation: Predictors): Promise<Predictors> =>
    features.every((feature) => ignored.includes(feature))
      ? Promise.resolve({})
      : threads.run('trainPredictor', { corpus, name, annotation });
  const annotation = await train('constructions', ['linkerOrder'], {});
  const others = await Promise.all([
    train('words', ['wordChoice', 'deletionContext'], annotation),
    train(dependencyPaths ? 'paths' : 'pairs', ['joinOrder'], annotation),
    train('blocks', ['ruleBlock'], annotation),
    train('boundaries', ['boundaryOrder'], annotation),
    train('lengths', ['lengthOrder'], annotation),
  ]);
  return Object.assign({}, annotation, ...others) as Predictors;
}
