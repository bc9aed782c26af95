// The classifiers of word order, with their answers read off the word alignment.
import type { Example } from '../../core/examples/example.ts';
import { LONGEST_FREE_SPAN } from '../../core/examples/pattern.ts';
import {
  Construction,
  CONSTRUCTIONS,
  describeLinker,
  findLinkers,
  type LinkerUse,
} from '../../core/predict/linker.ts';
import { describePair, describePath, WIDEST_PAIR } from '../../core/predict/pair-clues.ts';
import { describeBlock, type describeBoundaries } from '../../core/predict/span-clues.ts';
import { Forest } from '../../core/syntax/forest.ts';
import { TAGS } from '../../core/syntax/parse.ts';
import type { Schedule } from '../train/learner.ts';
import type { Lessons } from './lessons.ts';
import { trainClassifier } from './train-classifier.ts';

const RATE = 0.1;
/** A corpus with more tokens than this has clues enough for tables four times the size. */
const LARGE_CORPUS = 2e6;

function scheduleFor({ corpus }: Lessons, bits: number): Schedule {
  return { bits: corpus.source.words.length > LARGE_CORPUS ? bits + 2 : bits, epochs: 1, rate: RATE };
}

export function trainPairOrder(lessons: Lessons, withPaths: boolean): Int8Array {
  const { source } = lessons.example;
  return trainClassifier(lessons, scheduleFor(lessons, 17), (pupil, sentence) => {
    for (let left = 0; left < sentence.length; left++) {
      for (let right = left + 1; right < Math.min(sentence.length, left + WIDEST_PAIR + 1); right++) {
        describePair(pupil.clues.clear(), sentence, left, right);
        if (withPaths) describePath(pupil.clues, sentence, left, right);
        const shift =
          source.linkStarts[left] + source.linkEnds[left] - source.linkStarts[right] - source.linkEnds[right];
        // A word that is seldom translated learns to have no opinion.
        pupil.answer(source.isAligned(left) && source.isAligned(right) ? (1 + Math.sign(shift)) / 2 : 0.5);
      }
    }
  });
}

export function trainBlocks(lessons: Lessons): Int8Array {
  const { example } = lessons;
  const forest = new Forest();
  return trainClassifier(lessons, scheduleFor(lessons, 16), (pupil, sentence) => {
    forest.load(sentence.heads, sentence.length, LONGEST_FREE_SPAN);
    for (let start = 0; start < sentence.length; start++) {
      for (let end = start + 1; end <= Math.min(sentence.length, start + LONGEST_FREE_SPAN); end++) {
        describeBlock(pupil.clues.clear(), sentence, start, end, forest.shape(start, end));
        pupil.answer(Number(example.project(start, end) || example.source.linksWithin(start, end) === 0));
      }
    }
  });
}

/** Learns from every two neighbouring blocks that make a larger one. */
export function trainJoinOrder(
  lessons: Lessons,
  describe: typeof describeBoundaries,
  bits: number,
): Int8Array {
  const { example } = lessons;
  return trainClassifier(lessons, scheduleFor(lessons, bits), (pupil, sentence) => {
    for (let start = 0; start < sentence.length; start++) {
      for (let end = start + 2; end <= Math.min(sentence.length, start + LONGEST_FREE_SPAN); end++) {
        if (!example.project(start, end)) continue;
        const { targetStart } = example;
        for (let split = start + 1; split < end; split++) {
          if (!example.project(split, end) || !example.project(start, split)) continue;
          describe(pupil.clues.clear(), sentence, start, split, end);
          pupil.answer(Number(example.targetStart > targetStart));
        }
      }
    }
  });
}

export function trainConstructions(lessons: Lessons, linker: number): Int8Array {
  const { starts, tags } = lessons.corpus.target;
  return trainClassifier(lessons, { bits: 15, epochs: 3, rate: 0.3 }, (pupil, sentence, segment) => {
    for (const use of findLinkers(sentence, linker)) {
      const label = observeConstruction(lessons.example, use, tags.subarray(starts[segment]));
      if (label === undefined) continue;
      describeLinker(pupil.clues.clear(), sentence, use);
      pupil.choose(label, CONSTRUCTIONS);
    }
  });
}

/** Goes by the order of the two heads' translations, and by the tags of the words between them. */
export function observeConstruction(
  { source }: Example,
  { modifier, head }: LinkerUse,
  targetTags: Uint8Array,
): number | undefined {
  const has = (start: number, end: number, ...names: string[]): boolean =>
    targetTags.subarray(start, end).some((tag) => names.includes(TAGS[tag]));
  if (!source.isAligned(modifier) || !source.isAligned(head)) return undefined;
  const [aStart, aEnd] = [source.linkStarts[modifier], source.linkEnds[modifier]];
  const [bStart, bEnd] = [source.linkStarts[head], source.linkEnds[head]];
  if (bEnd <= aStart)
    return has(bEnd, aEnd, 'VERB', 'AUX') ? Construction.relative : Construction.bPrepositionA;
  if (aEnd > bStart) return undefined;
  if (has(aEnd, aEnd + 1, 'PART')) return Construction.possessive;
  return has(aEnd, bStart, 'ADP') ? Construction.aPrepositionB : Construction.bare;
}
