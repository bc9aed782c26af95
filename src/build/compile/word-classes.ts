import { getLanguage } from '../../core/lang/index.ts';
import { TAGS } from '../../core/syntax/parse.ts';
import type { DirectedSide } from './directed-corpus.ts';

/** The commonest words are mostly function words, and each is a class by itself. */
const SINGLE_WORDS = 80;
const ENDING_CLASSES = 30;

/**
 * Classes the other words by their usual tag and, where that is common, by their last letter, which tells
 * "speaks" from "speak" and "spoke" well enough for agreement.
 */
export function classifyWords({ language: code, words, tags, vocabulary }: DirectedSide): Uint8Array {
  const tagCounts = new Uint32Array(vocabulary.length * TAGS.length);
  words.forEach((word, token) => tagCounts[word * TAGS.length + tags[token]]++);
  const language = getLanguage(code);
  const weights = new Map<string, number>();
  const described = vocabulary.map((word, rank) => {
    const counts = tagCounts.subarray(rank * TAGS.length, (rank + 1) * TAGS.length);
    const tag = counts.indexOf(Math.max(...counts));
    const lower = word.toLowerCase();
    const ending = `${tag} ${language.stem(lower) === lower || lower.endsWith('e') ? '' : lower.at(-1)}`;
    if (rank >= SINGLE_WORDS) weights.set(ending, (weights.get(ending) ?? 0) + counts[tag]);
    return { tag, ending };
  });
  const common = [...weights.keys()]
    .sort((a, b) => weights.get(b)! - weights.get(a)!)
    .slice(0, ENDING_CLASSES);
  return Uint8Array.from(described, ({ tag, ending }, rank) => {
    if (rank < SINGLE_WORDS) return rank;
    return SINGLE_WORDS + (common.includes(ending) ? TAGS.length + common.indexOf(ending) : tag);
  });
}
