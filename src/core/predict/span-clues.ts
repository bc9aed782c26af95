import { headOfSpan } from '../syntax/forest.ts';
import { pack, type Clues } from './classifier.ts';
import { lengthClass, type Sentence } from './sentence.ts';

/** Whether a span stays together in the translation (Xiong et al., 2010). `shape` is its shape in the forest. */
export function describeBlock(
  clues: Clues,
  sentence: Sentence,
  start: number,
  end: number,
  shape: number,
): void {
  const { words, tags, heads, relations } = sentence;
  const last = end - 1;
  const size = pack(lengthClass(end - start), shape);
  const head = headOfSpan(heads, start, end);
  const leftTags = pack(sentence.tag(start - 1), tags[start]);
  const rightTags = pack(tags[last], sentence.tag(end));
  clues.add(1, size, pack(relations[head], tags[head]));
  clues.add(2, leftTags, rightTags);
  clues.add(3, leftTags, size);
  clues.add(4, rightTags, size);
  clues.add(5, sentence.word(start - 1), words[start]);
  clues.add(6, words[last], sentence.word(end));
  clues.add(7, words[start], words[last]);
  clues.add(8, words[start], rightTags);
  clues.add(9, words[last], leftTags);
  clues.add(10, sentence.word(start - 1), pack(tags[start], tags[last]));
  clues.add(11, sentence.word(end), pack(tags[start], tags[last]));
  clues.add(12, words[start], size);
  clues.add(13, words[last], size);
  clues.add(14, words[head], shape);
}

/** Whether two neighbouring blocks swap, by the words at their ends (Xiong et al., 2006). */
export function describeBoundaries(
  clues: Clues,
  sentence: Sentence,
  start: number,
  split: number,
  end: number,
): void {
  const { words, tags } = sentence;
  const leftTags = pack(tags[start], tags[split - 1]);
  const rightTags = pack(tags[split], tags[end - 1]);
  clues.add(1, leftTags, rightTags);
  clues.add(2, words[start], tags[split]);
  clues.add(3, words[split - 1], tags[end - 1]);
  clues.add(4, words[split], leftTags);
  clues.add(5, words[end - 1], tags[start]);
  clues.add(6, words[start], words[split]);
  clues.add(7, words[split - 1], words[split]);
  clues.add(8, words[split - 1], words[end - 1]);
  clues.add(9, words[start], words[split - 1]);
  clues.add(10, sentence.word(start - 1), tags[start]);
  clues.add(11, sentence.word(end), tags[end - 1]);
  clues.add(12, words[start], lengthClass(split - start));
  clues.add(13, words[end - 1], lengthClass(end - split));
}

/** The same, by their lengths alone: the structural distortion of Chiang et al. (2008). */
export function describeLengths(clues: Clues, _: Sentence, start: number, split: number, end: number): void {
  clues.add(1, lengthClass(split - start), lengthClass(end - split));
}
