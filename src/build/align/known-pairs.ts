import { getLanguage } from '../../core/lang/index.ts';
import { cutWord } from '../../core/text/pieces.ts';
import { loadAnalyser } from '../analysers.ts';
import { loadDictionaries, type DictionaryChoice } from '../dictionary/dictionaries.ts';
import { PairIndex } from '../pair-index.ts';

/** Words of the first side and of the second that are known to translate each other, by their numbers. */
export interface KnownPairs {
  firsts: Int32Array;
  seconds: Int32Array;
  weights: number[];
}

interface KnownPairsTask extends DictionaryChoice {
  sides: { language: string; vocabulary: string[] }[];
}

const UNKNOWN = -1;

/** A thread's task: the dictionaries as pairs of content words, with each entry's weight spread over its pairs. */
export async function listKnownPairs({ sides, ...choice }: KnownPairsTask): Promise<KnownPairs> {
  const [first, second] = sides.map(({ language, vocabulary }) => createCutter(language, vocabulary));
  const pairs = new PairIndex();
  const weights: number[] = [];
  const { general, names } = await loadDictionaries(sides[0].language, sides[1].language, choice);
  for (const { source, target, inflected } of general.concat(names)) {
    // The aligner's stems cover regular forms; a lone inflected word may be an irregular one.
    if (inflected && (source.length > 2 || target.includes(' '))) continue;
    const [sources, targets] = [first(source), second(target)];
    for (const a of sources) {
      for (const b of targets) {
        if (a === UNKNOWN || b === UNKNOWN) continue;
        const pair = pairs.add(a, b);
        weights[pair] = Math.max(weights[pair] ?? 0, 1 / (sources.length * targets.length));
      }
    }
  }
  return { firsts: pairs.firsts, seconds: pairs.seconds, weights };
}

/** Cuts text into the corpus's words, and drops the function words of a phrase. */
function createCutter(code: string, vocabulary: string[]): (text: string) => number[] {
  const language = getLanguage(code);
  const numbers = new Map(vocabulary.map((word, number) => [word, number]));
  const isKnown = (word: string): boolean => numbers.has(word);
  const tokenise = (text: string): string[] =>
    isKnown(text) ? [text] : language.tokenise(text, loadAnalyser(code)).map(({ word }) => word);
  return (text) => {
    // Longest match cuts a headword much as the segmenter would, in a fraction of the time.
    const pieces = language.spaced ? text.toLowerCase().split(' ').flatMap(tokenise) : cutWord(text, isKnown);
    const kept = pieces.length === 1 ? pieces : pieces.filter((word) => !language.isFunctionWord(word));
    return kept.map((word) => numbers.get(word) ?? UNKNOWN);
  };
}
