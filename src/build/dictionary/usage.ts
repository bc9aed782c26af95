// CC-CEDICT has no frequencies. The starter corpus tells an everyday word or sense from a bookish one.
import { listCorpusFiles, readPairs, SkipReport } from '../corpus/read-pairs.ts';
import { packagePath } from '../paths.ts';

const LONGEST_COMMON_WORD = 4;
const SENTENCES_SEARCHED = 200;
/** From this length on, an English word is taken to be present when another begins with it. */
const STEM_LENGTH = 4;

export class Usage {
  /** For each headword, the translations of the sentences that use it, as lower-case words between spaces. */
  readonly #translations = new Map<string, string[]>();

  static async read(headwords: ReadonlySet<string>): Promise<Usage> {
    const usage = new Usage();
    const files = await listCorpusFiles([packagePath('corpus/train')]);
    for await (const { source, target } of readPairs(files, { from: 'zh', to: 'en' }, new SkipReport())) {
      const translation = ` ${target.toLowerCase().replace(/[^a-z-]+/g, ' ')} `;
      const wordAt = (start: number): string => {
        let length = LONGEST_COMMON_WORD;
        while (length > 1 && !headwords.has(source.slice(start, start + length))) length--;
        return source.slice(start, start + length);
      };
      for (let start = 0, word = ''; start < source.length; start += word.length) {
        usage.#add((word = wordAt(start)), translation);
        // A negated word is listed as well, since 不 can make a longer match with its first character.
        const negated = word.startsWith('不') ? `不${wordAt(start + 1)}` : word;
        if (negated !== word && !headwords.has(negated)) usage.#add(negated, translation);
      }
    }
    return usage;
  }

  countWord(word: string): number {
    return this.#translations.get(word)?.length ?? 0;
  }

  /** How many of the word's first sentences have this English in their translation. */
  countSense(word: string, english: string): number {
    const translations = this.#translations.get(word);
    if (!translations) return 0;
    const wanted = ` ${english.toLowerCase()}${english.length < STEM_LENGTH ? ' ' : ''}`;
    return translations.slice(0, SENTENCES_SEARCHED).filter((text) => text.includes(wanted)).length;
  }

  /** Whether a character is very common and next to never means this, as 的 does not mean "taxi". */
  rulesOut(word: string, english: string): boolean {
    return (
      word.length === 1 && this.countWord(word) >= SENTENCES_SEARCHED && this.countSense(word, english) < 2
    );
  }

  #add(word: string, translation: string): void {
    const translations = this.#translations.get(word);
    if (translations) translations.push(translation);
    else this.#translations.set(word, [translation]);
  }
}

/** How many longer headwords begin or end with each word of two or three characters. */
export function countCompounds(headwords: ReadonlyMap<string, unknown>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of headwords.keys()) {
    for (let length = 2; length <= 3 && length < word.length; length++) {
      for (const part of [word.slice(0, length), word.slice(-length)]) {
        if (headwords.has(part)) counts.set(part, (counts.get(part) ?? 0) + 1);
      }
    }
  }
  return counts;
}
