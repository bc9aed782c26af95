// A corpus has too few literals to teach where they go, so a model places them like any rare noun.
import type { Language, OutputWord } from '../lang/language.ts';
import { isPunctuation } from '../lang/word-list.ts';
import { LITERAL_TAG } from './token.ts';

const EMOJI = /^(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|:[\w+-]+:$|<a?:|[:;]-?[()DP]$|\^)/u;

function isLiteral(word: OutputWord | undefined): boolean {
  return word?.source?.word === LITERAL_TAG && word.verbatim;
}

/** Keeps emoji at the end of the sentence where they stood, and takes made-up articles from literals. */
export function withLiteralsInPlace(language: Language, words: readonly OutputWord[]): readonly OutputWord[] {
  if (!words.some(isLiteral)) return words;
  const kept = words.filter(
    (word, i) => word.source || !isLiteral(words[i + 1]) || !language.isArticle(word.text.toLowerCase()),
  );
  const places = kept.flatMap((word) =>
    word.source && !isLiteral(word) && !isPunctuation(word.source.word) ? word.source.start : [],
  );
  if (places.length === 0) return kept;
  const [first, last] = [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b))];
  return gatherAtEnd(gatherAtEnd(kept, last, 1).reverse(), first, -1).reverse();
}

/**
 * Moves the emoji whose source lies beyond a place, forwards (1) or backwards (-1), among the marks and literals
 * that end the list. Those are then in the order of the source.
 */
function gatherAtEnd(words: readonly OutputWord[], place: number, direction: number): OutputWord[] {
  const distance = ({ source, text }: OutputWord): number =>
    source ? direction * (source.start - place) : isPunctuation(text) ? Number.MAX_SAFE_INTEGER : 0;
  const moves = (word: OutputWord): boolean => isLiteral(word) && EMOJI.test(word.text) && distance(word) > 0;
  const end = words.findLastIndex((word) => distance(word) <= 0) + 1;
  const body = words.slice(0, end);
  if (!body.some(moves)) return [...words];
  const tail = [...body.filter(moves), ...words.slice(end)].sort((a, b) => distance(a) - distance(b));
  return [...body.filter((word) => !moves(word)), ...tail];
}
