// What the three punctuation models look at. Stored weights depend on the order of each list.
import { mix } from '../hash.ts';
import { TAGS } from '../syntax/parse.ts';
import { numberFeatures } from './classifier.ts';
import type { WordRun } from './word-run.ts';

/** The restored marks, as labels. */
export const [COMMA, STOP, QUESTION, EXCLAMATION] = [0, 1, 2, 3];
export const MARK_COUNT = 4;

/** Where a left-to-right pass stands. */
export interface Place {
  sentenceStart: number;
  clauseStart: number;
  /** The word after the boundary. */
  next: number;
}

/** No feature looks at more words than this, which keeps a pass linear. */
const REACH = 16;
const VERBS = [TAGS.indexOf('VERB'), TAGS.indexOf('AUX')];
const [BAG, KIND_BAG, KIND_PAIR_BAG, ECHO_BAG, EDGE_BAG] = [
  0x1b873593, 0x2c1b3c6d, 0x297a2d39, 0x3c6ef372, 0x510e527f,
];

export function passMark(place: Place, mark: number): void {
  place.clauseStart = place.next;
  if (mark !== COMMA) place.sentenceStart = place.next;
}

/** For whether a line is running text, rather than a name, a heading or a label. */
export function lineFeatures(run: WordRun): number[] {
  const last = run.length - 1;
  const size = Math.min(run.length, REACH);
  const bag: number[] = [];
  let kinds = 0;
  for (let i = 0; i < size; i++) {
    kinds = mix(kinds, run.kind(i));
    bag.push(mix(BAG, run.word(i)), mix(KIND_BAG, run.kind(i)));
    bag.push(mix(mix(KIND_PAIR_BAG, run.kind(i)), run.kind(i + 1)));
  }
  return numberFeatures([
    ...[0, size, kinds, run.word(0), run.word(last), run.kind(0), run.kind(last)],
    ...[mix(run.word(0), run.kind(1)), mix(run.word(last - 1), run.kind(last))],
    mix(mix(size, run.kind(0)), run.kind(last)),
  ]).concat(bag);
}

/** For whether a mark stands at a boundary. */
export function boundaryFeatures(run: WordRun, { clauseStart, next }: Place): number[] {
  const [w2, w1, w, v1, v2] = [-2, -1, 0, 1, 2].map((offset) => run.word(next + offset));
  const [k2, k1, k, j1, j2] = [-2, -1, 0, 1, 2].map((offset) => run.kind(next + offset));
  const first = run.word(clauseStart);
  const behind = roughly(next - clauseStart);
  const ahead = roughly(Math.min(run.length - next, REACH / 2));
  const verbs = countVerbs(run, Math.max(clauseStart, next - REACH), next);
  const verbsAhead = countVerbs(run, next, next + REACH / 2);
  return numberFeatures([
    ...[0, w2, w1, w, v1, mix(w2, w1), mix(w1, w), mix(w, v1), mix(mix(w, v1), v2), mix(mix(w1, w), v1)],
    ...[mix(k1, k), mix(mix(k2, k1), k), mix(mix(k1, k), j1), mix(mix(k, j1), j2)],
    ...[mix(w1, k), mix(k1, w), mix(k2, w1), mix(w, j1), mix(mix(k1, w), j1), mix(mix(w1, k), j1)],
    ...[mix(behind, ahead), mix(behind, w1), mix(behind, w), mix(ahead, w)],
    ...[mix(first, w), mix(first, behind), mix(first, k), mix(mix(first, verbs), k1)],
    run.edges(next - 1)[1],
    run.edges(next)[0],
    mix(mix(verbs, verbsAhead), k),
    mix(verbsAhead, w),
    mix(verbsAhead, w1),
    ...[mix(verbs, w), mix(mix(verbs, k1), k), mix(verbs, behind)],
  ]);
}

/** For which mark ends a sub-sentence. */
export function markFeatures(run: WordRun, { sentenceStart, clauseStart, next }: Place): number[] {
  const own = (position: number): number =>
    position >= clauseStart && position < next ? run.word(position) : 0;
  const [first, last] = [own(clauseStart), own(next - 1)];
  const opening = mix(first, own(clauseStart + 1));
  const bag: number[] = [];
  for (let i = Math.max(clauseStart, next - REACH); i < next; i++) {
    bag.push(mix(BAG, own(i)), mix(mix(BAG, own(i)), own(i + 1)));
    // 去不去 and 喜不喜欢 ask a question.
    const isEchoed = i > clauseStart && i + 1 < next && run.edges(i - 1)[0] === run.edges(i + 1)[0];
    if (isEchoed) bag.push(mix(ECHO_BAG, own(i)));
    bag.push(mix(EDGE_BAG, run.edges(i)[0]));
  }
  return numberFeatures([
    ...[0, first, opening, mix(opening, own(clauseStart + 2)), mix(first, run.kind(clauseStart + 1))],
    ...[mix(run.kind(clauseStart), run.kind(clauseStart + 1)), mix(first, last)],
    ...[last, mix(last, own(next - 2)), run.kind(next - 1), roughly(next - clauseStart)],
    ...[run.word(next), run.kind(next), mix(run.word(next), run.word(next + 1))],
    sentenceStart < clauseStart ? mix(run.word(sentenceStart), run.word(sentenceStart + 1)) : 0,
  ]).concat(bag);
}

/** Small counts as they are, and larger ones in ever wider steps. */
function roughly(count: number): number {
  return Math.round(3 * Math.log(Math.min(count, 2 * REACH)));
}

function countVerbs(run: WordRun, start: number, end: number): number {
  let count = 0;
  for (let i = start; i < end; i++) count += Number(VERBS.includes(run.kind(i)));
  return Math.min(count, 2);
}
