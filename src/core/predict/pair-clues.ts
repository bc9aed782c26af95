// Whether two source words change places in the translation: the discriminative reordering model of Zens
// and Ney (2006), with the dependency-path features of Chang et al. (2009).
import { mix } from '../hash.ts';
import { pack, type Clues } from './classifier.ts';
import { lengthClass, type Sentence } from './sentence.ts';

/** Words further apart than this are not judged. */
export const WIDEST_PAIR = 11;
/** Between two words, only ones this common are clues. */
const COMMON_WORDS = 60;
const LONGEST_PATH = 4;
const AT_TOP = 63;

export function describePair(clues: Clues, sentence: Sentence, left: number, right: number): void {
  const { words, tags } = sentence;
  const bothTags = pack(tags[left], tags[right]);
  const distance = lengthClass(right - left);
  clues.add(1, bothTags, distance);
  clues.add(2, pack(words[left], tags[right]), Math.min(distance, 2));
  clues.add(3, pack(words[right], tags[left]), Math.min(distance, 2));
  clues.add(4, words[left], words[right]);
  clues.add(5, bothTags, pack(sentence.tag(left - 1), sentence.tag(right + 1)));
  clues.add(6, bothTags, pack(tags[left + 1], tags[right - 1]));
  clues.add(7, bothTags, sentence.word(left - 1));
  clues.add(8, bothTags, words[left + 1]);
  clues.add(9, bothTags, words[right - 1]);
  clues.add(10, bothTags, sentence.word(right + 1));
  for (let between = left + 1; between < right; between++) {
    if (words[between] < COMMON_WORDS) clues.add(11, bothTags, words[between]);
  }
}

export function describePath(clues: Clues, sentence: Sentence, left: number, right: number): void {
  const { words, tags, heads, relations, firsts, lasts } = sentence;
  // Each side climbs to the lowest word above both, and keeps the last word below that.
  let top = left;
  let leftBranch = left;
  let path = 0;
  let steps = 0;
  for (; lasts[top] < right && heads[top] >= 0; top = heads[top], steps++) {
    path = mix(path, relations[(leftBranch = top)]);
  }
  let rightBranch = right;
  for (let word = right; word !== top && word >= 0; word = heads[word], steps++) {
    path = mix(path, AT_TOP + relations[(rightBranch = word)]);
  }
  const leftRelation = leftBranch === top ? AT_TOP : relations[leftBranch];
  const rightRelation = rightBranch === top ? AT_TOP : relations[rightBranch];
  const fork = pack(pack(leftRelation, rightRelation), Math.sign(top - left) + Math.sign(top - right) + 2);
  clues.add(20, Math.min(steps, 9), steps <= LONGEST_PATH ? path : 0);
  clues.add(21, fork, pack(pack(tags[leftBranch], tags[rightBranch]), tags[top]));
  clues.add(22, fork, words[top]);
  clues.add(23, fork, words[left]);
  clues.add(24, fork, words[right]);
  if (leftBranch !== top) {
    clues.add(25, fork, words[firsts[leftBranch]]);
    clues.add(26, fork, pack(words[lasts[leftBranch]], lengthClass(lasts[leftBranch] - firsts[leftBranch])));
    clues.add(27, fork, words[leftBranch]);
  }
  if (rightBranch !== top) {
    clues.add(28, fork, words[firsts[rightBranch]]);
    clues.add(29, fork, words[rightBranch]);
  }
}
