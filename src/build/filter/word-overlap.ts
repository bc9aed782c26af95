import type { Alignment } from '../corpus/corpus.ts';
import { countLinks, type KeyedSide, type LinkDictionary } from './link-dictionary.ts';

export const OVERLAP_FEATURES = 6;

/** The dictionary of Kyoto 2012, §4.3: a word's best 5 translations with a chance above 0.1. */
const BEST_TRANSLATIONS = 5;
const LEAST_CHANCE = 0.1;
/** Taken off each count and added to each total, so that a word seen once or twice says little. */
const DISCOUNT = 0.9;
const SMOOTHING = 1;
const LINK_SPAN = 256;

/**
 * Measures how well one side's words are translated in a segment of the other side. A segment's own links are left
 * out of the counts, or a bad pair would vouch for its rare words itself.
 */
export class WordOverlap {
  readonly #own: KeyedSide;
  readonly #other: KeyedSide;
  readonly #side: number;
  readonly #alignment: Alignment;
  readonly #dictionary: LinkDictionary;
  /** Each key's share of the other side's tokens. */
  readonly #frequencies: Float32Array;
  /** Equal to `#visit` for the keys of the other side's segment. */
  readonly #visits: Uint32Array;
  #visit = 0;
  /** What is left out: of each key's total, and of each entry's count. */
  readonly #ownTotals: Int32Array;
  readonly #ownCounts: Int32Array;
  readonly #isLinked = new Uint8Array(LINK_SPAN);

  constructor(sides: readonly KeyedSide[], alignment: Alignment, side: number) {
    this.#own = sides[side];
    this.#other = sides[1 - side];
    this.#side = side;
    this.#alignment = alignment;
    this.#dictionary = countLinks(sides, alignment, side);
    const { keys, keyCount } = this.#other;
    const counts = new Float32Array(keyCount);
    for (let token = 0; token < keys.length; token++) counts[keys[token]]++;
    this.#frequencies = counts.map((count) => count / keys.length);
    this.#visits = new Uint32Array(keyCount);
    this.#ownTotals = new Int32Array(this.#own.keyCount);
    this.#ownCounts = new Int32Array(this.#dictionary.counts.length);
  }

  /** Writes the features of this side of `segment` against the other side of `partner`, from `into[at]` on. */
  measure(segment: number, partner: number, into: Float32Array, at: number): void {
    const [own, other] = [this.#own, this.#other];
    const { starts, translations, counts, totals } = this.#dictionary;
    const [visits, visit] = [this.#visits, ++this.#visit];
    for (let token = other.starts[partner]; token < other.starts[partner + 1]; token++)
      visits[other.keys[token]] = visit;
    const partnerLength = other.starts[partner + 1] - other.starts[partner];
    this.#leaveOut(segment, 1);

    let [translated, known, support, doubt] = [0, 0, 0, 0];
    for (let token = own.starts[segment]; token < own.starts[segment + 1]; token++) {
      const key = own.keys[token];
      const total = totals[key] - this.#ownTotals[key];
      // How much likelier the partner is if this word put one of its translations there than by chance alone.
      let ratio = 1;
      let isTranslated = false;
      for (let entry = starts[key]; entry < starts[key + 1]; entry++) {
        const count = counts[entry] - this.#ownCounts[entry];
        if (count === 0) continue;
        const chance = (count - DISCOUNT) / (total + SMOOTHING);
        ratio -= chance;
        if (visits[translations[entry]] !== visit) continue;
        ratio += chance * (1 + 1 / (this.#frequencies[translations[entry]] * partnerLength));
        isTranslated ||= entry - starts[key] < BEST_TRANSLATIONS && count > LEAST_CHANCE * total;
      }
      if (isTranslated) translated++;
      if (total > 0) known++;
      if (ratio > 1) support += Math.log(ratio);
      else doubt -= Math.log(ratio);
    }

    this.#leaveOut(segment, -1);
    const length = Math.max(1, own.starts[segment + 1] - own.starts[segment]);
    into[at] = translated / length;
    into[at + 1] = known / length;
    into[at + 2] = support / length;
    into[at + 3] = doubt / length;
    into[at + 4] = support / Math.sqrt(length);
    into[at + 5] = doubt / Math.sqrt(length);
  }

  /** A sign of 1 leaves a segment's counts out, and -1 puts them back. */
  #leaveOut(segment: number, sign: number): void {
    const { starts, links } = this.#alignment;
    if (starts[segment] === starts[segment + 1]) return;
    const [own, other, side, dictionary] = [this.#own, this.#other, this.#side, this.#dictionary];
    const length = own.starts[segment + 1] - own.starts[segment];
    const isLinked = this.#isLinked.fill(0, 0, length);
    for (let link = starts[segment]; link < starts[segment + 1]; link++) {
      const key = own.keys[own.starts[segment] + links[2 * link + side]];
      const translation = other.keys[other.starts[segment] + links[2 * link + 1 - side]];
      isLinked[links[2 * link + side]] = 1;
      this.#ownTotals[key] += sign;
      let entry = dictionary.starts[key];
      while (entry < dictionary.starts[key + 1] && dictionary.translations[entry] !== translation) entry++;
      if (entry < dictionary.starts[key + 1]) this.#ownCounts[entry] += sign;
    }
    for (let position = 0; position < length; position++)
      if (!isLinked[position]) this.#ownTotals[own.keys[own.starts[segment] + position]] += sign;
  }
}
