import type { Language } from '../lang/language.ts';
import { LanguageModel } from '../model/language-model.ts';
import { packObject, unpackObject } from '../model/object.ts';
import { Vocabulary } from '../model/vocabulary.ts';
import { NETWORK_NAMES, type NetworkName } from './designs.ts';
import type { Parts } from './graph.ts';
import { partsOfWord, placesOfWord, rowsOfParts } from './lexicon.ts';
import { unpackWeights, type StoredWeights } from './stored-graph.ts';

export interface NetworkColumns extends Partial<Record<NetworkName, Uint8Array>> {
  /** `Vocabulary`s of the parts that the tables have rows for. */
  sourceParts: Uint8Array;
  targetParts: Uint8Array;
  /** The log of a word's share of the corpus, by its own row. Scores start from it. */
  logShareOfRow: Float32Array;
  sevengrams: Uint8Array;
}

const KIND = 'set of networks';

/** The stored object that only the best effort reads. */
export class Networks {
  /** A build may go without `rightToLeft`. */
  readonly weights: Partial<Record<NetworkName, StoredWeights>> = {};
  readonly logShareOfRow: Float32Array;
  readonly sevengrams: LanguageModel;
  readonly #sourceParts: Vocabulary;
  readonly #targetParts: Vocabulary;

  static pack(columns: NetworkColumns): Uint8Array {
    return packObject(KIND, columns);
  }

  constructor(bytes: Uint8Array, name: string) {
    const columns = unpackObject<NetworkColumns>(KIND, bytes, name);
    for (const network of NETWORK_NAMES)
      if (columns[network]) this.weights[network] = unpackWeights(columns[network], name);
    this.logShareOfRow = columns.logShareOfRow;
    this.sevengrams = new LanguageModel(columns.sevengrams, name);
    this.#sourceParts = new Vocabulary(columns.sourceParts, name);
    this.#targetParts = new Vocabulary(columns.targetParts, name);
  }

  spellSource(language: Language, word: string): Parts[] {
    return placesOfWord(language, word).map((place) => rowsOfParts(this.#sourceParts, place));
  }

  spellTarget(language: Language, word: string): Parts {
    return rowsOfParts(this.#targetParts, partsOfWord(language, word.toLowerCase()));
  }
}
