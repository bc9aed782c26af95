// What the neural network joint model (Devlin et al., 2014) predicts a word from: the source words around the one
// that it translates, and the two words before it. Each has a row of the first layer for each place that it can
// stand in, so that layer is a sum of rows.
import { EDGE, RARE } from './lexicon.ts';

export const JOINT_WIDTH = 64;
/** In the decoder, the number of a word that is not known yet. It adds no row. */
export const NO_WORD = 0;

/** How many of the commonest rows each place tells apart. */
const WINDOW = [1000, 2000, 6000, 2000, 1000];
const HISTORY = [2500, 1500];
const PLACES = [...WINDOW, ...HISTORY];
const STARTS = PLACES.map((_, place) => PLACES.slice(0, place).reduce((sum, rows) => sum + rows, 0));
const REACH = 2;

export const CONTEXT_ROWS = PLACES.reduce((sum, rows) => sum + rows);

/** `words` are the source words' own rows. */
export function rowsOfWindow(words: readonly number[], position: number): number[] {
  return WINDOW.map((_, place) => rowAt(place, words[position + place - REACH] ?? EDGE[0]));
}

/** For a target word's own row, when it stands 1 or 2 before the word that is predicted. */
export function rowOfHistory(word: number, distance: number): number {
  return rowAt(WINDOW.length + distance - 1, word);
}

function rowAt(place: number, word: number): number {
  return STARTS[place] + (word < PLACES[place] ? word : RARE);
}
