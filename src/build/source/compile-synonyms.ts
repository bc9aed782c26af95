// Word normalisation after Wang and others (IWSLT 2008): two words are synonyms if they translate alike.
import { getLanguage } from '../../core/lang/index.ts';
import { packObject } from '../../core/model/object.ts';
import { Vocabulary } from '../../core/model/vocabulary.ts';
import { SYNONYMS_KIND, type SynonymFields } from '../../core/source/synonyms.ts';
import { forEachLink } from '../align/alignment-writer.ts';
import { Growing, Interner } from '../columns.ts';
import { sidesFrom, type AlignedCorpus } from '../corpus/corpus.ts';
import type { DictionaryEntry } from '../dictionary/index.ts';
import { PairIndex } from '../pair-index.ts';

const FEWEST_LINKS = 10;
/** The share of a common word's sightings in which it must have the translation. */
const LEAST_SHARE = 0.7;

/** Pairs each dictionary word that the corpus lacks with a common word that has its first sense. */
export function compileSynonyms(
  aligned: AlignedCorpus,
  from: string,
  dictionary: readonly DictionaryEntry[],
): Uint8Array {
  const [source, target] = sidesFrom(aligned.corpus, from);
  const [language, targetLanguage] = [getLanguage(from), getLanguage(target.language)];
  const wordsOfSense = listUsualWords(aligned, from);
  const known = new Set(source.vocabulary);
  const isPlain = (word: string): boolean =>
    word.length > 1 && !language.isNegator(word) && !language.isNumber(word) && !language.isCurrency(word);

  const rare = new Map<string, number>();
  const common = new Interner();
  for (const { source: word, target: sense, rank, inflected } of dictionary) {
    if (rank > 0 || inflected || known.has(word) || !isPlain(word)) continue;
    // A shared character rules out most pairs that only share an English homonym.
    const synonym = wordsOfSense
      .get(targetLanguage.stem(sense.toLowerCase()))
      ?.find((other) => isPlain(other) && Array.from(other).some((character) => word.includes(character)));
    if (synonym) rare.set(word, common.add(synonym));
  }
  const pack = (words: string[]): Uint8Array => Vocabulary.pack(words, new Uint8Array());
  const fields: SynonymFields = {
    rareWords: pack([...rare.keys()]),
    commonWords: pack(common.texts),
    commonOfRare: Uint32Array.from(rare.values()),
  };
  return packObject(SYNONYMS_KIND, fields);
}

/** For each stem of the target language, the source words that usually translate to it, commonest first. */
function listUsualWords({ corpus, alignment }: AlignedCorpus, from: string): Map<string, string[]> {
  const [source, target] = sidesFrom(corpus, from);
  const column = corpus.sides.indexOf(source);
  const stems = new Interner();
  const stemOfWord = target.vocabulary.map((word) => stems.add(getLanguage(target.language).stem(word)));
  const pairs = new PairIndex();
  const counts = new Growing(Uint32Array);
  const totals = new Uint32Array(source.vocabulary.length);
  for (let segment = 0; segment < corpus.segmentCount; segment++) {
    forEachLink(alignment, segment, (...link) => {
      const word = source.words[source.starts[segment] + link[column]];
      counts.add(pairs.add(word, stemOfWord[target.words[target.starts[segment] + link[1 - column]]]), 1);
    });
  }
  for (const word of source.words) totals[word]++;
  const usual = Array.from({ length: pairs.size }, (_, pair) => pair)
    .filter((pair) => counts.values[pair] >= Math.max(FEWEST_LINKS, LEAST_SHARE * totals[pairs.firsts[pair]]))
    .sort((a, b) => counts.values[b] - counts.values[a]);
  const byStem = Map.groupBy(usual, (pair) => stems.texts[pairs.seconds[pair]]);
  return new Map(
    Array.from(byStem, ([stem, found]) => [stem, found.map((pair) => source.vocabulary[pairs.firsts[pair]])]),
  );
}
