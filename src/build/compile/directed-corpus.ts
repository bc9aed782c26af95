import { LEXICAL_STEPS_PER_NAT, type Example, type ExampleSide } from '../../core/examples/example.ts';
import { mainLink } from '../../core/examples/rule-cutter.ts';
import { CORPUS_BITS, UNLINKED } from '../../core/examples/rule.ts';
import { kindOfWord, WordKind } from '../../core/examples/word-kind.ts';
import { getLanguage } from '../../core/lang/index.ts';
import type { Rendering } from '../../core/rescore/rendering.ts';
import { TAGS } from '../../core/syntax/parse.ts';
import { forEachLink } from '../align/alignment-writer.ts';
import { Growing } from '../columns.ts';
import type { AlignedCorpus, Alignment, Corpus, CorpusSide } from '../corpus/corpus.ts';
import { truecase } from '../corpus/truecase.ts';
import { PairIndex } from '../pair-index.ts';
import { isSyntheticFile } from '../synthetic/synthetic-files.ts';
import { tieNegators } from './tie-negators.ts';

export interface DirectedSide extends Pick<
  CorpusSide,
  'language' | 'segmentation' | 'starts' | 'words' | 'vocabulary' | 'tags' | 'heads' | 'relations'
> {
  /** For each word of the vocabulary. */
  kinds: Uint8Array;
  /** For each token. */
  lexicalCosts: Uint8Array;
}

/** The examples of one direction: the source in lower case, the target in its true case. */
export interface DirectedCorpus {
  source: DirectedSide;
  target: DirectedSide;
  /** With the source's position first. */
  alignment: Alignment;
  lineOfSegment: Uint32Array;
  /** The bit of each segment's corpus file. */
  corpusBits: Uint8Array;
  /** How much each segment counts, from 0 to 1. */
  weights: Float32Array;
}

const PROPER_NOUN = TAGS.indexOf('PROPN');
const NO_WORD = -1;

export function directCorpus(
  { corpus, alignment }: AlignedCorpus,
  from: string,
  recaser?: boolean,
): DirectedCorpus {
  const flip = Number(corpus.sides[0].language !== from);
  const [source, target] = [corpus.sides[flip], corpus.sides[1 - flip]];
  const directed = tieNegators([source, target], {
    ...alignment,
    links: alignment.links.map((_, index, links) => links[index ^ flip]),
  });
  const [sourceCosts, targetCosts] = weighWords(source, target, directed);
  const supplied = getLanguage(from).omitsPronouns ? getLanguage(target.language).pronouns : undefined;
  const bitOfFile = groupFiles(corpus, CORPUS_BITS).map((group) => 1 << group);
  return {
    source: directSide(source, source, sourceCosts),
    target: directSide(target, truecase(corpus, target, recaser), targetCosts, supplied),
    alignment: directed,
    lineOfSegment: corpus.lineOfSegment,
    weights: new Float32Array(corpus.segmentCount).fill(1),
    corpusBits: Uint8Array.from(corpus.lineOfSegment, (line) => bitOfFile[corpus.fileOfLine[line]]),
  };
}

/** False for a segment that has no links. */
export function loadExample(corpus: DirectedCorpus, segment: number, example: Example): boolean {
  const { starts, links, scores } = corpus.alignment;
  example.linkCount = starts[segment + 1] - starts[segment];
  if (example.linkCount === 0) return false;
  example.links.set(links.subarray(2 * starts[segment], 2 * starts[segment + 1]));
  loadSide(corpus.source, segment, example.source);
  loadSide(corpus.target, segment, example.target);
  example.line = corpus.lineOfSegment[segment];
  example.corpora = corpus.corpusBits[segment];
  example.alignmentScore = scores[segment];
  example.index(corpus.source.kinds, corpus.target.kinds);
  return true;
}

/** `hashes` are those of the target vocabulary. */
export function renderingOf(example: Example, hashes: Int32Array): Rendering {
  const { target } = example;
  const ranks = Array.from(target.words.subarray(0, target.length));
  return {
    hashes: ranks.map((rank) => hashes[rank]),
    ranks,
    links: ranks.map((_, position) => (target.isAligned(position) ? mainLink(example, position) : UNLINKED)),
  };
}

