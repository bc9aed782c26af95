import type { Segmentation } from '../../core/syntax/analyser.ts';
import type { Piece } from '../../core/text/pieces.ts';

/** One language's half of a corpus. Columns have a value for each token; `starts` cuts them into segments. */
export interface CorpusSide {
  language: string;
  starts: Uint32Array;
  /** Indexes into `forms`. */
  tokens: Int32Array;
  /** Each distinct piece as it is written. */
  forms: Piece[];
  /** Indexes into `vocabulary`. */
  words: Int32Array;
  /** Each distinct `Piece.word`, commonest first. */
  vocabulary: string[];
  tags: Uint8Array;
  /** Positions within the segment. */
  heads: Int16Array;
  relations: Uint8Array;
  /** Each line as it was given. */
  lines: string[];
  /** How the lines were cut, if not in the usual way. */
  segmentation?: Segmentation;
}

/** A parallel corpus, cut into segments: lines, or their parts where both sides' punctuation agrees. */
export interface Corpus {
  sides: [CorpusSide, CorpusSide];
  segmentCount: number;
  /** Line l is made of the segments from `lineStarts[l]` to `lineStarts[l + 1]`. */
  lineStarts: Uint32Array;
  lineOfSegment: Uint32Array;
  fileOfLine: Uint32Array;
  fileNames: string[];
  /** Where each line stands in its file. */
  lineNumbers: Uint32Array;
  /** 1 for a line that is kept for tuning, and so teaches the model nothing but its exact match. */
  heldOut: Uint8Array;
}

/** Which tokens translate which. Segment s has the links from `starts[s]` to `starts[s + 1]`. */
export interface Alignment {
  starts: Uint32Array;
  /** Two bytes a link: a position in the first side's segment, then one in the second's. */
  links: Uint8Array;
  /** How sure the aligner is of each segment, from 0 to 1. */
  scores: Float32Array;
}

export interface AlignedCorpus {
  corpus: Corpus;
  alignment: Alignment;
  /** Lines whose sides were found not to translate each other. They have no links. */
  droppedLines?: number[];
}

/** The source side, then the target side. */
export function sidesFrom({ sides }: Corpus, from: string): CorpusSide[] {
  return sides[0].language === from ? sides : sides.toReversed();
}

export function segmentLength(side: Pick<CorpusSide, 'starts'>, segment: number): number {
  return side.starts[segment + 1] - side.starts[segment];
}

/** The pieces of the segments from `first` up to `end`. */
export function piecesOf(
  side: Pick<CorpusSide, 'starts' | 'tokens' | 'forms'>,
  first: number,
  end = first + 1,
): Piece[] {
  return Array.from(side.tokens.subarray(side.starts[first], side.starts[end]), (form) => side.forms[form]);
}

const TYPICAL_LENGTH = 10;

/**
 * How much a sighting in a segment of this length says about what will be asked for. Long segments are
 * mostly specialised prose, and should not crowd everyday words and rules out of memory.
 */
export function weightOfLength(length: number): number {
  return Math.min(1, TYPICAL_LENGTH / length) ** 2;
}

/** Renumbers a side's tokens so that the commonest text is number 0, and drops texts that it does not use. */
export function rankByFrequency(
  starts: Uint32Array,
  ids: Int32Array,
  texts: readonly string[],
): { words: Int32Array; vocabulary: string[] } {
  const counts = new Float64Array(texts.length);
  for (let segment = 0; segment + 1 < starts.length; segment++) {
    const weight = weightOfLength(starts[segment + 1] - starts[segment]);
    for (let token = starts[segment]; token < starts[segment + 1]; token++) counts[ids[token]] += weight;
  }
  const order = Array.from(texts.keys())
    .filter((id) => counts[id] > 0)
    .sort((a, b) => counts[b] - counts[a] || a - b);
  const ranks = new Int32Array(texts.length);
  order.forEach((id, rank) => (ranks[id] = rank));
  return { words: ids.map((id) => ranks[id]), vocabulary: order.map((id) => texts[id]) };
}

const LARGEST_SAMPLE = 100_000;

/** The lines that small models learn from: all that are not held out, or an even sample of a large corpus'. */
export function sampleLines({ heldOut }: Corpus): number[] {
  const step = Math.max(1, heldOut.length / LARGEST_SAMPLE);
  const lines = Array.from({ length: heldOut.length / step }, (_, index) => Math.floor(index * step));
  return lines.filter((line) => !heldOut[line]);
}
