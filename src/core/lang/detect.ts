import { findProtectedSpans } from '../text/protected-spans.ts';
import type { Format } from '../translate/translator.ts';
import { english } from './en/index.ts';
import { chinese } from './zh/index.ts';

/** ISO 639's codes for text with no words, and for a language that we cannot name. */
export const NO_LANGUAGE = 'zxx';
export const UNDETERMINED = 'und';

export interface Detection {
  language: string;
  /** The winner's share of the evidence, from 0 to 1. */
  confidence: number;
}

// A lone letter of another script is a symbol or part of a face, such as π or (ツ).
const WORD =
  /(\p{sc=Han})|(\p{sc=Latin}+)|([\p{sc=Hiragana}\p{sc=Katakana}])|[^\P{L}\p{sc=Han}\p{sc=Latin}]{2,}/gu;

// A Chinese word has about one and a half characters.
const VOTES = {
  han: 2,
  hanFunctionWord: 4,
  latinWord: 3,
  latinFunctionWord: 7,
  capitalised: 1,
  kana: 6,
  otherLetter: 1,
};

/**
 * Tells languages apart by script, leaving out URLs, code and the like. Mixed text belongs to the language
 * that supplies its grammar, so function words count most, and capitalised words, often names, least.
 */
export function detectLanguage(input: string, format: Format = 'text'): Detection {
  const text = format === 'text' ? input : input.replace(/<[^<>]*>/g, ' ');
  const votes = { [chinese.code]: 0, [english.code]: 0, [UNDETERMINED]: 0 };
  let kanaCount = 0;
  for (const stretch of unprotectedStretches(text)) {
    for (const [word, han, latin, kana] of stretch.matchAll(WORD)) {
      if (han) votes[chinese.code] += chinese.isFunctionWord(han) ? VOTES.hanFunctionWord : VOTES.han;
      else if (latin) votes[english.code] += weighLatinWord(latin);
      else if (kana) kanaCount++;
      else votes[UNDETERMINED] += word.length * VOTES.otherLetter;
    }
  }
  // Japanese is full of Chinese characters, so its kana have to outvote them.
  if (kanaCount > 1) votes[UNDETERMINED] += kanaCount * VOTES.kana;

  const total = Object.values(votes).reduce((sum, count) => sum + count);
  if (total === 0) return { language: NO_LANGUAGE, confidence: 1 };
  const [language, most] = Object.entries(votes).reduce((best, next) => (next[1] > best[1] ? next : best));
  return { language, confidence: Math.round((100 * most) / total) / 100 };
}

function weighLatinWord(word: string): number {
  if (word === 'I' || (word !== 'A' && english.isFunctionWord(word.toLowerCase())))
    return VOTES.latinFunctionWord;
  return word === word.toLowerCase() ? VOTES.latinWord : VOTES.capitalised;
}

function* unprotectedStretches(text: string): Iterable<string> {
  let position = 0;
  for (const { start, end } of findProtectedSpans(text)) {
    yield text.slice(position, start);
    position = end;
  }
  yield text.slice(position);
}
