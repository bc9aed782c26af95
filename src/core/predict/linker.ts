// How "A 的 B" is to be translated, in the five classes of Chang, Jurafsky and Manning (2009).
import { pack, type Clues } from './classifier.ts';
import { FIRST_ANNOTATION, lengthClass, type Sentence } from './sentence.ts';

/** The last two put B before A. */
export const Construction = {
  bare: 0,
  possessive: 1,
  aPrepositionB: 2,
  relative: 3,
  bPrepositionA: 4,
} as const;
export const CONSTRUCTIONS = 5;

/** One use of the linker, with the head words of A and B. */
export interface LinkerUse {
  position: number;
  modifier: number;
  head: number;
}

/** The uses of the linker that the parse puts between a modifier and its head. */
export function findLinkers({ words, heads }: Sentence, linker: number): LinkerUse[] {
  const uses: LinkerUse[] = [];
  for (let position = words.indexOf(linker); position >= 0; position = words.indexOf(linker, position + 1)) {
    const modifier = heads[position];
    if (modifier >= 0 && modifier < position && heads[modifier] > position) {
      uses.push({ position, modifier, head: heads[modifier] });
    }
  }
  return uses;
}

export function describeLinker(
  clues: Clues,
  sentence: Sentence,
  { position, modifier, head }: LinkerUse,
): void {
  const { words, tags, relations, firsts } = sentence;
  const first = firsts[modifier];
  clues.add(1, pack(tags[modifier], tags[head]), relations[modifier]);
  clues.add(2, words[modifier]);
  clues.add(3, words[head]);
  clues.add(4, words[position - 1], Number(position - 1 === first));
  clues.add(5, words[position + 1]);
  clues.add(6, words[first], Number(first === modifier));
  clues.add(7, sentence.word(first - 1));
  clues.add(8, pack(lengthClass(position - first), tags[modifier]), lengthClass(head - position));
  clues.add(9, words[head], tags[modifier]);
  clues.add(10, relations[head], tags[position - 1]);
  for (let word = Math.max(first, position - 8); word < position; word++)
    clues.add(11, tags[word], tags[word + 1]);
}

/**
 * Replaces a linker by its likeliest class, which the other predictors then read as a word.
 * Returns the log-odds that B comes before A.
 */
export function annotateLinker(clues: Clues, sentence: Sentence, use: LinkerUse, weights: Int8Array): number {
  describeLinker(clues.clear(), sentence, use);
  const odds = Array.from({ length: CONSTRUCTIONS }, (_, label) => Math.exp(clues.logOdds(weights, label)));
  sentence.words[use.position] = FIRST_ANNOTATION + odds.indexOf(Math.max(...odds));
  const [bare, possessive, aPrepositionB, relative, bPrepositionA] = odds;
  return Math.log((relative + bPrepositionA) / (bare + possessive + aPrepositionB));
}
