import { LONGEST_EXAMPLE } from '../../core/examples/example.ts';
import { getLanguage } from '../../core/lang/index.ts';
import { isTag } from '../../core/text/token.ts';
import { Interner, shared, splitRange } from '../columns.ts';
import { segmentLength, type Corpus, type CorpusSide } from '../corpus/corpus.ts';
import { ABSENT, PairIndex } from '../pair-index.ts';
import { JUMPS, LONGEST_JUMP } from './hmm.ts';
import type { KnownPairs } from './known-pairs.ts';
import { measureLikeness } from './likeness.ts';
import { sharedCopy } from './shared-columns.ts';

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
  /** For each cell, the trained model's packed belief that this side's word comes from the other. */
  beliefs: Uint8Array;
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
  /** For each segment, the share of its words on whose links the two directions agree. */
  agreements: Float32Array;
}

export interface SegmentRange {
  start: number;
  end: number;
}

/** Stems are cut to this length, which pools words of one family too: assist, assistance. */
const STEM_LENGTH = 5;
const SAME_SPELLING_PRIOR = 2;
const PARTS = 4;

/** The corpus is indexed while `known` is still being worked out. */
export async function createWordModel(corpus: Corpus, known?: Promise<KnownPairs>): Promise<WordModel> {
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

  const priors = shared(Float32Array, pairs.size);
  const languages = corpus.sides.map(({ language }) => getLanguage(language));
  const likeness = measureLikeness(languages, [first.stemTexts, second.stemTexts]);
  for (let pair = 0; likeness && pair < pairs.size; pair++)
    priors[pair] = likeness(pairs.firsts[pair], pairs.seconds[pair]);
  const raisePrior = (firstStem: number, secondStem: number, weight: number): void => {
    const pair = pairs.find(firstStem, secondStem);
    if (pair !== ABSENT) priors[pair] = Math.max(priors[pair], weight);
  };
  const secondWords = new Map(corpus.sides[1].vocabulary.map((word, number) => [word, number]));
  corpus.sides[0].vocabulary.forEach((word, number) => {
    const alike = secondWords.get(word);
    if (alike !== undefined)
      raisePrior(first.stemOfWord[number], second.stemOfWord[alike], SAME_SPELLING_PRIOR);
  });
  const dictionary = await known;
  dictionary?.weights.forEach((weight, pair) =>
    raisePrior(
      first.stemOfWord[dictionary.firsts[pair]],
      second.stemOfWord[dictionary.seconds[pair]],
      weight,
    ),
  );
  return {
    sides: [
      createModelSide(first, pairs.firsts.subarray(0, pairs.size), cells.length),
      createModelSide(second, pairs.seconds.subarray(0, pairs.size), cells.length),
    ],
    cellStarts,
    cells,
    priors,
    agreements: shared(Float32Array, corpus.segmentCount),
  };
}

/** A fixed number of ranges with about as many cells each, so that results do not depend on the machine. */
export function splitSegments({ cellStarts, cells }: WordModel): SegmentRange[] {
  const segmentAt = (cell: number): number => cellStarts.findIndex((start) => start >= cell);
  return splitRange(cells.length, PARTS).map(({ start, end }) => ({
    start: segmentAt(start),
    end: segmentAt(end),
  }));
}

interface StemmedSide {
  starts: Uint32Array;
  stems: Int32Array;
  stemTexts: readonly string[];
  stemOfWord: number[];
}

function stemSide(side: CorpusSide): StemmedSide {
  const language = getLanguage(side.language);
  const interner = new Interner();
  const stemOfWord = side.vocabulary.map((word) =>
    interner.add(isTag(word) ? word : language.stem(word).slice(0, STEM_LENGTH)),
  );
  const stems = shared(Int32Array, side.words.length);
  side.words.forEach((word, token) => (stems[token] = stemOfWord[word]));
  return { starts: side.starts, stems, stemTexts: interner.texts, stemOfWord };
}

function createModelSide(
  { starts, stems, stemTexts: { length: stemCount } }: StemmedSide,
  stemOfPair: Int32Array,
  cellCount: number,
): ModelSide {
  return {
    starts,
    stems,
    stemOfPair: sharedCopy(Int32Array, stemOfPair),
    emissions: shared(Float32Array, stemOfPair.length).fill(1 / stemCount),
    nullEmissions: new Float32Array(stemCount).fill(1 / stemCount),
    jumps: Float64Array.from({ length: JUMPS }, (_, jump) => 1 / (2 + Math.abs(jump - LONGEST_JUMP - 1))),
    beliefs: shared(Uint8Array, cellCount),
  };
}