function loadSide(side: DirectedSide, segment: number, into: ExampleSide): void {
  const start = side.starts[segment];
  into.length = side.starts[segment + 1] - start;
  for (let i = 0; i < into.length; i++) {
    into.words[i] = side.words[start + i];
    into.heads[i] = side.heads[start + i];
    into.relations[i] = side.relations[start + i];
    into.lexicalCosts[i] = side.lexicalCosts[start + i];
  }
}

/** Rules may add `supplied` words as freely as function words. */
function directSide(
  { language, segmentation, starts, tags, heads, relations }: CorpusSide,
  { words, vocabulary }: Pick<CorpusSide, 'words' | 'vocabulary'>,
  lexicalCosts: Uint8Array,
  supplied?: ReadonlySet<string>,
): DirectedSide {
  const nameVotes = new Int32Array(vocabulary.length);
  words.forEach((word, token) => (nameVotes[word] += tags[token] === PROPER_NOUN ? 1 : -1));
  const kinds = Uint8Array.from(vocabulary, (word, id) =>
    supplied?.has(word.toLowerCase())
      ? WordKind.function
      : kindOfWord(getLanguage(language), word.toLowerCase(), nameVotes[id] > 0),
  );
  return { language, segmentation, starts, words, vocabulary, tags, heads, relations, kinds, lexicalCosts };
}

/** Numbers the corpus' files from the largest down, the real ones and then the synthetic. The smallest of each kind share a number. */
export function groupFiles({ fileOfLine, fileNames }: Corpus, mostGroups: number): Uint8Array {
  const sizes = new Uint32Array(fileNames.length);
  for (const file of fileOfLine) sizes[file]++;
  const groups = new Uint8Array(fileNames.length);
  const largestFirst = Array.from(sizes.keys()).sort((a, b) => sizes[b] - sizes[a] || a - b);
  const synthetic = largestFirst.filter((file) => isSyntheticFile(fileNames[file]));
  const real = largestFirst.filter((file) => !isSyntheticFile(fileNames[file]));
  const realGroups = Math.min(real.length, Math.max(mostGroups >> 1, mostGroups - synthetic.length));
  real.forEach((file, rank) => (groups[file] = Math.min(rank, realGroups - 1)));
  synthetic.forEach((file, rank) => (groups[file] = Math.min(realGroups + rank, mostGroups - 1)));
  return groups;
}

/** Koehn's lexical weights, token by token: the mean chance of a word given each that it is linked to. */
function weighWords(source: CorpusSide, target: CorpusSide, alignment: Alignment): Uint8Array[] {
  return [source, target].map((own, column) => {
    const other = column === 0 ? target : source;
    const linkCounts = new Uint8Array(own.words.length);
    const forEachPair = (visit: (token: number, given: number) => void): void => {
      alignment.scores.forEach((_, segment) => {
        if (alignment.starts[segment] === alignment.starts[segment + 1]) return;
        const start = own.starts[segment];
        linkCounts.fill(0, start, own.starts[segment + 1]);
        forEachLink(alignment, segment, (...link) => {
          linkCounts[start + link[column]]++;
          visit(start + link[column], other.words[other.starts[segment] + link[1 - column]]);
        });
        for (let token = start; token < own.starts[segment + 1]; token++)
          if (!linkCounts[token]) visit(token, NO_WORD);
      });
    };

    const pairs = new PairIndex();
    const counts = new Growing(Uint32Array);
    const totals = new Uint32Array(other.vocabulary.length + 1);
    forEachPair((token, given) => {
      counts.add(pairs.add(own.words[token], given), 1);
      totals[given + 1]++;
    });
    const chances = new Float32Array(own.words.length);
    forEachPair(
      (token, given) =>
        (chances[token] += counts.values[pairs.find(own.words[token], given)] / totals[given + 1]),
    );
    return linkCounts.map((links, token) =>
      Math.min(255, Math.round(-Math.log(chances[token] / Math.max(1, links)) * LEXICAL_STEPS_PER_NAT)),
    );
  });
}
