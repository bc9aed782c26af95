import { hashText } from '../hash.ts';
import type { Analyser } from '../syntax/analyser.ts';
import { dictionaryClassOf, usualTagOf } from '../syntax/lexicon.ts';
import { TAGS } from '../syntax/parse.ts';
import { ABSENT } from '../syntax/templates.ts';
import { isTag, type Token } from '../text/token.ts';

const TAGGED_KIND = -2;

/** A line's words as numbers for features. Positions beyond either end read as `ABSENT`. */
export class WordRun {
  readonly length: number;
  readonly #tokens: readonly Pick<Token, 'word'>[];
  readonly #words: number[];
  readonly #kinds: number[];

  constructor(tokens: readonly Pick<Token, 'word'>[], analyser: Analyser) {
    this.length = tokens.length;
    this.#tokens = tokens;
    this.#words = tokens.map(({ word }) => hashText(word));
    this.#kinds = tokens.map(({ word }) => {
      if (isTag(word)) return TAGGED_KIND;
      const entry = analyser.lookUp(word);
      return usualTagOf(entry) >= 0 ? usualTagOf(entry) : TAGS.length + dictionaryClassOf(entry);
    });
  }

  word(position: number): number {
    return position >= 0 && position < this.length ? this.#words[position] : ABSENT;
  }

  /** The codes of the word's first and last characters, which in Chinese say much about a rare word. */
  edges(position: number): number[] {
    const word = this.#tokens[position]?.word ?? ' ';
    return [word.charCodeAt(0), word.charCodeAt(word.length - 1)];
  }

  /** The word's usual tag, else its class in the dictionary. The tagger would need the marks and case. */
  kind(position: number): number {
    return position >= 0 && position < this.length ? this.#kinds[position] : ABSENT;
  }
}
