// Stands in for a model, so that a test of markup chooses the words and their order.
import { readMarkup } from '../../src/core/markup/index.ts';
import { SPAN_MARK } from '../../src/core/text/protected-spans.ts';
import {
  writeDocument,
  type Link,
  type PlacedWord,
  type Range,
  type Wording,
} from '../../src/core/translate/passage.ts';
import type { TranslateOptions } from '../../src/core/translate/translator.ts';

export interface Word {
  text: string;
  source?: Range;
}

/** Words in capitals and in reverse order. */
export const backwards = (words: Word[]) =>
  words.map((word) => ({ ...word, text: word.text.toUpperCase() })).reverse();

export function reword(
  document: string,
  options: TranslateOptions,
  translate: (words: Word[]) => Word[] = backwards,
  space = ' ',
) {
  const passages = readMarkup(document, options);
  const wordings = passages.map((passage): Wording => {
    const sentence: Range = [0, passage.text.length];
    const read = Array.from(passage.text.matchAll(/[\p{L}\d]+|\S/gu), ({ 0: text, index }): Word => ({
      text,
      source: [index, index + text.length],
    }));
    let text = '';
    const words = translate(read).map((word): PlacedWord => {
      const start = text === '' ? 0 : (text += space).length;
      text += word.text;
      const verbatim = word.text === SPAN_MARK;
      return { start, end: text.length, source: word.source, sentence, verbatim, isFunctionWord: false };
    });
    return { text, words };
  });
  const links: Link[] = [];
  return { text: writeDocument(document, passages, (index) => wordings[index], links), links, wordings };
}

/** Drops, adds, unlinks and reorders words as the choices say. Like the decoder, it keeps each protected span. */
export function scrambling(choices: readonly number[], vocabulary: readonly string[]) {
  let turn = 0;
  const choose = (count: number) => choices[turn++ % choices.length] % count;
  return (words: Word[]) => {
    const scrambled: Word[] = [{ text: '词' }];
    for (const { text, source } of words) {
      const any = () => ({
        text: vocabulary[choose(vocabulary.length)],
        source: choose(5) ? source : undefined,
      });
      const made =
        text === SPAN_MARK ? [{ text, source }] : Array.from({ length: [1, 1, 1, 2, 0][choose(5)] }, any);
      scrambled.splice(choose(3) ? scrambled.length : choose(scrambled.length), 0, ...made);
    }
    return scrambled;
  };
}
