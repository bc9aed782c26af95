// Translation edit rate (Snover et al. 2006). The best set of shifts is too costly to find, so the score
// is defined by a greedy search; its limits and tie-breaks here are sacreBLEU's.
import { type EditAlignment, EditDistance, numberWords } from './edit-distance.ts';
import { errorRate, type Metric } from './metric.ts';
import { tokeniseForTer } from './tokenise.ts';

const BEAM = 25;
const MAX_SHIFT_LENGTH = 10;
const MAX_SHIFT_DISTANCE = 50;
const MAX_SHIFTS_TRIED = 1000;

interface Shift {
  start: number;
  length: number;
  destination: number;
}

export const ter: Metric = {
  statistics(hypothesis, reference, lang) {
    // sacreBLEU normalises a reference twice, which can cut it further.
    const wanted = tokeniseForTer(tokeniseForTer(reference, lang).join(' '), lang);
    return [countEdits(...numberWords(tokeniseForTer(hypothesis, lang), wanted)), wanted.length];
  },
  score: errorRate,
};

function countEdits(hypothesis: Int32Array, reference: Int32Array): number {
  const editDistance = new EditDistance(reference, hypothesis.length, BEAM);
  let words = hypothesis;
  let tried = 0;
  for (let shiftsMade = 0; ; shiftsMade++) {
    const distance = editDistance.measure(words);
    const shifts: Shift[] = [];
    for (const shift of proposeShifts(words, reference, editDistance.align(words))) {
      if (++tried === MAX_SHIFTS_TRIED) return shiftsMade + distance;
      shifts.push(shift);
    }
    shifts.sort((a, b) => b.length - a.length || a.start - b.start || a.destination - b.destination);
    let best = { words, distance };
    for (const shift of shifts) {
      const shifted = applyShift(words, shift);
      const shiftedDistance = editDistance.measure(shifted);
      if (shiftedDistance < best.distance) best = { words: shifted, distance: shiftedDistance };
    }
    if (best.words === words) return shiftsMade + distance;
    words = best.words;
  }
}

/** Moves that take a misplaced run of words to where the reference has that run and it is still unmatched. */
function* proposeShifts(
  words: Int32Array,
  reference: Int32Array,
  { anchors, hypothesisErrors, referenceErrors }: EditAlignment,
): Iterable<Shift> {
  for (let start = 0; start < words.length; start++) {
    const lastPlace = Math.min(reference.length - 1, start + MAX_SHIFT_DISTANCE);
    for (let place = Math.max(0, start - MAX_SHIFT_DISTANCE); place <= lastPlace; place++) {
      const longest = Math.min(MAX_SHIFT_LENGTH, words.length - start, reference.length - place);
      let misplaced = 0;
      let missing = 0;
      for (let length = 1; length <= longest; length++) {
        if (words[start + length - 1] !== reference[place + length - 1]) break;
        misplaced |= hypothesisErrors[start + length - 1];
        missing |= referenceErrors[place + length - 1];
        if (!misplaced || !missing || (anchors[place] >= start && anchors[place] < start + length)) continue;
        const neighbours = new Set([
          place > 0 ? anchors[place - 1] : -1,
          ...anchors.subarray(place, place + length),
        ]);
        for (const neighbour of neighbours) yield { start, length, destination: neighbour + 1 };
      }
    }
  }
}

function applyShift(words: Int32Array, { start, length, destination }: Shift): Int32Array {
  const end = start + length;
  const newStart = Math.min(destination > end ? destination - length : destination, words.length - length);
  const shifted = words.slice();
  if (newStart < start) shifted.copyWithin(newStart + length, newStart, start);
  else shifted.copyWithin(start, end, newStart + length);
  shifted.set(words.subarray(start, end), newStart);
  return shifted;
}
