import { LONGEST_EXAMPLE } from '../../core/examples/example.ts';
import { getLanguage } from '../../core/lang/index.ts';
import { isTag } from '../../core/text/token.ts';
import { Interner, shared } from '../columns.ts';
import { segmentLength, type Corpus, type CorpusSide } from '../corpus/corpus.ts';
import { ABSENT, PairIndex } from '../pair-index.ts';
import { JUMPS, LONGEST_JUMP } from './hmm.ts';

/** What the aligner knows of how one side's words come from the other's. */
export interface ModelSide {
  starts: Uint32Array;
  /** Each token's stem. */
  stems: Int32Array;
  /** This side's stem in each pair of stems that meet in some segment. */
  stemOfPair: Int32Array;
  /** The chance of that stem, given the pair's other one. */
  emissions: Float32Array;
  /** The chance of each stem, given no word. */
  nullEmissions: Float32Array;
  jumps: Float64Array;
}

/** The state of the sequential aligner. Its large columns are shared between threads. */
export interface WordModel {
  sides: [ModelSide, ModelSide];
  /** Segment s has a cell for each pair of its tokens, from `cellStarts[s]` on; none if it is not aligned. */
  cellStarts: Float64Array;
  /** The pair of stems in each cell, with a row for each token of the first side. */
  cells: Int32Array;
  /** Counts that each pair starts with: for a dictionary's translations, and for words spelled alike. */
  priors: Float32Array;
}

/** Words of the first side and of the second that are known to translate each other. */
export type KnownPairs = readonly (readonly [first: string, second: string, weight: number])[];

const SAME_SPELLING_PRIOR = 2;

export function createWordModel(corpus: Corpus, known: KnownPairs): WordModel {
  const [first, second] = corpus.sides.map(stemSide);
  const cellStarts = new Float64Array(corpus.segmentCount + 1);
  for (let segment = 0; segment < corpus.segmentCount; segment++) {
    const [rows, columns] = corpus.sides.map((side) => segmentLength(side, segment));
    const isAligned =
      Math.max(rows, columns) <= LONGEST_EXAMPLE && !corpus.heldOut[corpus.lineOfSegment[segment]];
    cellStarts[segment + 1] = cellStarts[segment] + (isAligned ? rows * columns : 0);
  }

  const pairs = new PairIndex();
  const cells = shared(Int32Array, cellStarts[corpus.segmentCount]);
  for (let segment = 0, cell = 0; segment < corpus.segmentCount; segment++) {
    for (let row = first.starts[segment]; cell < cellStarts[segment + 1]; row++) {
      for (let column = second.starts[segment]; column < second.starts[segment + 1]; column++) {
        cells[cell++] = pairs.add(first.stems[row], second.stems[column]);
      }
    }
  }

  const priors = new Float32Array(pairs.size);
  const alike = corpus.sides[0].vocabulary.map((word) => [word, word, SAME_SPELLING_PRIOR] as const);
  for (const [firstWord, secondWord, weight] of [...alike, ...known]) {
    const pair = pairs.find(first.stemOf(firstWord), second.stemOf(secondWord));
    if (pair !== ABSENT) priors[pair] = Math.max(priors[pair], weight);
  }
  return {
    sides: [
      createModelSide(first, pairs.firsts, pairs.size),
      createModelSide(second, pairs.seconds, pairs.size),
    ],
    cellStarts,
    cells,
    priors,
  };
}

interface StemmedSide {
  starts: Uint32Array;
  stems: Int32Array;
  stemCount: number;
  stemOf(word: string): number;
}

function stemSide(side: CorpusSide): StemmedSide {
  const language = getLanguage(side.language);
  const interner = new Interner();
  const stemOf = (word: string): number => interner.add(isTag(word) ? word : language.stem(word));
  const stemOfWord = side.vocabulary.map(stemOf);
  const stems = shared(Int32Array, side.words.length);
  side.words.forEach((word, token) => (stems[token] = stemOfWord[word]));
  return { starts: side.starts, stems, stemCount: interner.texts.length, stemOf };
}

function createModelSide(
  { starts, stems, stemCount }: StemmedSide,
  stemsOfPairs: Int32Array,
  pairCount: number,
): ModelSide {
  const stemOfPair = shared(Int32Array, pairCount);
  stemOfPair.set(stemsOfPairs.subarray(0, pairCount));
  return {
    starts,
    stems,
    stemOfPair,
    emissions: shared(Float32Array, pairCount).fill(1 / stemCount),
    nullEmissions: new Float32Array(stemCount).fill(1 / stemCount),
    jumps: Float64Array.from({ length: JUMPS }, (_, jump) => 1 / (2 + Math.abs(jump - LONGEST_JUMP - 1))),
  };
}
