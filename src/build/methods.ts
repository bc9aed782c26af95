import type { SearchSettings } from '../core/decode/settings.ts';
import type { CorpusSettings } from './prepare-corpus.ts';

interface Change {
  corpus?: Partial<CorpusSettings>;
  search?: Partial<SearchSettings>;
}

/** The methods that a build can go without, to measure what each is worth, and what changes if it does. */
export const METHODS = {
  dictionary: { corpus: { dictionary: false } },
  splitting: { corpus: { splitting: 'none' } },
  phrases: { search: { phrases: false } },
  trees: { search: { treelets: 0, examples: 0 } },
  treelets: { search: { treelets: 0 } },
  examples: { search: { examples: 0 } },
  'flexible-rules': { search: { flexibleRules: false } },
  forest: { search: { forest: false } },
} as const satisfies Record<string, Change>;

export type Method = keyof typeof METHODS;

export function changesWithout(methods: readonly Method[]): Required<Change> {
  const changes: Change[] = methods.map((method) => METHODS[method]);
  return {
    corpus: Object.assign({}, ...changes.map((change) => change.corpus)) as Partial<CorpusSettings>,
    search: Object.assign({}, ...changes.map((change) => change.search)) as Partial<SearchSettings>,
  };
}
