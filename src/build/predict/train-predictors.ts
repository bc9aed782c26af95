import type { FeatureName } from '../../core/decode/features/features.ts';
import type { Predictors } from '../../core/predict/predictors.ts';
import { describeBoundaries, describeLengths } from '../../core/predict/span-clues.ts';
import type { DirectedCorpus } from '../compile/directed-corpus.ts';
import { Lessons } from './lessons.ts';
import { trainBlocks, trainConstructions, trainJoinOrder, trainPairOrder } from './train-order.ts';
import { trainWordChoice } from './train-word-choice.ts';

export interface PredictorTask {
  corpus: DirectedCorpus;
  /** A predictor whose features are all ignored is not trained. */
  ignored: readonly FeatureName[];
  dependencyPaths: boolean;
  /** The two parts can be trained side by side. */
  part: 'order' | 'words';
}

/** A thread's task. */
export function trainPredictors({ corpus, ignored, dependencyPaths, part }: PredictorTask): Predictors {
  const isUsed = (...features: FeatureName[]): boolean => features.some((name) => !ignored.includes(name));
  const predictors: Predictors = {};
  const lessons = new Lessons(corpus, predictors);
  const linker = corpus.source.vocabulary.indexOf('的');
  if (linker >= 0 && isUsed('linkerOrder')) {
    predictors.constructions = trainConstructions(lessons, (predictors.linker = linker));
  }
  if (part === 'words') return isUsed('wordChoice', 'deletionContext') ? trainWordChoice(lessons) : {};
  if (isUsed('joinOrder')) predictors.pairOrder = trainPairOrder(lessons, (predictors.hasPaths = dependencyPaths));
  if (isUsed('ruleBlock')) predictors.blocks = trainBlocks(lessons);
  if (isUsed('boundaryOrder')) predictors.boundaryOrder = trainJoinOrder(lessons, describeBoundaries, 16);
  if (isUsed('lengthOrder')) predictors.lengthOrder = trainJoinOrder(lessons, describeLengths, 10);
  return predictors;
}
