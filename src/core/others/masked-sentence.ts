// Another translator would translate or respell code, addresses and placeholders, so it gets {0}, {1} in their place.
import type { Piece } from '../text/pieces.ts';
import { findProtectedSpans } from '../text/protected-spans.ts';
import { LITERAL_TAG, type Token } from '../text/token.ts';
import type { LocatedWord } from '../translate/locate-words.ts';
import type { Range } from '../translate/passage.ts';
import { asPlainLine } from './other-translator.ts';

/** What takes its meaning from its place among its like: %s, {} and tags. */
const IS_POSITIONAL = /^(?:%(?!\d+\$|[({])|\{\}|<[/\w])/;

export class MaskedSentence {
  readonly text: string;
  readonly #literals: Token[];

  constructor(passage: string, [start, end]: Range, pieces: readonly Piece[]) {
    this.#literals = pieces
      .filter(({ word, term }) => word === LITERAL_TAG && !term)
      .map((piece) => ({ ...piece, text: passage.slice(piece.start, piece.end) }));
    let text = '';
    let position = start;
    this.#literals.forEach((literal, index) => {
      text += `${passage.slice(position, literal.start)}{${index}}`;
      position = literal.end;
    });
    this.text = asPlainLine(text + passage.slice(position, end));
  }

  /** Undefined if the answer loses or repeats a mask, or has code, an address or a placeholder of its own. */
  restore(answer: string): { text: string; literals: LocatedWord[] } | undefined {
    const waiting = new Map(this.#literals.map((literal, index) => [`{${index}}`, literal]));
    const literals: LocatedWord[] = [];
    let text = '';
    let position = 0;
    let lastPositional = -1;
    for (const span of findProtectedSpans(answer)) {
      if (span.word !== LITERAL_TAG) continue;
      const source = waiting.get(span.text);
      if (!source) return undefined;
      waiting.delete(span.text);
      if (IS_POSITIONAL.test(source.text)) {
        if (source.start < lastPositional) return undefined;
        lastPositional = source.start;
      }
      text += answer.slice(position, span.start);
      const word = { text: source.text, verbatim: true, source };
      literals.push({ start: text.length, end: (text += source.text).length, word });
      position = span.end;
    }
    return waiting.size > 0 ? undefined : { text: text + answer.slice(position), literals };
  }
}
