import { AlignmentWriter, forEachLink } from '../align/alignment-writer.ts';
import type { AlignedCorpus, Alignment } from '../corpus/corpus.ts';
import { segmentsThatChangeCurrency } from './currency-clash.ts';
import { FEATURE_COUNT, PairFeatures } from './pair-features.ts';
import { trainClassifier } from './train-classifier.ts';

export interface FilteredCorpus {
  alignment: Alignment;
  /** The lines that lost a segment or more, in order. */
  droppedLines: number[];
}

/** With fewer pairs than this, the dictionary knows too little to judge by. */
const FEWEST_PAIRS = 2000;
/** In nats. A line's segments are usually good or bad together, but a line can be cut in the wrong place. */
const MOST_SIBLING_EVIDENCE = 4;
/** In nats. A doubtful pair is more often a free translation worth keeping than a harmful one. */
const MARGIN = 1;

/** Takes the links from segments whose sides do not translate each other (Kyoto 2012, §4.3). */
export function filterCorpus(aligned: AlignedCorpus): FilteredCorpus {
  const { corpus, alignment } = aligned;
  const dropped = new Set([...mismatchedSegments(aligned), ...segmentsThatChangeCurrency(corpus)]);
  const lines = new Set(Array.from(dropped, (segment) => corpus.lineOfSegment[segment]));
  return {
    alignment: dropped.size > 0 ? unlink(alignment, dropped) : alignment,
    droppedLines: [...lines].sort((a, b) => a - b),
  };
}

function mismatchedSegments(aligned: AlignedCorpus): Iterable<number> {
  const { corpus } = aligned;
  const { lineOfSegment, heldOut } = corpus;
  const segments = Uint32Array.from(lineOfSegment.keys()).filter(
    (segment) => !heldOut[lineOfSegment[segment]],
  );
  if (segments.length < FEWEST_PAIRS) return [];

  const features = new PairFeatures(aligned);
  const { model, prior } = trainClassifier(corpus, segments, features);
  const values = new Float32Array(FEATURE_COUNT);
  const evidence = new Float32Array(corpus.segmentCount);
  const lineEvidence = new Float32Array(heldOut.length);
  for (const segment of segments) {
    features.measure(segment, segment, values);
    evidence[segment] = model.logOdds(values);
    lineEvidence[lineOfSegment[segment]] += evidence[segment];
  }
  const isMismatched = (segment: number): boolean => {
    const ofSiblings = lineEvidence[lineOfSegment[segment]] - evidence[segment];
    const context = Math.sign(ofSiblings) * Math.min(Math.abs(ofSiblings), MOST_SIBLING_EVIDENCE);
    return prior + evidence[segment] + context > MARGIN;
  };
  return segments.filter(isMismatched);
}

function unlink(alignment: Alignment, segments: ReadonlySet<number>): Alignment {
  const writer = new AlignmentWriter();
  alignment.scores.forEach((score, segment) => {
    const isKept = !segments.has(segment);
    if (isKept) forEachLink(alignment, segment, (first, second) => writer.link(first, second));
    writer.endSegment(isKept ? score : 0);
  });
  return writer.finish();
}
