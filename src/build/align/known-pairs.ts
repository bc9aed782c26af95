import { getLanguage } from '../../core/lang/index.ts';
import { cutWord } from '../../core/text/pieces.ts';
import { loadAnalyser } from '../analysers.ts';
import { loadDictionary } from '../dictionary/index.ts';
import type { KnownPairs } from './word-model.ts';

const ENTRY_WEIGHT = 1;

/** A thread's task: the dictionary as pairs of content words, with each entry's weight spread over its pairs. */
export async function listKnownPairs(
  sides: { language: string; vocabulary: string[] }[],
): Promise<KnownPairs> {
  const [first, second] = sides.map(({ language: code, vocabulary }) => {
    const language = getLanguage(code);
    const words = new Set(vocabulary);
    const isKnown = (word: string): boolean => words.has(word);
    return (text: string): string[] => {
      const tokens = isKnown(text)
        ? [text]
        : language.tokenise(text, loadAnalyser(code)).map(({ word }) => word);
      const pieces = tokens.flatMap((word) => cutWord(word, isKnown));
      return pieces.length === 1 ? pieces : pieces.filter((word) => !language.isFunctionWord(word));
    };
  });
  const pairs: [string, string, number][] = [];
  for (const { source, target, inflected } of await loadDictionary(sides[0].language, sides[1].language)) {
    // The aligner's stems cover regular forms; a lone inflected word may be an irregular one.
    if (inflected && (source.length > 2 || target.includes(' '))) continue;
    const [sources, targets] = [first(source), second(target)];
    const weight = ENTRY_WEIGHT / (sources.length * targets.length);
    for (const a of sources) for (const b of targets) pairs.push([a, b, weight]);
  }
  return pairs;
}
