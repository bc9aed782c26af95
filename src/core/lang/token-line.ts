import type { Token } from '../text/token.ts';

/** Stands for each character of a token that no pattern may look into. */
export const HIDDEN = '\uFFFC';

/** Tokens as one string for patterns to search, since the tokeniser may have cut an expression anywhere. */
export class TokenLine {
  readonly text: string = '';
  readonly #tokens: readonly Token[];
  readonly #places: number[] = [];
  readonly #result: Token[] = [];
  #next = 0;
  #done = 0;

  constructor(tokens: readonly Token[], isHidden: (token: Token) => boolean) {
    this.#tokens = tokens;
    for (const [i, token] of tokens.entries()) {
      if (i > 0 && tokens[i - 1].end < token.start) this.text += ' ';
      this.#places.push(this.text.length);
      this.text += isHidden(token) ? HIDDEN.repeat(token.text.length) : token.text;
    }
  }

  /** Puts words in the place of a stretch of `text`. Stretches must come from left to right. */
  replace(from: number, to: number, ...words: Pick<Token, 'word' | 'text'>[]): void {
    this.#takeUpTo(from, this.#result);
    const parts = this.#takeUpTo(to, []);
    for (const { word, text } of words)
      this.#result.push({ word, text, start: parts[0].start, end: parts.at(-1)!.end });
  }

  finish(): Token[] {
    return this.#takeUpTo(this.text.length, this.#result);
  }

  /** Adds the tokens, and parts of tokens, from the last cut to this place. */
  #takeUpTo(place: number, taken: Token[]): Token[] {
    for (; this.#next < this.#tokens.length && this.#places[this.#next] < place; this.#next++) {
      const [token, start] = [this.#tokens[this.#next], this.#places[this.#next]];
      const to = Math.min(token.text.length, place - start);
      const from = Math.max(0, this.#done - start);
      if (from < to) taken.push(partOf(token, from, to));
      if (to < token.text.length) break;
    }
    this.#done = place;
    return taken;
  }
}

function partOf(token: Token, from: number, to: number): Token {
  if (to - from === token.text.length) return token;
  const text = token.text.slice(from, to);
  const end = to === token.text.length ? token.end : token.start + to;
  return { word: text.toLowerCase(), text, start: token.start + from, end };
}
