// A language's folder has a training.ts that exports its `recipe`. The build finds that file by the language's
// code. Nothing in core imports it, so it stays out of the Worker.
import type { FixedPairs } from '../syntax/segmenter.ts';

export const BY_SA = 'CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)';

/** What a language's analyser is trained on. */
export interface Recipe {
  /** Names of CoNLL-U files, without `.conllu.gz`. */
  treebanks: readonly string[];
  fixedPairs?: FixedPairs;
  /** The published dictionary that gives the lexicon its words: a key of `DICTIONARIES` in build/train/recipes.ts. */
  dictionary?: string;
  /** What the licences of all this ask a model to say. NOTICE has the same credits at more length. */
  credits: readonly string[];
}

export function treebankCredit(name: string, makers: string, licence = BY_SA): string {
  return `Analyser trained on ${name}, by ${makers} (https://github.com/UniversalDependencies/${name}): ${licence}`;
}
