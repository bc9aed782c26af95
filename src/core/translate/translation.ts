import type { UnitExplanation } from '../decode/explanation.ts';

export interface Candidate {
  text: string;
  score: number;
  features?: Float64Array;
}

export interface Translation {
  text: string;
  /** From 0 to 1: how firmly the examples support the chosen rules. It is not a calibrated probability. */
  confidence: number;
  /** The translation itself, then its alternatives. */
  candidates: Candidate[];
  explanation?: UnitExplanation[];
  /** Which word of the input each word of the output translates, as ranges of UTF-16 units. */
  alignment?: { source: [number, number]; target: [number, number] }[];
  /** Of the Chinese side, with tone marks. */
  pinyin?: string;
}

/** The best `count` ways to follow a candidate of one text by a candidate of the next. */
export function concatenate(
  heads: readonly Candidate[],
  tails: readonly Candidate[],
  count: number,
): Candidate[] {
  const pairs: [Candidate, Candidate][] = [];
  // Both lists are sorted, so a pair is behind at least as many others as the product of its ranks.
  heads.forEach((head, rank) => {
    for (const tail of tails.slice(0, Math.floor(count / (rank + 1)))) pairs.push([head, tail]);
  });
  pairs.sort(([a, b], [c, d]) => c.score + d.score - a.score - b.score);
  return pairs.slice(0, count).map(([head, tail]) => ({
    text: head.text + tail.text,
    score: head.score + tail.score,
    features:
      head.features && tail.features
        ? head.features.map((value, feature) => value + tail.features![feature])
        : (head.features ?? tail.features),
  }));
}
