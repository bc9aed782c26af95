import { textOf } from '../translate/passage.ts';
import { readPassages } from '../translate/read-passages.ts';
import type { Format, TranslateOptions } from '../translate/translator.ts';
import { LANGUAGE_CODES, loadSigns } from './catalogue.ts';
import type { LanguageChoice } from './codes.ts';
import {
  gatherEvidence,
  isSurelyIn,
  UNDETERMINED,
  weighSentences,
  type Candidate,
  type Evidence,
} from './evidence.ts';
import { scoreSpelling } from './spelling.ts';

export { UNDETERMINED } from './evidence.ts';
/** ISO 639's code for text with no words. */
export const NO_LANGUAGE = 'zxx';

export interface Detection {
  language: string;
  /** The script's share of the evidence, times the language's probability among those of that script. */
  confidence: number;
}

/** How many Chinese characters are looked at to tell the script. */
const SCRIPT_SAMPLE = 500;

/**
 * How much more evidence a language needs if it is not among the likely ones, in nats. A caller who wants a translation
 * would be refused, which takes more than one word can give.
 */
const UNLIKELY = { detecting: 5, translating: 9 };

/**
 * Judges only what would be translated: no markup, code or URLs.
 * A text that could be in several languages, such as "no" or 大学, is taken for one of the `likely`.
 */
export async function detectLanguage(
  text: string,
  format: Format = 'text',
  likely = LANGUAGE_CODES,
): Promise<Detection> {
  const signs = await loadSigns();
  return winnerOf(
    gatherEvidence(await proseOf(text, { format }), [...signs.values()]),
    likely,
    UNLIKELY.detecting,
  );
}

/** The language to translate from. A text that is mostly in the target language may still have a sentence that is not. */
export async function detectSourceLanguage(
  text: string,
  target: string,
  options: TranslateOptions,
  likely = LANGUAGE_CODES,
): Promise<string> {
  const prose = await proseOf(text, options);
  const signs = await loadSigns();
  const { language } = await winnerOf(
    gatherEvidence(prose, [...signs.values()]),
    likely,
    UNLIKELY.translating,
  );
  const own = signs.get(language);
  if (!own || language !== target) return language;
  for (const evidence of weighSentences(prose, [...signs.values()])) {
    if (evidence.grammars.size === 0) continue;
    const { language: code } = await winnerOf(evidence, likely, UNLIKELY.translating);
    const other = signs.get(code);
    if (!other || other === own || !likely.includes(code) || !evidence.grammars.has(other.script)) continue;
    if (other.script !== own.script || isSurelyIn(evidence.text, other, own)) return code;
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

async function winnerOf(
  { votes, text }: Evidence,
  likely: readonly string[],
  handicap: number,
): Promise<Detection> {
  const [script, share] = greatestShare(Object.entries(votes) as [Candidate, number][]);
  if (votes[script] === 0) return { language: NO_LANGUAGE, confidence: 1 };
  if (script === UNDETERMINED) return { language: script, confidence: rounded(share) };
  const rivals = [...(await loadSigns())]
    .filter(([, signs]) => signs.script === script)
    .map(([code, signs]) => ({
      code,
      table: signs.spelling,
      rarity: signs.rarity + (likely.includes(code) ? 0 : handicap),
    }));
  if (script === 'Latin') {
    const { OTHER_SPELLINGS } = await import('./other-spellings.ts');
    rivals.push(...OTHER_SPELLINGS.map((table) => ({ code: UNDETERMINED, table, rarity: handicap })));
  }
  const tables = rivals.map(({ table }) => table);
  const scores = scoreSpelling(text, script, tables).map((score, at) => score - rivals[at].rarity);
  const best = Math.max(...scores);
  const odds = new Map<string, number>();
  rivals.forEach(({ code }, at) => odds.set(code, (odds.get(code) ?? 0) + Math.exp(scores[at] - best)));
  const [language, probability] = greatestShare([...odds]);
  return { language, confidence: rounded(share * probability) };
}

/** Of equals, the first. */
function greatestShare<Key>(amounts: readonly [Key, number][]): [Key, number] {
  const [key, most] = amounts.reduce((best, next) => (next[1] > best[1] ? next : best));
  return [key, most / amounts.reduce((sum, [, amount]) => sum + amount, 0)];
}

function rounded(share: number): number {
  return Math.round(100 * share) / 100;
}
