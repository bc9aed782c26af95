// A dictionary extracted from the aligned corpus, and the alignment refined with it (Wang and others, IWSLT 2008).
import { getLanguage } from '../../core/lang/index.ts';
import { isTag } from '../../core/text/token.ts';
import { AlignmentWriter, forEachLink } from '../align/alignment-writer.ts';
import { Growing } from '../columns.ts';
import type { Alignment, CorpusSide } from '../corpus/corpus.ts';
import { ABSENT, PairIndex } from '../pair-index.ts';
import type { DictionaryEntry } from './index.ts';

type Side = Pick<CorpusSide, 'language' | 'starts' | 'words' | 'vocabulary'>;

const FEWEST_LINKS = 3;
/** Of each word given the other. */
const LEAST_PROBABILITY = 0.1;

/** The pairs of content words that are often linked, by their numbers, the most often linked first. */
function extractPairs(sides: readonly Side[], alignment: Alignment): PairIndex {
  const [first, second] = sides;
  const linked = new PairIndex();
  const counts = new Growing(Uint32Array);
  const totals = sides.map((side) => new Uint32Array(side.vocabulary.length));
  alignment.scores.forEach((_, segment) =>
    forEachLink(alignment, segment, (row, column) => {
      const [a, b] = [
        first.words[first.starts[segment] + row],
        second.words[second.starts[segment] + column],
      ];
      counts.add(linked.add(a, b), 1);
      totals[0][a]++;
      totals[1][b]++;
    }),
  );
  const isContent = ({ language, vocabulary }: Side, word: number): boolean =>
    !isTag(vocabulary[word]) && !getLanguage(language).isFunctionWord(vocabulary[word].toLowerCase());
  const kept = new PairIndex();
  const order = Array.from({ length: linked.size }, (_, pair) => pair);
  for (const pair of order.sort((a, b) => counts.values[b] - counts.values[a])) {
    const [a, b, count] = [linked.firsts[pair], linked.seconds[pair], counts.values[pair]];
    if (count < FEWEST_LINKS) break;
    const isLikely = count >= LEAST_PROBABILITY * Math.max(totals[0][a], totals[1][b]);
    if (isLikely && isContent(first, a) && isContent(second, b)) kept.add(a, b);
  }
  return kept;
}

export function extractDictionary(source: Side, target: Side, alignment: Alignment): DictionaryEntry[] {
  const { size, firsts, seconds } = extractPairs([source, target], alignment);
  const ranks = new Uint8Array(source.vocabulary.length);
  return Array.from({ length: size }, (_, pair) => ({
    source: source.vocabulary[firsts[pair]],
    target: target.vocabulary[seconds[pair]],
    rank: ranks[firsts[pair]]++,
    inflected: false,
  }));
}

/** Links two words that the dictionary pairs, if neither has such a link yet, and deletes their other links. */
export function refineAlignment(sides: readonly Side[], alignment: Alignment): Alignment {
  const dictionary = extractPairs(sides, alignment);
  const writer = new AlignmentWriter();
  alignment.scores.forEach((score, segment) => {
    const [first, second] = sides.map(({ words, starts }) =>
      words.subarray(starts[segment], starts[segment + 1]),
    );
    const isListed = (row: number, column: number): boolean =>
      dictionary.find(first[row], second[column]) !== ABSENT;
    let links: [row: number, column: number][] = [];
    forEachLink(alignment, segment, (row, column) => links.push([row, column]));
    const settled = links.filter((link) => isListed(...link));
    const [rows, columns] = [0, 1].map((side) => new Set(settled.map((link) => link[side])));
    // A segment without links is held out or too long.
    for (let row = 0; row < first.length && links.length > 0; row++) {
      const column = rows.has(row) ? -1 : second.findIndex((_, at) => !columns.has(at) && isListed(row, at));
      if (column < 0) continue;
      links = [...links.filter((link) => link[0] !== row && link[1] !== column), [row, column]];
      columns.add(column);
    }
    for (const link of links.sort((a, b) => a[0] - b[0] || a[1] - b[1])) writer.link(...link);
    writer.endSegment(score);
  });
  return writer.finish();
}
