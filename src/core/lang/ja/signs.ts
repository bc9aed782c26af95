import type { Signs } from '../language.ts';
import { SPELLING } from './spelling.ts';

export const signs: Signs = {
  script: 'Han',
  letter: /[ぁ-ヺｦ-ﾝ\p{sc=Han}]/u,
  grammar: new Set('はがをにでとのもへかすただ'),
  spelling: SPELLING,
  rarity: 0.5,
};
