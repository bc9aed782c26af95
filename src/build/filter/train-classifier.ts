import { groupItems } from '../../core/arrays.ts';
import { Random } from '../../core/random.ts';
import { segmentLength, type Corpus } from '../corpus/corpus.ts';
import { MaxEntropy } from './max-entropy.ts';
import { FEATURE_COUNT, type PairFeatures } from './pair-features.ts';

const SAMPLES = 15_000;
const PLAIN_STEPS = 6;
const RELABELLING_STEPS = 6;
/** One mismatch in this many is the closest in length of several, so that length alone cannot decide. */
const SIMILAR_LENGTH_EVERY = 4;
const LENGTH_CANDIDATES = 8;
/** A corpus that teaches nothing looks all bad. With this limit, a pair is dropped only on evidence against it. */
const LARGEST_BAD_SHARE = 0.15;

export interface Classifier {
  /** Gives the evidence of a mismatch, as a log likelihood ratio. */
  model: MaxEntropy;
  /** The log odds that a segment of this corpus is a mismatch. */
  prior: number;
}

/** Learns to tell these segments from mismatches of them. */
export function trainClassifier(corpus: Corpus, segments: Uint32Array, features: PairFeatures): Classifier {
  const random = new Random(1);
  const mismatch = createMismatcher(corpus, segments, random);
  const shuffled = segments.slice();
  random.shuffle(shuffled);
  const chosen = Array.from(shuffled.subarray(0, SAMPLES));
  const measure = (first: number, second: number): Float32Array => {
    const values = new Float32Array(FEATURE_COUNT);
    features.measure(first, second, values);
    return values;
  };
  const hasSimilarLength = (index: number): boolean => index % SIMILAR_LENGTH_EVERY === 0;
  const own = chosen.map((segment) => measure(segment, segment));
  const mismatched = chosen.map((segment, index) =>
    measure(segment, mismatch(segment, hasSimilarLength(index) ? LENGTH_CANDIDATES : 1)),
  );

  const samples = [...own, ...mismatched];
  const targets = new Float32Array(samples.length).fill(1, own.length);
  const model = new MaxEntropy(FEATURE_COUNT);
  for (let step = 0; step < PLAIN_STEPS; step++) model.improve(samples, targets);
  const score = (values: Float32Array): number => model.logOdds(values);
  // A corpus's bad pairs often have the right length, because a sentence aligner chose them for it.
  const similar = mismatched.filter((_, index) => hasSimilarLength(index));
  let share = 0;
  // Some of the corpus's own pairs are bad. That share of them, the worst, is relabelled as mismatched.
  for (let step = 0; step < RELABELLING_STEPS; step++) {
    const scores = Float32Array.from(own, score);
    share = estimateBadShare(scores, Float32Array.from(similar, score));
    const limit = scores.toSorted()[Math.floor((1 - share) * scores.length)];
    targets.set(scores.map((value) => Number(value > limit)));
    model.improve(samples, targets);
  }
  return { model, prior: Math.log(share / (1 - share)) };
}

/** Half of the bad pairs score above the median mismatch, and next to no good pair does. */
function estimateBadShare(own: Float32Array, mismatched: Float32Array): number {
  const median = mismatched.toSorted()[mismatched.length >> 1];
  const above = own.filter((score) => score > median).length;
  return Math.min(LARGEST_BAD_SHARE, (2 * above + 1) / own.length);
}

/** Draws some segments from the same file as a given one, and gives the nearest to it in length. */
function createMismatcher(
  { sides, fileOfLine, lineOfSegment, fileNames }: Corpus,
  segments: Uint32Array,
  random: Random,
): (segment: number, candidates: number) => number {
  const fileOf = (segment: number): number => fileOfLine[lineOfSegment[segment]];
  const { starts, order } = groupItems(segments.length, fileNames.length, (index) => fileOf(segments[index]));
  return (segment, candidates) => {
    const file = fileOf(segment);
    const draw = (): number => segments[order[starts[file] + random.below(starts[file + 1] - starts[file])]];
    const gap = (other: number): number =>
      Math.abs(segmentLength(sides[1], other) - segmentLength(sides[1], segment));
    return Array.from({ length: candidates }, draw).reduce((a, b) => (gap(b) < gap(a) ? b : a));
  };
}
