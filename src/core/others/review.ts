// Gathers the sentences that the decoder is unsure of, and puts another translator's answers in their place.
import type { Language, OutputWord } from '../lang/language.ts';
import type { Piece } from '../text/pieces.ts';
import { isTag, LITERAL_TAG } from '../text/token.ts';
import { asOutputWords } from '../translate/detour.ts';
import { matchWords } from '../translate/locate-words.ts';
import type { Part } from '../translate/part.ts';
import type { Wording } from '../translate/passage.ts';
import { place, type WordingSetting } from '../translate/wording.ts';
import { storedWithTerms } from '../translate/write-terms.ts';
import { doubtfulBelow } from './doubt.ts';
import { MaskedSentence } from './masked-sentence.ts';
import { asPlainLine, type Languages } from './other-translator.ts';

export interface UnsureSentence extends Languages {
  /** What to send: one line, with masks for what must not be translated. */
  text: string;
  /** Takes the answer unless it would lose something. `Translation.revise` then gives the whole text anew. */
  offer(answer: string): void;
}

/** An answer that is longer than this allows is a model repeating itself. */
const MOST_GROWTH = 10;
const SPARE_CHARACTERS = 40;
const LONGEST_SENT = 1000;

/** Offering an answer needs no model, so the translator can be let go while the other one works. */
export class Review {
  readonly sentences: UnsureSentence[] = [];
  readonly #most: number;
  readonly #below: number | undefined;

  /** Gathers the first `most` sentences whose confidence is below a threshold, by default the target's usual one. */
  constructor(most: number, below?: number) {
    this.#most = most;
    this.#below = below;
  }

  /** Is given each finished part, before its choices are used. */
  consider(part: Part, passage: string, setting: WordingSetting, onReplaced: () => void): void {
    const { source, target } = setting.decoding;
    const { confidence, pieces, range } = part;
    if (part.exact || part.isTaught || this.sentences.length >= this.#most) return;
    if (confidence >= (this.#below ?? doubtfulBelow(target.spaced))) return;
    // Confidence is fitted on sentences, and is as low for a right word as for a wrong one.
    if (isOneWord(pieces, source) && !part.hasGuess) return;
    const masked = new MaskedSentence(passage, range, pieces);
    if (masked.text.length > LONGEST_SENT) return;

    const [ours] = part.choices;
    let wording = ours.word();
    part.choices[0] = { ...ours, word: () => wording };
    const offer = (answer: string): void => {
      const theirs = wordAnswer(asPlainLine(answer), masked, asOutputWords(wording, part), part, setting);
      if (!theirs || theirs.text === wording.text) return;
      wording = theirs;
      onReplaced();
    };
    this.sentences.push({ from: source.code, to: target.code, text: masked.text, offer });
  }
}

function isOneWord(pieces: readonly Piece[], language: Language): boolean {
  const words = pieces.filter(({ word, continues }) => !continues && !isTag(word));
  return words.filter(({ word }) => !language.isFunctionWord(word)).length <= 1;
}

function wordAnswer(
  answer: string,
  masked: MaskedSentence,
  ours: readonly OutputWord[],
  { pieces, range }: Part,
  setting: WordingSetting,
): Wording | undefined {
  const isTooLong = answer.length > MOST_GROWTH * masked.text.length + SPARE_CHARACTERS;
  if (answer === masked.text || isTooLong || !/\p{L}/u.test(answer)) return undefined;
  const restored = masked.restore(answer);
  const text =
    restored && storedWithTerms(restored.text, pieces, setting.decoding.target, setting.convertScript);
  if (!text) return undefined;

  // The masks say where each literal went. Other words borrow their links from ours, as a stored translation's do.
  const { literals } = restored;
  const prose = literals.reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    text,
  );
  const places = new Set(literals.map(({ word }) => word!.source!.start));
  const isProse = ({ source }: OutputWord): boolean =>
    source?.word !== LITERAL_TAG || !places.has(source.start);
  const located = [...literals, ...matchWords(prose, [ours.filter(isProse)], setting.decoding.target)];
  return place(
    text,
    located.sort((a, b) => a.start - b.start),
    range,
    setting,
  );
}
