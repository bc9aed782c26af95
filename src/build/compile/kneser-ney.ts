// Interpolated modified Kneser-Ney estimation (Chen and Goodman, 1998), written out as a back-off model.
import {
  LanguageModel,
  LM_ORDER,
  SENTENCE_END,
  SENTENCE_START,
  type NgramLevel,
} from '../../core/model/language-model.ts';
import { Growing } from '../columns.ts';
import { PairIndex } from '../pair-index.ts';

/** Sentences of word hashes, end to end. */
export interface Sentences {
  starts: Uint32Array;
  words: Int32Array;
}

/** The table takes about 5.3 bytes an n-gram. Its limit grows more slowly than the text. */
const entryLimit = (tokens: number): number => Math.max(1e6, 1000 * Math.sqrt(tokens));
const NO_NGRAM = -1;

/** The n-grams of one length, each a pair of its suffix's number in the level below and its first word. */
class Level {
  readonly ngrams = new PairIndex();
  /** The n-gram without its last word. */
  readonly prefixes = new Growing(Int32Array);
  readonly counts = new Growing(Uint32Array);
  /** How many distinct words come before it. */
  readonly extensions = new Growing(Uint32Array);
}

/** A thread's task. */
export function buildLanguageModel(
  sentences: Sentences,
  limit = entryLimit(sentences.words.length),
): Uint8Array {
  const levels = countNgrams(sentences);
  const thresholds = chooseThresholds(levels, limit);
  const kept: NgramLevel[] = [];
  // The unknown word takes the place of the sentence start, which is never predicted.
  const uniform = 1 / levels[0].ngrams.size;
  let unknown = uniform;
  let below = { chances: new Float32Array(0), places: new Int32Array(0) };

  levels.forEach((level, order) => {
    const { size, firsts: suffixes, seconds: firstWords } = level.ngrams;
    const isKept = (ngram: number): boolean => level.counts.values[ngram] >= thresholds[order];
    // Below the top, an n-gram counts once for each word before it, unless nothing can come before it.
    const counts = level.counts.finish().map((count, ngram) => level.extensions.values[ngram] || count);
    if (order === 0) counts[level.ngrams.find(NO_NGRAM, SENTENCE_START)] = 0;
    const discounts = estimateDiscounts(counts);
    const discounted = (ngram: number): number =>
      isKept(ngram) ? counts[ngram] - discounts[Math.min(3, counts[ngram])] : 0;

    const contextOf = (ngram: number): number => level.prefixes.values[ngram] + 1;
    const totals = new Float64Array(below.chances.length + 1);
    const spared = new Float64Array(totals.length);
    for (let ngram = 0; ngram < size; ngram++) {
      totals[contextOf(ngram)] += counts[ngram];
      spared[contextOf(ngram)] += counts[ngram] - discounted(ngram);
    }
    if (order === 0) unknown *= spared[0] / totals[0];

    const chances = new Float32Array(size);
    const places = new Int32Array(size);
    const survivors = Int32Array.from(places.keys()).filter(isKept);
    survivors.forEach((ngram, place) => {
      const context = contextOf(ngram);
      const lower = order === 0 ? uniform : below.chances[suffixes[ngram]];
      chances[ngram] = (discounted(ngram) + spared[context] * lower) / totals[context];
      places[ngram] = place;
      if (order > 0)
        kept[order - 1].logBackoffs[below.places[context - 1]] = Math.log(spared[context] / totals[context]);
    });
    kept.push({
      firstWords: survivors.map((ngram) => firstWords[ngram]),
      suffixes: survivors.map((ngram) => (order === 0 ? NO_NGRAM : below.places[suffixes[ngram]])),
      logProbabilities: Float32Array.from(survivors, (ngram) => Math.log(chances[ngram])),
      logBackoffs: new Float32Array(survivors.length).fill(NaN),
    });
    below = { chances, places };
  });
  return LanguageModel.pack(kept, Math.log(unknown));
}

function countNgrams({ starts, words }: Sentences): Level[] {
  const levels = Array.from({ length: LM_ORDER }, () => new Level());
  const recent = new Int32Array(LM_ORDER);
  // The n-grams of each length that end at the previous word.
  const previous = new Int32Array(LM_ORDER);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    const [start, end] = [starts[sentence], starts[sentence + 1]];
    for (let position = start - 1; position <= end; position++) {
      recent.copyWithin(1, 0);
      recent[0] = position < start ? SENTENCE_START : position === end ? SENTENCE_END : words[position];
      let suffix = NO_NGRAM;
      let prefix = NO_NGRAM;
      for (let order = 0; order < Math.min(LM_ORDER, position - start + 2); order++) {
        const level = levels[order];
        const ngram = level.ngrams.add(suffix, recent[order]);
        if (ngram === level.prefixes.length) {
          level.prefixes.push(prefix);
          if (order > 0) levels[order - 1].extensions.add(suffix, 1);
        }
        level.counts.add(ngram, 1);
        prefix = previous[order];
        previous[order] = suffix = ngram;
      }
    }
  }
  return levels;
}

/** The count that each level's n-grams need. It never falls with length, so what is kept has its parts kept. */
function chooseThresholds(levels: readonly Level[], limit: number): number[] {
  const thresholds = levels.map(() => 1);
  const keptAt = (order: number): number =>
    levels[order].counts.values.reduce((kept, count) => kept + Number(count >= thresholds[order]), 0);
  for (let round = 0; levels.reduce((total, _, order) => total + keptAt(order), 0) > limit; round++) {
    const order = LM_ORDER - 1 - (round % (LM_ORDER - 1));
    if (thresholds[order] > 100) break;
    thresholds[order]++;
  }
  return thresholds;
}

/** For counts of 0, 1, 2 and more. A small corpus can give estimates out of range, which are clamped. */
function estimateDiscounts(counts: Uint32Array): number[] {
  const seen = [0, 1, 1, 1, 1];
  for (const count of counts) if (count <= 4) seen[count]++;
  const y = seen[1] / (seen[1] + 2 * seen[2]);
  const discount = (count: number): number =>
    Math.min(count - 0.05, Math.max(0.1, count - ((count + 1) * y * seen[count + 1]) / seen[count]));
  return [0, discount(1), discount(2), discount(3)];
}
