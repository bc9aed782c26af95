import { getLanguage } from '../../core/lang/index.ts';
import { readCedict } from './cedict.ts';
import { isProperName, LAST_RESORT, parseGloss } from './gloss.ts';
import type { DictionaryEntry } from './index.ts';

const ONE_NAME = /^\p{Lu}[\p{L}'-]+$/u;

/** CC-CEDICT's names, for the languages besides English that are in Latin letters: most are spelled alike in all. */
export async function loadCedictNames(from: string, to: string): Promise<DictionaryEntry[]> {
  if (from !== 'zh' || to === 'en' || !getLanguage(to).cased) return [];
  return (await readCedict()).filter(isProperName).flatMap((entry) => {
    const { phrases, cost } = parseGloss(entry.glosses.at(0) ?? '', entry);
    const target = phrases.at(0)?.text ?? '';
    const isName = entry.simplified.length > 1 && cost < LAST_RESORT && ONE_NAME.test(target);
    return isName ? { source: entry.simplified, target, rank: 0, inflected: false } : [];
  });
}
