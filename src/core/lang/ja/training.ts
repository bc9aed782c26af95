import { BY_SA, type Recipe, treebankCredit } from '../recipe.ts';

export const recipe: Recipe = {
  treebanks: ['ja_gsd-train'],
  // Endings of conversation, which the treebank has too seldom to outweigh the dictionary's nouns.
  fixedPairs: { たん: false, たか: false },
  dictionary: 'EDICT',
  credits: [
    treebankCredit('UD_Japanese-GSD', 'Google, Omura and others'),
    // The segmenter's lexicon comes from these, so they are owed even by a model without dictionary rules.
    `EDICT, by Jim Breen and the Electronic Dictionary Research and Development Group (https://www.edrdg.org), adapted: ${BY_SA}`,
    `CC-CEDICT, published by MDBG (https://cc-cedict.org), adapted: ${BY_SA}`,
    "OpenCC's character tables, by Carbo Kuo and contributors (https://github.com/BYVoid/OpenCC): Apache-2.0",
  ],
};
