import { Example } from '../../core/examples/example.ts';
import { Random } from '../../core/random.ts';
import { loadExample, type DirectedCorpus } from '../compile/directed-corpus.ts';
import { segmentLength } from '../corpus/corpus.ts';

/** A sentence pair, by its words' ids. */
export interface Lesson {
  source: number[];
  target: number[];
  /** For each target word, the source words that it is linked to. */
  links: number[][];
}

/** The segments of each batch. */
export type Schedule = number[][];

/** Of both sides together. */
const BATCH_WORDS = 1000;
/** So many segments are sorted by length before they are cut into batches. */
const POOL = 4000;
const LONGEST_LESSON = 50;
const WANTED_PASSES = 7;
const SHARPEST = 6;

/**
 * The chance that a pass reads each segment: none without links, and less for files unlike the dev set. The fewer passes
 * `words` allow, the more the likest files are favoured, since a network learns little from one reading.
 */
export function chancesOf(corpus: DirectedCorpus, words: number): Float32Array {
  const { starts } = corpus.alignment;
  const weights = corpus.weights.map((weight, segment) => {
    const length = Math.max(segmentLength(corpus.source, segment), segmentLength(corpus.target, segment));
    return starts[segment] < starts[segment + 1] && length <= LONGEST_LESSON ? weight : 0;
  });
  let chances = weights;
  for (let power = 2; power <= SHARPEST && wordsOfPass(corpus, chances) > words / WANTED_PASSES; power++)
    chances = weights.map((weight) => weight ** power);
  return chances;
}

function wordsOfPass({ target }: DirectedCorpus, chances: Float32Array): number {
  return chances.reduce((sum, chance, segment) => sum + chance * (segmentLength(target, segment) + 1), 0);
}

/** Batches for so many passes, or for so many target words if that comes first. */
export function planBatches(
  corpus: DirectedCorpus,
  chances: Float32Array,
  most: { passes: number; words: number },
  seed: number,
): Schedule {
  const random = new Random(seed);
  const lengthOf = (segment: number): number => segmentLength(corpus.target, segment) + 1;
  const passes = Math.min(most.passes, most.words / wordsOfPass(corpus, chances));
  // Each segment is read when its chances add up to another whole, so its readings are evenly spread.
  const credit = chances.map(() => random.next());
  const schedule: Schedule = [];
  for (let pass = 0; pass < passes; pass++) {
    const share = Math.min(1, passes - pass);
    const read = Array.from(credit.keys()).filter(
      (segment) => (credit[segment] += share * chances[segment]) >= 1,
    );
    for (const segment of read) credit[segment]--;
    random.shuffle(read);
    for (let start = 0; start < read.length; start += POOL) {
      const batches: Schedule = [];
      let words = BATCH_WORDS;
      for (const segment of read.slice(start, start + POOL).sort((a, b) => lengthOf(a) - lengthOf(b))) {
        if (words >= BATCH_WORDS) {
          batches.push([]);
          words = 0;
        }
        batches.at(-1)!.push(segment);
        words += lengthOf(segment) + segmentLength(corpus.source, segment);
      }
      random.shuffle(batches);
      schedule.push(...batches);
    }
  }
  return schedule;
}

export function listLessons(corpus: DirectedCorpus, segments: readonly number[]): Lesson[] {
  const example = new Example();
  return segments.map((segment) => {
    loadExample(corpus, segment, example);
    const [source, target] = [example.source, example.target].map(({ words, length }) =>
      Array.from(words.subarray(0, length)),
    );
    const links = target.map((): number[] => []);
    for (let link = 0; link < example.linkCount; link++)
      links[example.links[2 * link + 1]].push(example.links[2 * link]);
    return { source, target, links };
  });
}
