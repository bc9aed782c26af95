import { getLanguage } from '../../core/lang/index.ts';
import { isTag } from '../../core/text/token.ts';
import { Interner } from '../columns.ts';
import type { AlignedCorpus, CorpusSide } from '../corpus/corpus.ts';
import type { KeyedSide } from './link-dictionary.ts';
import { SURFACE_FEATURES, SurfaceAgreement } from './surface-agreement.ts';
import { OVERLAP_FEATURES, WordOverlap } from './word-overlap.ts';

const HAN = /^\p{Script=Han}+$/u;
const PREFIX_LETTERS = 4;

/** Overlap is measured on stems, and on parts of them: a rare word often shares a part with a common one. */
const VIEWS: ((stem: string) => string)[] = [
  (stem) => stem,
  (stem) => stem.slice(0, HAN.test(stem) ? 1 : PREFIX_LETTERS),
  (stem) => (HAN.test(stem) ? stem.slice(-1) : stem.slice(0, PREFIX_LETTERS)),
];

export const FEATURE_COUNT = SURFACE_FEATURES + 2 * VIEWS.length * OVERLAP_FEATURES;

/** Describes the first side of any segment paired with the second side of any other, or of itself. */
export class PairFeatures {
  readonly #surface: SurfaceAgreement;
  /** For each view, one from each side. */
  readonly #overlaps: WordOverlap[];

  constructor({ corpus, alignment }: AlignedCorpus) {
    this.#surface = new SurfaceAgreement(corpus);
    const stems = corpus.sides.map(({ language, vocabulary }) =>
      vocabulary.map((word) => (isTag(word) ? word : getLanguage(language).stem(word))),
    );
    this.#overlaps = VIEWS.flatMap((view) => {
      const sides = corpus.sides.map((side, index) => keySide(side, stems[index].map(view)));
      return sides.map((_, side) => new WordOverlap(sides, alignment, side));
    });
  }

  measure(first: number, second: number, into: Float32Array): void {
    this.#surface.measure(first, second, into);
    this.#overlaps.forEach((overlap, index) => {
      const at = SURFACE_FEATURES + index * OVERLAP_FEATURES;
      if (index % 2 === 0) overlap.measure(first, second, into, at);
      else overlap.measure(second, first, into, at);
    });
  }
}

function keySide({ starts, words }: CorpusSide, textOfWord: readonly string[]): KeyedSide {
  const interner = new Interner();
  const keyOfWord = textOfWord.map((text) => interner.add(text));
  return { starts, keys: words.map((word) => keyOfWord[word]), keyCount: interner.texts.length };
}
