import type { Language } from '../../core/lang/language.ts';
import type { Analyser } from '../../core/syntax/analyser.ts';
import { NO_HEAD } from '../../core/syntax/parse.ts';
import type { TreebankSentence } from './conllu.ts';
import { alignWords, findMultiwords, formOfPart } from './multiwords.ts';

/** F1 scores from 0 to 100. */
export type AnalyserScores = Record<'words' | 'upos' | 'uas' | 'las', number>;

/**
 * Analyses each sentence's raw text and scores it as the CoNLL 2018 shared task does: a word counts when it
 * covers the same characters as a gold word, or within a multiword token is spelled like one, and an arc when both
 * its words count. Punctuation counts.
 */
export function scoreAnalyser(
  sentences: readonly TreebankSentence[],
  language: Language,
  analyser: Analyser,
): AnalyserScores {
  const correct = { words: 0, upos: 0, uas: 0, las: 0 };
  let total = 0;
  for (const { text, words, multiwords } of sentences) {
    const tokens = language.tokenise(text, analyser);
    const { tags, heads, relations } = analyser.parse(tokens);
    const forms = tokens.map(({ end }, i) => text.slice(tokens[i - 1]?.end ?? 0, end));
    const own = findMultiwords(text, tokens);
    for (const { from, to } of own) for (let i = from; i < to; i++) forms[i] = formOfPart(tokens[i]);
    const aligned = alignWords(
      { forms, multiwords: own },
      { forms: words.map(({ form }) => form), multiwords },
    );
    total += tokens.length + words.length;
    aligned.forEach((index, i) => {
      if (index === undefined) return;
      const gold = words[index];
      correct.words++;
      if (tags[i] === gold.tag) correct.upos++;
      if ((heads[i] === NO_HEAD ? NO_HEAD : aligned[heads[i]]) !== gold.head) return;
      correct.uas++;
      if (relations[i] === gold.relation) correct.las++;
    });
  }
  const f1 = (count: number): number => Math.round((20000 * count) / total) / 100;
  return { words: f1(correct.words), upos: f1(correct.upos), uas: f1(correct.uas), las: f1(correct.las) };
}
