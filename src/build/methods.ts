import type { FeatureName } from '../core/decode/features/features.ts';
import type { SearchSettings } from '../core/decode/settings.ts';
import type { Direction, Weights } from '../core/model/manifest.ts';
import type { CompileSettings } from './compile/compile-direction.ts';
import type { CorpusSettings } from './prepare-corpus.ts';
import type { TuningSettings } from './tune/tune.ts';

interface Change {
  corpus?: Partial<CorpusSettings>;
  compile?: Partial<CompileSettings>;
  search?: Partial<SearchSettings>;
  tuning?: Partial<TuningSettings>;
  /** Features that get no weight, and no model, unless the method is on. */
  features?: readonly FeatureName[];
}

/** The methods that a build can go without, to measure what each is worth, and what changes if it does. */
export const METHODS = {
  trees: { search: { treelets: false, examples: 0 } },
  phrases: { search: { phrases: false } },
  treelets: { search: { treelets: false } },
  examples: { search: { examples: 0 } },
  'flexible-rules': { search: { flexibleRules: false } },
  'unknown-words': { search: { guessUnknown: false } },
  'alignment-score': { features: ['alignmentScore'] },
  'context-similarity': { features: ['parentSimilarity', 'bondSimilarity'] },
  realigner: { corpus: { stages: 2 } },
  'subtree-alignment': { corpus: { stages: 1 } },
  entities: { corpus: { entities: false }, search: { entities: false } },
  filter: { corpus: { filter: false } },
  dictionary: { corpus: { dictionary: false } },
  'corpus-dictionary': { corpus: { corpusDictionary: false } },
  names: { corpus: { names: false } },
  splitting: { corpus: { splitting: 'none' } },
  punctuation: { compile: { punctuation: false } },
  recaser: { compile: { recaser: false } },
  'lexicalised-reordering': {
    features: [
      'previousMonotone',
      'previousSwap',
      'previousDiscontinuous',
      'nextMonotone',
      'nextSwap',
      'nextDiscontinuous',
    ],
  },
  'boundary-reordering': { features: ['boundaryOrder'] },
  'pair-reordering': { features: ['joinOrder', 'joinOrderGain', 'ruleOrder', 'ruleOrderGain'] },
  'dependency-paths': { compile: { dependencyPaths: false } },
  'de-classifier': { features: ['linkerOrder'] },
  blocks: { features: ['ruleBlock', 'bondBlock', 'invertedBlock', 'invertedHalves'] },
  'word-choice': { features: ['wordChoice', 'insertionChoice', 'mergerContext'] },
  'deletion-context': { features: ['deletionContext'] },
  interpolation: { compile: { interpolation: false } },
  'corpus-weights': { compile: { corpusWeights: false } },
  rescoring: { search: { rescored: 0 }, features: ['rescoredWords', 'votes', 'wordClasses'] },
  'word-classes': { features: ['wordClasses'] },
  voting: { features: ['votes'] },
  'right-to-left': { features: ['rightToLeft'] },
} as const satisfies Record<string, Change>;

/** The methods that are off unless asked for, as they gain nothing on the dev set, and what each changes. */
export const OPTIONAL_METHODS = {
  forest: { search: { forest: true } },
  'name-tags': { corpus: { nameTags: true }, search: { nameTags: true } },
  'sub-sentences': { corpus: { splitting: 'sub-sentences' } },
  // The build replaces this 0 by the best that it finds.
  granularity: { corpus: { segmentation: { granularity: 0 } } },
  'max-match': { corpus: { segmentation: { maxMatch: true } } },
  synonyms: { compile: { synonyms: true } },
  'source-orientations': {
    features: [
      'leftMonotone',
      'leftSwap',
      'leftDiscontinuous',
      'rightMonotone',
      'rightSwap',
      'rightDiscontinuous',
    ],
  },
  'structural-reordering': { features: ['lengthOrder'] },
  'ngram-orders': { features: ['bigrams', 'trigrams', 'fivegrams'] },
  'dependency-model': { features: ['dependencies'] },
  'operation-sequence': { features: ['operations'] },
  selection: { search: { selection: true } },
  mira: { tuning: { optimiser: 'runMira' } },
  mert: { tuning: { optimiser: 'runMert' } },
} as const satisfies Record<string, Change>;

export interface MethodChoice {
  without?: readonly (keyof typeof METHODS)[];
  with?: readonly (keyof typeof OPTIONAL_METHODS)[];
}

export interface Changes extends Required<Omit<Change, 'features'>> {
  ignored: FeatureName[];
}

export function changesOf(choice: MethodChoice): Changes {
  const added: Change[] = (choice.with ?? []).map((method) => OPTIONAL_METHODS[method]);
  const removed: Change[] = (choice.without ?? []).map((method) => METHODS[method]);
  const unused = Object.values<Change>(OPTIONAL_METHODS).filter((change) => !added.includes(change));
  const merge = (stage: keyof Change): object =>
    Object.assign({}, ...[...added, ...removed].map((change) => change[stage])) as object;
  return {
    corpus: merge('corpus'),
    compile: merge('compile'),
    search: merge('search'),
    tuning: merge('tuning'),
    ignored: [...removed, ...unused].flatMap((change) => change.features ?? []),
  };
}

/** Weights that turn these features off. */
export function silence(features: readonly FeatureName[]): Weights {
  return Object.fromEntries(features.map((name) => [name, 0]));
}

/** The same changes to the weights of each effort. */
export function withChanges(weights: Direction['weights'], changes: Weights): Direction['weights'] {
  return {
    ...weights,
    fast: { ...weights.fast, ...changes },
    default: { ...weights.default, ...changes },
    ...(weights.best && { best: { ...weights.best, ...changes } }),
  };
}
