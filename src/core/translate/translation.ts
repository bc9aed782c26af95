import type { UnitExplanation } from '../decode/explanation.ts';
import type { Link, Range } from './passage.ts';

export interface Scored {
  score: number;
  features?: Float64Array;
}

export interface Candidate extends Scored {
  text: string;
}

export interface Explanation extends UnitExplanation {
  /** Which half of a transfer it belongs to. */
  leg?: { source: string; target: string };
}

export interface Translation {
  text: string;
  /**
   * The chrF, from 0 to 1, that it is expected to get against a human reference, as the build fitted that on its
   * dev set. An exact match has 1.
   */
  confidence: number;
  /** The translation itself, then its alternatives. */
  candidates: Candidate[];
  /** The pivot language, if any of the text went through one. */
  via?: string;
  explanation?: Explanation[];
  /** Which word of the input each word of the output translates, as ranges of UTF-16 units. */
  alignment?: Link[];
  /** Of the Chinese side, with tone marks. */
  pinyin?: string;
  /** With a `Review` that has taken answers for this text: the translation with them, and which sentences they are for. */
  revise?: () => (Translation & { replaced: Range[] }) | undefined;
}
