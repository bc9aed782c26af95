import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listCredits } from '../../src/build/credits.ts';
import { packagePath } from '../../src/build/paths.ts';
import { RECIPES } from '../../src/build/train/recipes.ts';

test.each(Object.entries(RECIPES))(
  'the treebanks of %s are credited in models and in NOTICE',
  (code, recipe) => {
    for (const treebank of recipe.treebanks) {
      // "zh_hk-train" is UD_Chinese-HK.
      const name = new RegExp(`UD_\\w+-${treebank.split(/[_-]/)[1]}\\b`, 'i');
      expect(listCredits([code]).join()).toMatch(name);
      expect(readFileSync(packagePath('NOTICE'), 'utf8')).toMatch(name);
    }
  },
);
