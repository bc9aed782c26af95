import { readMarkup } from '../markup/index.ts';
import { textOf } from '../translate/passage.ts';
import type { Format, TranslateOptions } from '../translate/translator.ts';
import { gatherEvidence, type Evidence } from './evidence.ts';

export { UNDETERMINED } from './evidence.ts';
/** ISO 639's code for text with no words. */
export const NO_LANGUAGE = 'zxx';

export interface Detection {
  language: string;
  /** The winner's share of the evidence, from 0 to 1. */
  confidence: number;
}

const BETWEEN_SENTENCES = /[\n。？！]|[.?!](?=\s|\p{sc=Han})/u;

/** Judges only what would be translated: no markup, code or URLs. */
export function detectLanguage(text: string, format: Format = 'text'): Detection {
  return winnerOf(gatherEvidence(proseOf(text, { format })));
}

/** The language to translate from. A text that is mostly in the target language may still have a sentence that is not. */
export function detectSourceLanguage(text: string, target: string, options: TranslateOptions): string {
  const prose = proseOf(text, options);
  const { language } = winnerOf(gatherEvidence(prose));
  if (language !== target) return language;
  for (const sentence of prose.split(BETWEEN_SENTENCES)) {
    const evidence = gatherEvidence(sentence);
    const other = winnerOf(evidence).language;
    if (other !== target && evidence.grammars.has(other)) return other;
  }
  return language;
}

function proseOf(text: string, options: TranslateOptions): string {
  return (options.format ?? 'text') === 'text' ? text : textOf(readMarkup(text, options));
}

function winnerOf({ votes }: Evidence): Detection {
  const total = Object.values(votes).reduce((sum, count) => sum + count);
  if (total === 0) return { language: NO_LANGUAGE, confidence: 1 };
  const [language, most] = Object.entries(votes).reduce((best, next) => (next[1] > best[1] ? next : best));
  return { language, confidence: Math.round((100 * most) / total) / 100 };
}
