// CC-CEDICT lists a character's readings alphabetically, but the common one builds most of its compounds.
import type { CedictEntry } from './cedict.ts';

export class Readings {
  /** For each character with several entries, how many headwords use it: in all, and in each reading. */
  readonly #characters = new Uint16Array(0x10000);
  readonly #readings = new Map<string, number>();

  constructor(entries: readonly CedictEntry[]) {
    const entryCounts = new Uint8Array(0x10000);
    for (const { simplified } of entries)
      if (simplified.length === 1) entryCounts[simplified.charCodeAt(0)]++;
    for (const { traditional, simplified, pinyin } of entries) {
      let syllables: string[] | undefined;
      for (let i = 0; i < simplified.length; i++) {
        const code = simplified.charCodeAt(i);
        if (entryCounts[code] < 2) continue;
        syllables ??= pinyin.toLowerCase().split(' ');
        const reading = traditional[i] + syllables[i];
        this.#readings.set(reading, (this.#readings.get(reading) ?? 0) + 1);
        this.#characters[code]++;
      }
    }
  }

  /** How rare a single character's reading is among its others, in nats. 0 for a longer word. */
  cost({ traditional, simplified, pinyin }: CedictEntry): number {
    const all = simplified.length === 1 ? this.#characters[simplified.charCodeAt(0)] : 0;
    return all === 0 ? 0 : Math.log(all / (this.#readings.get(traditional + pinyin.toLowerCase()) ?? 1));
  }
}
