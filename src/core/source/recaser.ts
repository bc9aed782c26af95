// A lexicon settles the words that a corpus always writes alike, and a classifier the rest: may and May.
import { hashText, mix } from '../hash.ts';
import { unpackObject } from '../model/object.ts';
import type { Analyser } from '../syntax/analyser.ts';
import { Lexicon, type LexiconColumns } from '../syntax/lexicon.ts';
import { ABSENT } from '../syntax/templates.ts';
import { capitalise } from '../text/capitalise.ts';
import type { Piece } from '../text/pieces.ts';
import { isMark, splitSentences } from '../text/sentences.ts';
import { isTag, type Token } from '../text/token.ts';
import { Classifier, numberFeatures } from './classifier.ts';
import { WordRun } from './word-run.ts';

export const RECASER_KIND = 'recaser';

/** A word's habit says how often it has a capital in mid-sentence, in steps from `NEVER` to `ALWAYS`. */
export const [UNSEEN, NEVER, ALWAYS] = [0, 1, 8];

/** The lexicon's entries are habits. */
export interface RecaserFields extends LexiconColumns {
  /** Spellings with more than an initial capital, such as US and iPhone, with spaces between them. */
  spellings: string;
  /** A `Classifier`. Without one, a word's habit decides. */
  contexts?: Uint8Array;
}

/** In nats. It keeps a classifier that saw few examples close to the habits. */
const ODDS_PER_STEP = 0.4;
/** An unseen word may be a command or an identifier, so it gets a capital only on good evidence. */
const UNSEEN_ODDS = -0.5;
const LONGEST_ACRONYM = 4;

export function isUnsettled(habit: number): boolean {
  return habit !== NEVER && habit !== ALWAYS;
}

/** For whether the word at a position has a capital. */
export function caseFeatures(run: WordRun, habits: readonly number[], position: number): number[] {
  const [w1, w, v1, v2] = [-1, 0, 1, 2].map((offset) => run.word(position + offset));
  const [k1, k, j1] = [-1, 0, 1].map((offset) => run.kind(position + offset));
  const [h1, h, g1] = [-1, 0, 1].map((offset) => habits[position + offset] ?? ABSENT);
  return numberFeatures([
    ...[h, w, mix(h, k), mix(w1, w), mix(w, v1), mix(mix(w, v1), v2), mix(k1, w), mix(w, j1)],
    ...[mix(w1, k), mix(k, v1), mix(mix(run.word(position - 2), w1), h)],
    ...[mix(mix(h1, k1), k), mix(mix(k, g1), j1)],
  ]);
}

export class Recaser {
  readonly #habits: Lexicon;
  readonly #spellings: ReadonlyMap<string, string>;
  readonly #contexts: Classifier | undefined;

  constructor(bytes: Uint8Array, name: string) {
    const fields = unpackObject<RecaserFields>(RECASER_KIND, bytes, name);
    this.#habits = new Lexicon(fields);
    this.#spellings = new Map(fields.spellings.split(' ').map((text) => [text.toLowerCase(), text]));
    this.#contexts = fields.contexts && new Classifier(fields.contexts, name);
  }

  /** Gives a function from a position to how its word is written in mid-sentence, whatever its own case. */
  speller(tokens: readonly Token[], analyser: Analyser): (position: number) => string {
    const habits = tokens.map(({ word }) => this.#habitOf(word));
    let run: WordRun | undefined;
    return (position) => {
      const { word } = tokens[position];
      const habit = habits[position];
      let odds = habit === UNSEEN ? UNSEEN_ODDS : ODDS_PER_STEP * (habit - (NEVER + ALWAYS) / 2);
      if (this.#contexts && isUnsettled(habit)) {
        odds += this.#contexts.logOdds(
          caseFeatures((run ??= new WordRun(tokens, analyser)), habits, position),
        );
      }
      return odds > 0 ? (this.#spellings.get(word) ?? capitalise(word)) : word;
    };
  }

  /** Gives ordinary case to a line that is all in small letters, or shouted in capitals. */
  restore(pieces: Piece[], analyser: Analyser): Piece[] {
    if (!this.#lacksCase(pieces)) return pieces;
    const spell = this.speller(pieces, analyser);
    const sentences = pieces.some(({ word }) => isMark(word)) ? splitSentences(pieces) : [];
    const firsts = new Set(sentences.map(([first]) => first));
    return pieces.map((piece, position) => {
      const { word } = piece;
      const isSeen = this.#habitOf(word) !== UNSEEN;
      const mayBeCode = !/^\p{L}+$/u.test(word) || (word.length <= LONGEST_ACRONYM && piece.text !== word);
      if (isTag(word) || (!isSeen && mayBeCode)) return piece;
      const spelled = spell(position);
      const text = isSeen && spelled === word && firsts.has(piece) ? capitalise(word) : spelled;
      return text === piece.text ? piece : { ...piece, text, typed: piece.typed ?? [piece] };
    });
  }

  #lacksCase(pieces: readonly Piece[]): boolean {
    const words = pieces.filter(({ word }) => !isTag(word) && /\p{Ll}/u.test(word));
    if (words.every(({ word, text }) => word === text)) return words.length > 1;
    // A row of acronyms is not shouting.
    const isOrdinary = ({ word }: Piece): boolean => ![UNSEEN, ALWAYS].includes(this.#habitOf(word));
    return words.every(({ text }) => !/\p{Ll}/u.test(text)) && words.length > 1 && words.some(isOrdinary);
  }

  #habitOf(word: string): number {
    return this.#habits.find(hashText(word));
  }
}
