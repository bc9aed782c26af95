import { getLanguage } from '../../core/lang/index.ts';
import { Vocabulary } from '../../core/model/vocabulary.ts';
import type { Parts } from '../../core/neural/graph.ts';
import {
  EDGE,
  partsOfWord,
  placesOfWord,
  RARE,
  RESERVED_ROWS,
  rowsOfParts,
} from '../../core/neural/lexicon.ts';
import { Growing, Interner } from '../columns.ts';
import type { DirectedCorpus } from '../compile/directed-corpus.ts';
import type { Outcomes } from './losses.ts';

/** How the networks see a corpus' words. */
export interface Spelling {
  /** Packed `Vocabulary`s of the parts that have rows. */
  sourceParts: Uint8Array;
  targetParts: Uint8Array;
  sourceRows: number;
  targetRows: number;
  /** For each source word. */
  places: Parts[][];
  /** For each target word. Those that differ only in case are one outcome. */
  outcomeOfWord: number[];
  outcomes: Outcomes;
  /** The log share of the word that each row of the target's table stands for by itself. */
  logShareOfRow: Float32Array;
}

/** The outcome that ends a sentence. */
export const END = 0;

/** Of a table. With the layers, these keep all the networks within 12 MB. */
const MOST_ROWS = { source: 11_000, target: 12_000 };
/** A part that is seen less often is left to teach the row for rare ones. */
const FEWEST_SIGHTINGS = 2;
/** About how many rivals are drawn for a batch. */
const RIVALS = 900;

/** `chances` say how often each segment is read. */
export function spellCorpus({ source, target }: DirectedCorpus, chances: Float32Array): Spelling {
  const [from, to] = [source, target].map(({ language }) => getLanguage(language));
  const texts = new Interner();
  texts.add('');
  const outcomeOfWord = target.vocabulary.map((word) => texts.add(word.toLowerCase()));
  const sourceCounts = new Float64Array(source.vocabulary.length);
  const counts = new Float64Array(texts.texts.length).fill(0.1);
  chances.forEach((chance, segment) => {
    counts[END] += chance;
    for (let at = source.starts[segment]; at < source.starts[segment + 1]; at++)
      sourceCounts[source.words[at]] += chance;
    for (let at = target.starts[segment]; at < target.starts[segment + 1]; at++)
      counts[outcomeOfWord[target.words[at]]] += chance;
  });

  const places = source.vocabulary.map((word) => placesOfWord(from, word));
  const parts = texts.texts.map((word, outcome) => (outcome === END ? [] : partsOfWord(to, word)));
  const sourceParts = packCommonest(
    places.map((own) => [...new Set(own.flat())]),
    sourceCounts,
    MOST_ROWS.source,
  );
  const targetParts = packCommonest(parts, counts, MOST_ROWS.target);
  const [sourceTable, targetTable] = [sourceParts, targetParts].map(
    (bytes) => new Vocabulary(bytes, 'parts'),
  );
  const rows = parts.map((own, outcome) => (outcome === END ? EDGE : rowsOfParts(targetTable, own)));
  const outcomes = weighOutcomes(rows, counts);
  const logShareOfRow = new Float32Array(targetTable.size + RESERVED_ROWS);
  rows.forEach(([own], outcome) => (logShareOfRow[own] = outcomes.logShares[outcome]));
  return {
    sourceParts,
    targetParts,
    sourceRows: sourceTable.size + RESERVED_ROWS,
    targetRows: logShareOfRow.length,
    places: places.map((own) => own.map((place) => rowsOfParts(sourceTable, place))),
    outcomeOfWord,
    outcomes,
    logShareOfRow,
  };
}

function packCommonest(partsOfWords: readonly string[][], counts: Float64Array, most: number): Uint8Array {
  const parts = new Interner();
  const sightings = new Growing(Float32Array);
  partsOfWords.forEach((own, word) => own.forEach((part) => sightings.add(parts.add(part), counts[word])));
  const kept = Array.from(parts.texts.keys())
    .filter((part) => sightings.values[part] >= FEWEST_SIGHTINGS)
    .sort((a, b) => sightings.values[b] - sightings.values[a] || a - b)
    .slice(0, most);
  return Vocabulary.pack(
    kept.map((part) => parts.texts[part]),
    new Uint8Array(0),
  );
}

/** Words that have no row of their own get one share, as serving cannot tell them apart. */
function weighOutcomes(parts: readonly Parts[], ownCounts: Float64Array): Outcomes {
  const sum = (values: Float64Array): number => values.reduce((a, b) => a + b, 0);
  const rare = ownCounts.filter((_, outcome) => parts[outcome][0] === RARE);
  const usual = sum(rare) / rare.length;
  const counts = ownCounts.map((count, outcome) => (parts[outcome][0] === RARE ? usual : count));
  const flattened = counts.map((count) => count ** 0.6);
  const [total, flattenedTotal] = [sum(counts), sum(flattened)];
  return {
    parts,
    logShares: Float32Array.from(counts, (count) => Math.log(count / total)),
    chances: Float32Array.from(flattened, (count) => Math.min(1, (RIVALS * count) / flattenedTotal)),
  };
}
