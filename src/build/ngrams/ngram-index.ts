import { SENTENCE_END, SENTENCE_START } from '../../core/model/language-model.ts';
import { Growing } from '../columns.ts';
import { PairIndex } from '../pair-index.ts';

/** Sentences of word hashes, end to end. */
export interface Sentences {
  starts: Uint32Array;
  words: Int32Array;
}

export class SentenceWriter {
  readonly #starts = new Growing(Uint32Array);
  readonly #words = new Growing(Int32Array);

  constructor() {
    this.#starts.push(0);
  }

  add(words: Iterable<number>): void {
    for (const word of words) this.#words.push(word);
    this.#starts.push(this.#words.length);
  }

  finish(): Sentences {
    return { starts: this.#starts.finish(), words: this.#words.finish() };
  }
}

export const NO_NGRAM = -1;

/** The n-grams of one length, each a pair of its suffix's number in the level below and its first word. */
class Level {
  readonly ngrams = new PairIndex();
  /** The n-gram without its last word. */
  readonly prefixes = new Growing(Int32Array);
}

/** For each level, the n-grams that are the longest to end at some word of a text, once for each such word. */
export type Occurrences = Int32Array[];

/** Numbers the n-grams of several texts, so that the estimates from each can lie side by side in arrays. */
export class NgramIndex {
  readonly levels: Level[];

  constructor(order: number) {
    this.levels = Array.from({ length: order }, () => new Level());
  }

  add({ starts, words }: Sentences): Occurrences {
    const { levels } = this;
    const occurrences = levels.map(() => new Growing(Int32Array));
    const recent = new Int32Array(levels.length);
    // The n-grams of each length that end at the previous word.
    const previous = new Int32Array(levels.length);
    for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
      const [start, end] = [starts[sentence], starts[sentence + 1]];
      for (let position = start - 1; position <= end; position++) {
        recent.copyWithin(1, 0);
        recent[0] = position < start ? SENTENCE_START : position === end ? SENTENCE_END : words[position];
        const longest = Math.min(levels.length, position - start + 2);
        let suffix = NO_NGRAM;
        let prefix = NO_NGRAM;
        for (let order = 0; order < longest; order++) {
          const { ngrams, prefixes } = levels[order];
          const ngram = ngrams.add(suffix, recent[order]);
          if (ngram === prefixes.length) prefixes.push(prefix);
          prefix = previous[order];
          previous[order] = suffix = ngram;
        }
        if (position >= start) occurrences[longest - 1].push(suffix);
      }
    }
    return occurrences.map((level) => level.finish());
  }

  /** How often each n-gram occurs in the texts, each text's occurrences counting for its weight. */
  count(texts: readonly Occurrences[], weights?: ArrayLike<number>): Float32Array[] {
    const counts = this.levels.map(({ ngrams }) => new Float32Array(ngrams.size));
    for (let order = counts.length - 1; order >= 0; order--) {
      const own = counts[order];
      texts.forEach((text, index) => {
        const weight = weights?.[index] ?? 1;
        for (const ngram of text[order]) own[ngram] += weight;
      });
      if (order === 0) break;
      const [below, suffixes] = [counts[order - 1], this.levels[order].ngrams.firsts];
      for (let ngram = 0; ngram < own.length; ngram++) below[suffixes[ngram]] += own[ngram];
    }
    return counts;
  }
}
