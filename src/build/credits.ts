import { RECIPES } from './train/recipes.ts';

export const STARTER_CREDIT = "Reibun's starter corpus, model-written: CC0 1.0";

/** The credits of a direction: its corpora's, then those of the analysers and the dictionary. */
export function listCredits(languages: readonly string[], corpusCredits: readonly string[] = []): string[] {
  return [...new Set([...corpusCredits, ...languages.flatMap((code) => RECIPES[code].credits)])];
}
