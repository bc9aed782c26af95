import { WordKind } from '../examples/word-kind.ts';
import type { Language } from '../lang/language.ts';
import { ByteReader } from '../model/bytes.ts';
import type { Layer } from '../model/layer.ts';
import type { LoadedShards, ShardAddress } from '../model/model-reader.ts';
import { UNKNOWN_WORD, type Vocabulary } from '../model/vocabulary.ts';
import type { Analyser } from '../syntax/analyser.ts';
import type { Piece } from '../text/pieces.ts';
import { keyOfName, rankOfName } from './name-table.ts';
import type { RecognisedName } from './recogniser.ts';

export interface Name extends RecognisedName {
  /** Its words, run together. */
  text: string;
  /** Whether it is one word that the corpus has as a name, and so is left to the rules. */
  isFamiliar: boolean;
  /** As a dictionary has it. */
  translation?: string;
}

type Span = Pick<Name, 'start' | 'end'>;

const LATIN_WORD = /^\p{sc=Latin}/u;
const CAPITALISED = /^\p{Lu}(?:['’]\p{Lu})?\p{Ll}/u;

/** The names in a unit of input. */
export class UnitNames {
  readonly all: Name[];
  /** Names of several words in Latin letters within text of another script, with their brackets if they have any. */
  readonly latin: readonly Span[];
  /** The unit's pieces, with each name as one word. */
  readonly pieces: readonly Piece[];
  /** For each piece, how sure it is that a name runs on into it from the piece before. */
  readonly bonds: Float32Array;
  readonly #layer: Layer;

  /** Undefined if there are none, or if the model was built without names. */
  static find(
    pieces: readonly Piece[],
    language: Language,
    layer: Layer,
    analyser: Analyser,
  ): UnitNames | undefined {
    if (!layer.hasNames) return undefined;
    const found =
      layer.nameRecogniser?.recognise(pieces, analyser) ??
      (language.cased ? findCapitalised(pieces, language, layer.sourceVocabulary) : []);
    const latin = language.spaced ? [] : findLatin(pieces);
    return found.length + latin.length > 0 ? new UnitNames(found, latin, pieces, layer) : undefined;
  }

  private constructor(
    found: readonly RecognisedName[],
    latin: readonly Span[],
    pieces: readonly Piece[],
    layer: Layer,
  ) {
    const joined = [...pieces];
    this.#layer = layer;
    this.pieces = joined;
    this.bonds = new Float32Array(pieces.length);
    this.latin = latin;
    for (const { start, end } of latin) this.bonds.fill(1, start + 1, end);
    this.all = found.map((name) => {
      const { start, end, sureness } = name;
      this.bonds.fill(sureness, start + 1, end);
      for (let at = start; at <= end && at < pieces.length; at++)
        joined[at] = { ...pieces[at], continues: at > start && at < end };
      const text = pieces.slice(start, end).reduce((words, piece) => words + piece.word, '');
      return { ...name, text, isFamiliar: end - start === 1 && isName(text, layer.sourceVocabulary) };
    });
  }

  /** The shards that `lookUp` reads. */
  get needs(): ShardAddress[] {
    return this.#layer.addressesOf(this.#unfamiliar.map((name) => this.#rankOf(name)));
  }

  lookUp(loaded: LoadedShards): void {
    const reader = new ByteReader();
    for (const name of this.#unfamiliar) {
      if (this.#layer.shardOf(this.#rankOf(name), loaded).find(keyOfName(name.text), reader))
        name.translation = reader.text();
    }
  }

  get #unfamiliar(): Name[] {
    return this.all.filter((name) => !name.isFamiliar);
  }

  #rankOf({ text }: Name): number {
    return rankOfName(text, this.#layer.sourceVocabulary.size);
  }
}

function isName(word: string, vocabulary: Vocabulary): boolean {
  const id = vocabulary.idOf(word);
  return id !== UNKNOWN_WORD && (vocabulary.kinds[id] & WordKind.name) !== 0;
}

/** Headlines and menus capitalise ordinary words too, so it takes a title to be sure: Mr. Green. */
function findCapitalised(
  pieces: readonly Piece[],
  { titles }: Language,
  vocabulary: Vocabulary,
): RecognisedName[] {
  return pieces.flatMap(({ word, text }, start) => {
    if (!CAPITALISED.test(text)) return [];
    const hasTitle = titles?.has(pieces[start - 1]?.word) ?? false;
    if (!hasTitle && vocabulary.idOf(word) !== UNKNOWN_WORD && !isName(word, vocabulary)) return [];
    return { start, end: start + 1, kind: 'foreign', sureness: Number(hasTitle) };
  });
}

function findLatin(pieces: readonly Piece[]): Span[] {
  const spans: Span[] = [];
  for (let start = 0, end = 1; start < pieces.length; start = end++) {
    if (!LATIN_WORD.test(pieces[start].word)) continue;
    while (end < pieces.length && LATIN_WORD.test(pieces[end].word)) end++;
    if (pieces[start - 1]?.word === '(' && pieces[end]?.word === ')')
      spans.push({ start: start - 1, end: end + 1 });
    else if (end - start > 1) spans.push({ start, end });
  }
  return spans;
}
