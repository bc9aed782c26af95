import { unpackObject } from '../model/object.ts';
import { UNKNOWN_WORD, Vocabulary } from '../model/vocabulary.ts';
import type { Piece } from '../text/pieces.ts';

export const SYNONYMS_KIND = 'synonyms';

export interface SynonymFields {
  // Each is a `Vocabulary`.
  rareWords: Uint8Array;
  commonWords: Uint8Array;
  commonOfRare: Uint32Array;
}

/** For words that the corpus lacks, a word of the same meaning that it has many examples of. */
export class Synonyms {
  readonly #rareWords: Vocabulary;
  readonly #commonWords: Vocabulary;
  readonly #commonOfRare: Uint32Array;

  constructor(bytes: Uint8Array, name: string) {
    const { rareWords, commonWords, commonOfRare } = unpackObject<SynonymFields>(SYNONYMS_KIND, bytes, name);
    this.#rareWords = new Vocabulary(rareWords, name);
    this.#commonWords = new Vocabulary(commonWords, name);
    this.#commonOfRare = commonOfRare;
  }

  /** Puts a synonym in place of each word that had to be cut into pieces, if it has one. */
  normalise(pieces: readonly Piece[]): Piece[] {
    const normalised: Piece[] = [];
    for (let start = 0, end = 1; start < pieces.length; start = end++) {
      while (pieces[end]?.continues) end++;
      const typed = pieces.slice(start, end);
      const id =
        typed.length > 1 ? this.#rareWords.idOf(typed.map(({ word }) => word).join('')) : UNKNOWN_WORD;
      if (id === UNKNOWN_WORD) {
        normalised.push(...typed);
      } else {
        const word = this.#commonWords.word(this.#commonOfRare[id]);
        normalised.push({ ...typed[0], word, text: word, typed });
      }
    }
    return normalised;
  }
}
