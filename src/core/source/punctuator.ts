// Punctuation restoration after Wang and others (IWSLT 2008): first where a mark stands, then which it is.
import { unpackObject } from '../model/object.ts';
import type { Analyser } from '../syntax/analyser.ts';
import { bestLabel } from '../syntax/linear-model.ts';
import { isUnspaced, restoredMark, type Piece } from '../text/pieces.ts';
import { isMark } from '../text/sentences.ts';
import { LITERAL_TAG } from '../text/token.ts';
import { Classifier } from './classifier.ts';
import {
  boundaryFeatures,
  COMMA,
  lineFeatures,
  MARK_COUNT,
  markFeatures,
  passMark,
  QUESTION,
  type Place,
} from './punctuation-features.ts';
import { WordRun } from './word-run.ts';

export const PUNCTUATOR_KIND = 'punctuator';

export interface PunctuatorFields {
  /** How the corpus writes each mark. */
  marks: string[];
  // Each is a `Classifier`.
  lines: Uint8Array;
  boundaries: Uint8Array;
  choices: Uint8Array;
}

const WORDLIKE = /[\p{L}\p{N}%]/u;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const UNCAPITALISED = /^[\p{Ll}\p{Lo}]/u;
const SMALL_IN_TITLES = /^(?:an?|and|or|the|of|to|in|on|at|by|for|with)$/;

// In nats, tuned on the everyday dev sets.
const LEAST_BOUNDARY_ODDS = 1;
const QUESTION_BONUS = 1;
/** Most lines are one sentence, and a wrong break does more harm than a wrong comma. */
const FIRST_BREAK_COST = 2;
/** What a space in an unspaced script says for a mark there, and against one elsewhere in the line. */
const SPACE_ODDS = 12;
const NO_SPACE_ODDS = -4;

export class Punctuator {
  readonly #marks: readonly string[];
  readonly #lines: Classifier;
  readonly #boundaries: Classifier;
  readonly #choices: Classifier;

  constructor(bytes: Uint8Array, name: string) {
    const { marks, lines, boundaries, choices } = unpackObject<PunctuatorFields>(
      PUNCTUATOR_KIND,
      bytes,
      name,
    );
    this.#marks = marks;
    this.#lines = new Classifier(lines, name);
    this.#boundaries = new Classifier(boundaries, name);
    this.#choices = new Classifier(choices, name);
  }

  /** Adds marks to running text that has none. Each is a piece with an empty span. */
  restore(pieces: Piece[], analyser: Analyser): Piece[] {
    if (pieces.some(({ word }) => isMark(word)) || isWordOrTitle(pieces)) return pieces;
    const run = new WordRun(pieces, analyser);
    if (this.#lines.logOdds(lineFeatures(run)) <= 0) return pieces;

    const spaceOdds = weighSpaces(pieces);
    const place = { sentenceStart: 0, clauseStart: 0, next: 0 };
    const restored: Piece[] = [];
    for (const piece of pieces) {
      restored.push(piece);
      const next = pieces.at(++place.next);
      if (!takesMark(piece, next)) continue;
      const mark = next ? this.#innerMark(run, place, spaceOdds[place.next]) : this.#finalMark(run, place);
      if (mark === undefined) continue;
      restored.push(restoredMark(this.#marks[mark], piece.end));
      passMark(place, mark);
    }
    return restored;
  }

  #innerMark(run: WordRun, place: Place, spaceOdds: number): number | undefined {
    const odds = this.#boundaries.logOdds(boundaryFeatures(run, place)) + spaceOdds;
    if (odds < LEAST_BOUNDARY_ODDS) return undefined;
    const scores = this.#scoreMarks(run, place);
    const likeliest = Math.max(...scores);
    const breakCost = place.sentenceStart === 0 ? FIRST_BREAK_COST : 0;
    scores[COMMA] += breakCost;
    const mark = bestLabel(scores, 0, MARK_COUNT);
    return odds + scores[mark] - likeliest - breakCost < LEAST_BOUNDARY_ODDS ? undefined : mark;
  }

  #finalMark(run: WordRun, place: Place): number {
    return bestLabel(this.#scoreMarks(run, place).fill(-Infinity, COMMA, COMMA + 1), 0, MARK_COUNT);
  }

  #scoreMarks(run: WordRun, place: Place): Float32Array {
    const scores = this.#choices.score(markFeatures(run, place));
    scores[QUESTION] += QUESTION_BONUS;
    return scores;
  }
}

/** A mark would become part of an address before it, and nobody puts one after an emoji or a sign. */
export function takesMark(before: Piece, after: Piece | undefined): boolean {
  if (before.word === LITERAL_TAG || !WORDLIKE.test(before.word)) return false;
  return !after || (!after.continues && WORDLIKE.test(after.word));
}

function isWordOrTitle(pieces: readonly Piece[]): boolean {
  if (pieces.every((piece, index) => index === 0 || piece.continues)) return true;
  return (
    pieces.filter(({ text }) => CAPITALISED.test(text)).length > 1 &&
    pieces.every(({ text }) => !UNCAPITALISED.test(text) || SMALL_IN_TITLES.test(text))
  );
}

/** What the spacing says of a mark before each piece. Spaces between most words say nothing. */
function weighSpaces(pieces: readonly Piece[]): number[] {
  const spaced = pieces.map(
    ({ word, start }, i) =>
      i > 0 && start > pieces[i - 1].end && isUnspaced(word) && isUnspaced(pieces[i - 1].word),
  );
  const count = spaced.filter(Boolean).length;
  const tells = count > 0 && count <= 1 + pieces.length / 3;
  return spaced.map((isSpaced) => (!tells ? 0 : isSpaced ? SPACE_ODDS : NO_SPACE_ODDS));
}
