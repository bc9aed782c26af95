// CC-CEDICT has no frequencies, so two stand-ins tell the everyday word from its bookish synonyms.
import { listCorpusFiles, readPairs, SkipReport } from '../corpus/read-pairs.ts';
import { packagePath } from '../paths.ts';

type Headwords = ReadonlyMap<string, unknown>;

const LONGEST_COMMON_WORD = 4;
const COMPOUND_WEIGHT = 0.45;

/** Roughly the log frequency of each headword that shows any sign of being common. */
export async function measureCommonness(headwords: Headwords): Promise<Map<string, number>> {
  const commonness = new Map<string, number>();
  for (const [word, count] of await countInStarterCorpus(headwords)) commonness.set(word, Math.log1p(count));
  for (const [word, count] of countInCompounds(headwords)) {
    add(commonness, word, COMPOUND_WEIGHT * Math.log1p(count));
  }
  return commonness;
}

async function countInStarterCorpus(headwords: Headwords): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  const files = await listCorpusFiles([packagePath('corpus/train')]);
  for await (const { source } of readPairs(files, { from: 'zh', to: 'en' }, new SkipReport())) {
    for (let start = 0, length = 0; start < source.length; start += length) {
      length = LONGEST_COMMON_WORD;
      while (length > 1 && !headwords.has(source.slice(start, start + length))) length--;
      add(counts, source.slice(start, start + length), 1);
    }
  }
  return counts;
}

/** How many longer headwords begin or end with each word of two or three characters. */
function countInCompounds(headwords: Headwords): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of headwords.keys()) {
    for (let length = 2; length <= 3 && length < word.length; length++) {
      for (const part of [word.slice(0, length), word.slice(-length)]) {
        if (headwords.has(part)) add(counts, part, 1);
      }
    }
  }
  return counts;
}

function add(totals: Map<string, number>, word: string, amount: number): void {
  totals.set(word, (totals.get(word) ?? 0) + amount);
}
