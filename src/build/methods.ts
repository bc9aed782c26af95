import type { FeatureName } from '../core/decode/features/features.ts';
import type { SearchSettings } from '../core/decode/settings.ts';
import type { CorpusSettings } from './prepare-corpus.ts';

interface Change {
  corpus?: Partial<CorpusSettings>;
  search?: Partial<SearchSettings>;
  /** Features that get no weight. */
  ignored?: readonly FeatureName[];
}

/** The methods that a build can go without, to measure what each is worth, and what changes if it does. */
export const METHODS = {
  trees: { search: { treelets: 0, examples: 0 } },
  phrases: { search: { phrases: false } },
  treelets: { search: { treelets: 0 } },
  examples: { search: { examples: 0 } },
  'flexible-rules': { search: { flexibleRules: false } },
  'unknown-words': { search: { guessUnknown: false } },
  'alignment-score': { ignored: ['alignmentScore'] },
  'context-similarity': { ignored: ['parentSimilarity', 'bondSimilarity'] },
  realigner: { corpus: { stages: 2 } },
  'subtree-alignment': { corpus: { stages: 1 } },
  filter: { corpus: { filter: false } },
  dictionary: { corpus: { dictionary: false } },
  splitting: { corpus: { splitting: 'none' } },
} as const satisfies Record<string, Change>;

/** The methods that are off unless asked for, as they gain nothing on the dev set, and what each changes. */
export const OPTIONAL_METHODS = {
  forest: { search: { forest: true } },
  'sub-sentences': { corpus: { splitting: 'sub-sentences' } },
} as const satisfies Record<string, Change>;

export interface MethodChoice {
  without?: readonly (keyof typeof METHODS)[];
  with?: readonly (keyof typeof OPTIONAL_METHODS)[];
}

export function changesOf(choice: MethodChoice): Required<Change> {
  const changes: Change[] = [
    ...(choice.with ?? []).map((method) => OPTIONAL_METHODS[method]),
    ...(choice.without ?? []).map((method) => METHODS[method]),
  ];
  return {
    corpus: Object.assign({}, ...changes.map((change) => change.corpus)) as Partial<CorpusSettings>,
    search: Object.assign({}, ...changes.map((change) => change.search)) as Partial<SearchSettings>,
    ignored: changes.flatMap((change) => change.ignored ?? []),
  };
}
