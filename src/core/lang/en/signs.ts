import type { Signs } from '../language.ts';
import { wordSet } from '../word-list.ts';
import { SPELLING } from './spelling.ts';

export const signs: Signs = {
  script: 'Latin',
  letter: /\p{sc=Latin}/u,
  grammar: wordSet(`a an the of to in on at for by with as from that it there and
    be am is are was were been being do does did have has had will would
    you he she we they me my your his her our this these what where when who how why
    can could should not no or but if please thanks thank hello hi dear welcome`),
  spelling: SPELLING,
  rarity: 0,
};
