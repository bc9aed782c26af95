import { textOf } from '../translate/passage.ts';
import { readPassages } from '../translate/read-passages.ts';
import type { Format, TranslateOptions } from '../translate/translator.ts';
import type { LanguageChoice } from './codes.ts';
import { gatherEvidence, weighSentences, type Evidence } from './evidence.ts';

export { UNDETERMINED } from './evidence.ts';
/** ISO 639's code for text with no words. */
export const NO_LANGUAGE = 'zxx';

export interface Detection {
  language: string;
  /** The winner's share of the evidence, from 0 to 1. */
  confidence: number;
}

/** How many Chinese characters are looked at to tell the script. */
const SCRIPT_SAMPLE = 500;

/** Judges only what would be translated: no markup, code or URLs. */
export async function detectLanguage(text: string, format: Format = 'text'): Promise<Detection> {
  return winnerOf(gatherEvidence(await proseOf(text, { format })));
}

/** The language to translate from. A text that is mostly in the target language may still have a sentence that is not. */
export async function detectSourceLanguage(
  text: string,
  target: string,
  options: TranslateOptions,
): Promise<string> {
  const prose = await proseOf(text, options);
  const { language } = winnerOf(gatherEvidence(prose));
  if (language !== target) return language;
  for (const evidence of weighSentences(prose)) {
    const other = winnerOf(evidence).language;
    if (other !== target && evidence.grammars.has(other)) return other;
  }
  return language;
}

/** Adds the script of a text whose language is known. Chinese that reads the same in both is Simplified. */
export async function withScript(language: string, text: string): Promise<LanguageChoice> {
  if (language !== 'zh') return { language };
  const { toSimplified, toTraditional } = await import('./zh/traditional.ts');
  const sample = text.replace(/\P{sc=Han}+/gu, ' ').slice(0, SCRIPT_SAMPLE);
  const changesBy = (converted: string): number =>
    sample.split('').filter((unit, at) => unit !== converted[at]).length;
  const isTraditional = changesBy(toSimplified(sample)) > changesBy(toTraditional(sample));
  return isTraditional ? { language, script: 'traditional' } : { language };
}

async function proseOf(text: string, options: TranslateOptions): Promise<string> {
  return textOf(await readPassages(text, options));
}

function winnerOf({ votes }: Evidence): Detection {
  const total = Object.values(votes).reduce((sum, count) => sum + count);
  if (total === 0) return { language: NO_LANGUAGE, confidence: 1 };
  const [language, most] = Object.entries(votes).reduce((best, next) => (next[1] > best[1] ? next : best));
  return { language, confidence: Math.round((100 * most) / total) / 100 };
}
