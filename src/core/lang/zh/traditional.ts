// OpenCC's tables are searched where they lie, as sorted text. Its own converter would first build a trie
// of 50,000 phrases, which a Worker has neither the time nor the memory for.
import TO_TRADITIONAL_CHARACTERS from 'opencc-js/dict/STCharacters';
import TO_TRADITIONAL_PHRASES from 'opencc-js/dict/STPhrases';
import TO_SIMPLIFIED_CHARACTERS from 'opencc-js/dict/TSCharacters';
import TO_SIMPLIFIED_PHRASES from 'opencc-js/dict/TSPhrases';
import TO_TAIWAN_CHARACTERS from 'opencc-js/dict/TWVariants';
import FROM_TAIWAN_CHARACTERS from 'opencc-js/dict/TWVariantsRev';
import FROM_TAIWAN_PHRASES from 'opencc-js/dict/TWVariantsRevPhrases';
import { findProtectedSpans } from '../../text/protected-spans.ts';

const HAN_RUN = /\p{sc=Han}+/gu;
/** Leaves out the Simplified forms that are also Traditional characters in their own right. */
const IN_ONE_SCRIPT =
  /[^\P{sc=Han}后干里台于云余范丑斗几征准划采伙游杰郁岳凶涂朴咸占吃群床峰秘灶唇托栗仆朱咨]/gu;

/** Writes Chinese in Taiwan's characters. The length stays the same, and so do URLs, mentions and the like. */
export function toTraditional(text: string): string {
  if (isTraditional(text)) return text;
  return convertRuns(text, (run) =>
    convert(convert(run, TO_TRADITIONAL_CHARACTERS, TO_TRADITIONAL_PHRASES), TO_TAIWAN_CHARACTERS),
  );
}

/** The reverse of `toTraditional`. */
export function toSimplified(text: string): string {
  return convertRuns(text, (run) =>
    convert(
      convert(run, FROM_TAIWAN_CHARACTERS, FROM_TAIWAN_PHRASES),
      TO_SIMPLIFIED_CHARACTERS,
      TO_SIMPLIFIED_PHRASES,
    ),
  );
}

/** Converting such text again would spoil the characters that both scripts use: 干擾 would become 幹擾. */
function isTraditional(text: string): boolean {
  const characters = text.match(IN_ONE_SCRIPT) ?? [];
  const hasKeyOf = (table: string): boolean => characters.some((each) => longestEntry(table, each, 0));
  return !hasKeyOf(TO_TRADITIONAL_CHARACTERS) && hasKeyOf(TO_SIMPLIFIED_CHARACTERS);
}

function convertRuns(text: string, convertRun: (run: string) => string): string {
  let converted = '';
  for (const { start, end } of findProtectedSpans(text))
    converted += text.slice(converted.length, start).replace(HAN_RUN, convertRun) + text.slice(start, end);
  return converted + text.slice(converted.length).replace(HAN_RUN, convertRun);
}

export function convert(run: string, characters: string, phrases = ''): string {
  let converted = '';
  while (converted.length < run.length) {
    const at = converted.length;
    converted += longestEntry(phrases, run, at) ?? longestEntry(characters, run, at) ?? run[at];
  }
  return converted;
}

/** The value of the longest key at `start`. The few rare characters that would change the length are left. */
function longestEntry(table: string, text: string, start: number): string | undefined {
  let value: string | undefined;
  for (let end = start + 1; end <= text.length; end++) {
    const key = text.slice(start, end);
    const entry = firstEntryFrom(table, key);
    if (!table.startsWith(key, entry)) break;
    const valueStart = entry + key.length + 1;
    const valueEnd = valueStart + key.length;
    if (table[valueStart - 1] === ' ' && (table[valueEnd] ?? '|') === '|')
      value = table.slice(valueStart, valueEnd);
  }
  return value;
}

/** Where the first entry that does not sort before `key` begins. */
function firstEntryFrom(table: string, key: string): number {
  let low = 0;
  for (let high = table.length; low < high;) {
    const entry = table.lastIndexOf('|', ((low + high) >> 1) - 1) + 1;
    if (table.slice(entry, entry + key.length) >= key) high = entry;
    else low = table.indexOf('|', entry) + 1 || table.length;
  }
  return low;
}
