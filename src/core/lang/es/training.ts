import { type Recipe, treebankCredit } from '../recipe.ts';

export const recipe: Recipe = {
  treebanks: ['es_gsd-train', 'es_ancora-train'],
  credits: [
    treebankCredit('UD_Spanish-GSD', 'Google, Ballesteros et al.'),
    treebankCredit(
      'UD_Spanish-AnCora',
      'Taulé, Martí, Recasens, Martínez Alonso and Zeman',
      'CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)',
    ),
  ],
};
