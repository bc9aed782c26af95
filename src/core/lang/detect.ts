import { readMarkup } from '../markup/index.ts';
import { textOf } from '../translate/passage.ts';
import type { Format, TranslateOptions } from '../translate/translator.ts';
import { gatherEvidence } from './evidence.ts';

export { UNDETERMINED } from './evidence.ts';
/** ISO 639's code for text with no words. */
export const NO_LANGUAGE = 'zxx';

export interface Detection {
  language: string;
  /** The winner's share of the evidence, from 0 to 1. */
  confidence: number;
}

/** Judges only what would be translated: no markup, code or URLs. */
export function detectLanguage(
  text: string,
  format: Format = 'text',
  tags: Pick<TranslateOptions, 'ignoreTags' | 'xml'> = {},
): Detection {
  const { votes } = gatherEvidence(format === 'text' ? text : textOf(readMarkup(text, { ...tags, format })));
  const total = Object.values(votes).reduce((sum, count) => sum + count);
  if (total === 0) return { language: NO_LANGUAGE, confidence: 1 };
  const [language, most] = Object.entries(votes).reduce((best, next) => (next[1] > best[1] ? next : best));
  return { language, confidence: Math.round((100 * most) / total) / 100 };
}
