import type { Direction } from '../../src/core/model/manifest.ts';

/** A manifest entry whose objects need not exist. */
export const toyDirection = (from: string, to: string): Direction => ({
  from,
  to,
  objects: { analyser: 'analyser', languageModel: 'language-model', core: 'core', shards: 'shards' },
  weights: { fast: { words: 1 }, default: { words: 2 } },
  search: {},
  pairs: 3,
  credits: [],
});
