/** @import { ExplainedRule, ExplainedWord } from '../../src/core/decode/explanation.ts' */

/**
 * Stacks ranges so that none overlaps another on its level, with the shorter ones lower.
 * @param {{ start: number, end: number }[]} ranges Of equal ranges, the later is the lower.
 * @returns {number[]} Each range's level, from 1.
 */
export function levelsOf(ranges) {
  const heights = new Uint16Array(Math.max(0, ...ranges.map(({ end }) => end)));
  const levels = ranges.map(() => 0);
  /** @param {number} index */
  const widthOf = (index) => ranges[index].end - ranges[index].start;
  for (const index of [...ranges.keys()].sort((a, b) => widthOf(a) - widthOf(b) || b - a)) {
    const under = heights.subarray(ranges[index].start, ranges[index].end);
    levels[index] = Math.max(0, ...under) + 1;
    under.fill(levels[index]);
  }
  return levels;
}

/**
 * An arc runs from word `start` to word `end`, and points at the dependent.
 * @param {ExplainedWord[]} words
 */
export function arcsOf(words) {
  return words.flatMap(({ head, relation }, position) =>
    head < 0
      ? []
      : {
          start: Math.min(head, position),
          end: Math.max(head, position),
          leftward: position < head,
          relation,
        },
  );
}

/**
 * The rule that translated a word itself. A rule comes before those that fill its slots.
 * @param {ExplainedRule[]} rules
 * @param {number} position
 */
export function ownerOf(rules, position) {
  return rules.findLastIndex(({ start, end }) => start <= position && position < end);
}
