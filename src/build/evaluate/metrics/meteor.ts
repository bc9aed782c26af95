// METEOR (Banerjee and Lavie 2005) with its exact and stem stages. There is no synonym stage.
import { english } from '../../../core/lang/en/index.ts';
import type { Metric } from './metric.ts';
import { indexNgrams, ngramAt } from './ngrams.ts';
import { tokeniseLowerCase } from './tokenise.ts';

const UNMATCHED = -1;
/** Runs longer than this are linked in pieces, which keeps the time linear. */
const LONGEST_RUN = 6;

/** The statistics are [matches, chunks, hypothesis length, reference length]. */
export const meteor: Metric = {
  statistics(hypothesis, reference, lang) {
    const [found, wanted] = [hypothesis, reference].map((text) => tokeniseLowerCase(text, lang));
    const links = new Int32Array(found.length).fill(UNMATCHED);
    linkEqualWords(found, wanted, links);
    if (lang === 'en') {
      const stem = (word: string): string => english.stem(word);
      linkEqualWords(found.map(stem), wanted.map(stem), links);
    }
    const matches = links.filter((link) => link !== UNMATCHED);
    const chunks = links.filter((link, i) => link === 0 || (link !== UNMATCHED && links[i - 1] !== link - 1));
    return [matches.length, chunks.length, found.length, wanted.length];
  },

  score(totals) {
    const [matches, chunks, hypothesisLength, referenceLength] = Array.from(totals);
    if (matches === 0) return 0;
    const mean = (10 * matches) / (9 * referenceLength + hypothesisLength);
    return 100 * mean * (1 - 0.5 * (chunks / matches) ** 3);
  },
};

/** Links as many free words as can be, longest common runs first, which keeps the chunks few. */
function linkEqualWords(found: readonly string[], wanted: readonly string[], links: Int32Array): void {
  const taken = new Set(links);
  for (let length = LONGEST_RUN; length > 0; length--) {
    const offsets = Array.from({ length }, (_, offset) => offset);
    const isOpen = (place: number): boolean => offsets.every((offset) => !taken.has(place + offset));
    const places = indexNgrams(wanted, length);
    for (const candidates of places.values()) candidates.reverse();
    for (let start = 0; start + length <= found.length; start++) {
      if (offsets.some((offset) => links[start + offset] !== UNMATCHED)) continue;
      const candidates = places.get(ngramAt(found, start, length)) ?? [];
      let place = candidates.pop();
      while (place !== undefined && !isOpen(place)) place = candidates.pop();
      if (place === undefined) continue;
      for (const offset of offsets) {
        links[start + offset] = place + offset;
        taken.add(place + offset);
      }
    }
  }
}
