import { getLanguage } from '../../core/lang/index.ts';
import { valueOfTag } from '../../core/text/numbers.ts';
import { isTag } from '../../core/text/token.ts';
import { Interner } from '../columns.ts';
import { segmentLength, type Corpus, type CorpusSide } from '../corpus/corpus.ts';

export const SURFACE_FEATURES = 14;

const NOT_COPIED = -1;
const Ending = { word: 0, question: 1, exclamation: 2, stop: 3 } as const;

interface SurfaceSide extends CorpusSide {
  /** For each form that the other side could repeat (a number, a placeholder, a word of both), a shared id. */
  spellings: Int32Array;
  /** For each form. */
  endings: Uint8Array;
  /** For each segment. */
  characters: Uint32Array;
}

/** What can be compared without a dictionary: lengths, final punctuation, and tokens that are copied. */
export class SurfaceAgreement {
  readonly #sides: SurfaceSide[];
  /** Equal to `#visit` for the spellings of the segment that is being searched. */
  readonly #visits: Uint32Array;
  #visit = 0;

  constructor({ sides }: Corpus) {
    const spellings = new Interner();
    this.#sides = sides.map((side, index) => {
      const otherWords = new Set(sides[1 - index].vocabulary);
      return {
        ...side,
        spellings: Int32Array.from(side.forms, (form) => {
          const { word } = form;
          if (isTag(word)) return spellings.add(valueOfTag(getLanguage(side.language), form));
          return otherWords.has(word) && /[\p{L}\p{N}]/u.test(word) ? spellings.add(word) : NOT_COPIED;
        }),
        endings: Uint8Array.from(side.forms, ({ word }) => endingOf(word)),
        characters: countCharacters(side),
      };
    });
    this.#visits = new Uint32Array(spellings.texts.length);
  }

  /** Writes the features of the first side of one segment and the second side of another, from `into[0]` on. */
  measure(first: number, second: number, into: Float32Array): void {
    const [a, b] = this.#sides;
    const lengths = [segmentLength(a, first), segmentLength(b, second)];
    const ratio = Math.log((lengths[0] + 1) / (lengths[1] + 1));
    const characterRatio = Math.log((a.characters[first] + 1) / (b.characters[second] + 3));
    const size = Math.log(lengths[0] + lengths[1] + 1);
    const endings = [
      a.endings[a.tokens[a.starts[first + 1] - 1]],
      b.endings[b.tokens[b.starts[second + 1] - 1]],
    ];
    into.set([
      size,
      ratio,
      ratio ** 2,
      ratio ** 2 * size,
      characterRatio,
      characterRatio ** 2,
      Number(endings[0] === endings[1]),
      Number(endings.includes(Ending.question) && endings[0] !== endings[1]),
      ...this.#countCopies(a, first, b, second),
      ...this.#countCopies(b, second, a, first),
    ]);
  }

  /** The logs of how many tokens are repeated in the partner, and of the tags and the words that are not. */
  #countCopies(own: SurfaceSide, segment: number, other: SurfaceSide, partner: number): number[] {
    const visit = ++this.#visit;
    for (let token = other.starts[partner]; token < other.starts[partner + 1]; token++) {
      const spelling = other.spellings[other.tokens[token]];
      if (spelling !== NOT_COPIED) this.#visits[spelling] = visit;
    }
    let [copied, lostTags, lostWords] = [0, 0, 0];
    for (let token = own.starts[segment]; token < own.starts[segment + 1]; token++) {
      const form = own.tokens[token];
      if (own.spellings[form] === NOT_COPIED) continue;
      if (this.#visits[own.spellings[form]] === visit) copied++;
      else if (isTag(own.forms[form].word)) lostTags++;
      else lostWords++;
    }
    return [Math.log1p(copied), Math.log1p(lostTags), Math.log1p(lostWords)];
  }
}

function endingOf(word: string): number {
  if (/[?？]/.test(word)) return Ending.question;
  if (/[!！]/.test(word)) return Ending.exclamation;
  return /^\p{P}/u.test(word) ? Ending.stop : Ending.word;
}

function countCharacters({ starts, tokens, forms }: CorpusSide): Uint32Array {
  return starts.subarray(1).map((end, segment) => {
    let characters = 0;
    for (let token = starts[segment]; token < end; token++) characters += forms[tokens[token]].word.length;
    return characters;
  });
}
