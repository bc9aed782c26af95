import type { Variant } from '../../core/syntax/variants.ts';
import { readChineseDictionary } from './chinese-dictionary.ts';

export interface Dictionary {
  /** For each word, a number from 1 to 63 that words of a kind share. */
  classes: ReadonlyMap<string, number>;
  variants: ReadonlyMap<string, Variant>;
}

/** What a language's analyser is trained on. */
export interface Recipe {
  /** Names of CoNLL-U files, without `.conllu.gz`. */
  treebanks: readonly string[];
  readDictionary?: () => Promise<Dictionary>;
}

export const RECIPES: Readonly<Record<string, Recipe>> = {
  en: { treebanks: ['en_ewt-train'] },
  zh: {
    treebanks: ['zh_gsdsimp-train', 'zh_hk-train', 'zh_cfl-train'],
    readDictionary: readChineseDictionary,
  },
};
