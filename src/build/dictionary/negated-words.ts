import { getLanguage } from '../../core/lang/index.ts';
import type { DictionaryEntry } from './index.ts';
import type { Usage } from './usage.ts';

const PREFIXED = /^(?:un|dis)-?(.{4,})$/;
const NEGATION = /[不没无未非]/;

/**
 * Chinese mostly says "distrust" or "unwise" as two words, 不 信任, which a dictionary has no reason to list. This
 * derives them from the entries into Chinese, where a word's own entries show that its prefix negates, and
 * usage shows it translated so. Without both, "disappoint" would be 不 任命.
 */
export function deriveNegatedWords(
  entries: readonly DictionaryEntry[],
  usage: Pick<Usage, 'countSense'>,
): DictionaryEntry[] {
  const bySource = Map.groupBy(entries, ({ source }) => source);
  return Array.from(bySource).flatMap(([source, own]) => {
    const base = bySource.get(PREFIXED.exec(source)?.[1] ?? '')?.[0];
    if (!base || NEGATION.test(base.target) || !own.some(({ target }) => NEGATION.test(target))) return [];
    const target = `不${base.target}`;
    if (usage.countSense(target, getLanguage('en').stem(source)) === 0) return [];
    return own.some((entry) => entry.target === target)
      ? []
      : [{ source, target, rank: 0, inflected: base.inflected }];
  });
}
