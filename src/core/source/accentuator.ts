// Puts back the accents that a writer left out. A list settles most words, and a classifier the rest: esta and está.
import { hashText, mix } from '../hash.ts';
import { unpackObject } from '../model/object.ts';
import { UNKNOWN_WORD, Vocabulary } from '../model/vocabulary.ts';
import { findProtectedSpans } from '../text/protected-spans.ts';
import { Classifier, numberFeatures } from './classifier.ts';

export const ACCENTUATOR_KIND = 'accentuator';

export interface AccentuatorFields {
  /** A `Vocabulary` of words without their accents. A word's kind is 1 if the corpus also writes it so. */
  plain: Uint8Array;
  /** A `Vocabulary` of the same words with them. */
  accented: Uint8Array;
  /** A `Classifier`. */
  contexts: Uint8Array;
}

/** A word or mark of a line. */
export interface Word {
  text: string;
  start: number;
  /** In small letters, without accents. */
  plain: string;
}

const WORD = /[A-Za-zÀ-ÖØ-öø-ÿ]+|[,.?!]/g;
/** Those who leave accents out often keep ñ, which has its own key. */
export const ACCENT = /(?![ñÑ])[À-ÖØ-öø-ÿ]|\u0301/;
/** Without this accent the word is often another form of its verb, whether or not the corpus has that. */
export const MAY_MARK_TENSE = /..[áéó]$/;
/** In nats: what it takes to change a line that shows no other sign of haste. */
const ODDS_AGAINST_CARE = 5;
/** How far ahead a question mark is looked for. */
const REACH = 16;

/** The words outside URLs, code and the like. */
export function wordsOf(line: string): Word[] {
  const spans = findProtectedSpans(line);
  const words: Word[] = [];
  let span = 0;
  for (const { 0: text, index: start } of line.matchAll(WORD)) {
    while (spans[span]?.end <= start) span++;
    if (spans[span]?.start <= start) continue;
    words.push({
      text,
      start,
      plain: text
        .toLowerCase()
        .normalize('NFD')
        .replace(/[\u0300-\u036F]/g, ''),
    });
  }
  return words;
}

export function accentFeatures(words: readonly Word[], at: number): number[] {
  const around = [-2, -1, 0, 1, 2].map((offset) => words[at + offset]?.plain ?? '');
  const [w2, w1, w, v1, v2] = around.map((word) => hashText(word));
  const [, e1, e, f1] = around.map((word) => hashText(word.slice(-2)));
  const end = words.slice(at, at + REACH).find(({ plain }) => '.?!'.includes(plain));
  const mark = hashText(end?.plain ?? '');
  const last = hashText(around[2].slice(-1));
  const hasCapital = Number(/^[A-Z]/.test(words[at + 1]?.text ?? ''));
  return numberFeatures([
    ...[w, mix(w1, w), mix(w, v1), mix(mix(w1, w), v1), mix(mix(w2, w1), w), mix(mix(w, v1), v2)],
    ...[
      mix(e1, w),
      mix(w, f1),
      mix(w, v2),
      mix(w2, w),
      mix(w, mark),
      mix(mix(w1, w), mark),
      mix(w, hasCapital),
    ],
    ...[mix(w1, last), mix(w2, last), mix(last, v1), mix(w1, e)],
  ]);
}

export class Accentuator {
  readonly #plain: Vocabulary;
  readonly #accented: Vocabulary;
  readonly #contexts: Classifier;

  constructor(bytes: Uint8Array, name: string) {
    const { plain, accented, contexts } = unpackObject<AccentuatorFields>(ACCENTUATOR_KIND, bytes, name);
    this.#plain = new Vocabulary(plain, name);
    this.#accented = new Vocabulary(accented, name);
    this.#contexts = new Classifier(contexts, name);
  }

  /** Changes only a line that has no accent, and keeps its length. */
  restore(line: string): string {
    if (ACCENT.test(line)) return line;
    const words = wordsOf(line);
    const ids = words.map((word, i) => (mayBeName(words, i) ? UNKNOWN_WORD : this.#plain.idOf(word.plain)));
    const isSettled = (id: number): boolean => id !== UNKNOWN_WORD && this.#plain.kinds[id] === 0;
    const lacksAccent = (id: number, i: number): boolean =>
      isSettled(id) && this.#accented.word(id) !== words[i].text.toLowerCase();
    const isHasty =
      /^[a-z]/.test(line) || (line.includes('?') && !line.includes('¿')) || ids.some(lacksAccent);
    let restored = '';
    ids.forEach((id, i) => {
      if (id === UNKNOWN_WORD) return;
      const accented = this.#accented.word(id);
      const leastOdds = isHasty ? 0 : MAY_MARK_TENSE.test(accented) ? Infinity : ODDS_AGAINST_CARE;
      if (!isSettled(id) && this.#contexts.logOdds(accentFeatures(words, i)) <= leastOdds) return;
      const { text, start } = words[i];
      const letters = Array.from(accented, (letter, at) => {
        if (letter < 'à') return text[at];
        return text[at] === text[at].toLowerCase() ? letter : letter.toUpperCase();
      });
      restored += line.slice(restored.length, start) + letters.join('');
    });
    return restored + line.slice(restored.length);
  }
}

/** A name may be copied, so it keeps the spelling that it was given. */
export function mayBeName(words: readonly Word[], at: number): boolean {
  return at > 0 && /^[A-ZÀ-Þ][a-zß-ÿ]/.test(words[at].text) && !'.?!'.includes(words[at - 1].plain);
}
