import { type Recipe, treebankCredit } from '../recipe.ts';

export const recipe: Recipe = {
  treebanks: ['en_ewt-train'],
  credits: [treebankCredit('UD_English-EWT', 'Silveira et al., Stanford University')],
};
