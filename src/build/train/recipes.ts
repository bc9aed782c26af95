import { extname } from 'node:path';
import { LANGUAGE_CODES } from '../../core/lang/index.ts';
import type { Recipe } from '../../core/lang/recipe.ts';
import type { Variant } from '../../core/syntax/variants.ts';

export interface Dictionary {
  /** For each word, a number from 1 to 63 that words of a kind share. */
  classes: ReadonlyMap<string, number>;
  variants: ReadonlyMap<string, Variant>;
}

/** `path` is the user's copy of a dictionary that no package holds. */
type DictionaryReader = (path?: string) => Promise<Dictionary>;

/** The dictionaries that a recipe may name. Readers load late, since every build reads the recipes for their credits. */
const DICTIONARIES: Readonly<Record<string, DictionaryReader>> = {
  'CC-CEDICT': async () => (await import('./chinese-dictionary.ts')).readChineseDictionary(),
  EDICT: async (path) => (await import('./japanese-dictionary.ts')).readJapaneseDictionary(path),
};

async function loadRecipe(code: string): Promise<Recipe & { readDictionary?: DictionaryReader }> {
  const path = `../../core/lang/${code}/training${extname(import.meta.filename)}`;
  const { recipe } = (await import(/* @vite-ignore */ path)) as { recipe: Recipe };
  return recipe.dictionary ? { ...recipe, readDictionary: DICTIONARIES[recipe.dictionary] } : recipe;
}

/** By language, from the training.ts in its folder. */
export const RECIPES = Object.fromEntries(
  await Promise.all(LANGUAGE_CODES.map(async (code) => [code, await loadRecipe(code)] as const)),
);
