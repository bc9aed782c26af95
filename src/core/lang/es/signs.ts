import type { Signs } from '../language.ts';
import { wordSet } from '../word-list.ts';
import { SPELLING } from './spelling.ts';

export const signs: Signs = {
  script: 'Latin',
  letter: /\p{sc=Latin}/u,
  grammar: wordSet(`el la los las un una de del al a en con por para sin y o pero que qué no sí
    es son está están estoy soy hay fue yo tú él ella usted me te se nos lo mi tu su este esta esto muy
    cómo dónde cuándo quién significa gracias hola`),
  spelling: SPELLING,
  rarity: 1,
};
