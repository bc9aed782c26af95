// Writes the translation of a sentence or a passage, and notes where its words stand.
import type { OutputWord } from '../lang/language.ts';
import { fitToNeighbours } from '../text/numbers.ts';
import { termsOf } from '../text/required-terms.ts';
import { LITERAL_TAG } from '../text/token.ts';
import { firstIndex } from './first-index.ts';
import type { Term } from './glossary.ts';
import { locateWords, matchWords, type LocatedWord } from './locate-words.ts';
import type { PlacedWord, Range, Wording } from './passage.ts';
import type { Sentence } from './sentence-plan.ts';
import type { DecodedSentence } from './sentence-tasks.ts';
import type { JobSetting } from './setting.ts';
import type { Explanation, Scored } from './translation.ts';
import { withTerms } from './write-terms.ts';

/** One of the ways to translate something. Most alternatives are never used, so they are worded on demand. */
export interface Choice extends Scored {
  word(): Wording;
  explanation?: Explanation[];
}

export interface WordingSetting {
  decoding: JobSetting;
  /** Whether a wording lists its words. */
  needsLinks: boolean;
  /** Rewrites output in another script, at the same length. */
  convertScript: ((text: string) => string) | undefined;
}

/** Best first. */
export function decodedChoices(
  candidates: DecodedSentence['candidates'],
  { range: sentence, pieces }: Sentence,
  setting: WordingSetting,
): Choice[] {
  const terms = termsOf(pieces);
  const { target } = setting.decoding;
  const choices = new Map<string, Choice>();
  for (const { words: decoded, score, features, explanation } of candidates) {
    // A glossary may translate a term as nothing.
    const words = withTerms(fitToNeighbours(target, decoded), terms, target).filter(
      (word) => word.text !== '',
    );
    const text = target.detokenise(words);
    // Different words can be written alike: `the` and `The` at the start of a sentence.
    if (choices.has(text)) continue;
    const needsPlaces = setting.needsLinks || setting.convertScript;
    const word = (): Wording => place(text, needsPlaces ? locateWords(text, words) : [], sentence, setting);
    const choice = choices.size === 0 ? worded(word(), score, features) : { word, score, features };
    choices.set(text, Object.assign(choice, { explanation }));
  }
  return [...choices.values()];
}

/** A translation from the corpus, which borrows its links from the decoder's own attempts. */
export function storedChoice(
  text: string,
  attempts: readonly OutputWord[][],
  sentence: Range,
  setting: WordingSetting,
): Choice {
  const located = setting.needsLinks ? matchWords(text, attempts, setting.decoding.target) : [];
  return worded(place(text, located, sentence, setting));
}

/** A sentence of a passage as it is, but for its glossary terms. */
export function keptChoice(
  passage: string,
  terms: readonly Term[],
  sentence: Range,
  setting: WordingSetting,
): Choice {
  const located: LocatedWord[] = [];
  let text = '';
  let position = sentence[0];
  const addUpTo = (end: number, written = passage.slice(position, end), word = ''): void => {
    const source = { word, text: written, start: position, end };
    const start = text.length;
    text += written;
    if (written) located.push({ start, end: text.length, word: { text: written, verbatim: true, source } });
    position = end;
  };
  const from = (offset: number): number => firstIndex(terms, ({ start }) => start >= offset);
  for (const term of terms.slice(from(sentence[0]), from(sentence[1]))) {
    addUpTo(term.start);
    addUpTo(term.end, term.translation, LITERAL_TAG);
  }
  addUpTo(sentence[1]);
  return worded(place(text, located, sentence, setting));
}

/** A passage's sentences together, with the space that goes before each. */
export function joinedChoice(
  { items, score, features }: Scored & { items: Choice[] },
  spaces: readonly string[],
): Choice {
  if (items.length === 1) return items[0];
  const word = (): Wording => {
    const words: PlacedWord[] = [];
    let text = '';
    items.forEach((item, index) => {
      const wording = item.word();
      text += spaces[index];
      for (const each of wording.words)
        words.push({ ...each, start: text.length + each.start, end: text.length + each.end });
      text += wording.text;
    });
    return { text, words };
  };
  return { word, score, features, explanation: items.flatMap(({ explanation = [] }) => explanation) };
}

/** A function by itself, so that the choice holds nothing but its wording. */
function worded(wording: Wording, score = 0, features?: Float64Array): Choice {
  return { word: () => wording, score, features };
}

export function place(
  written: string,
  located: readonly LocatedWord[],
  sentence: Range,
  { decoding, needsLinks, convertScript }: WordingSetting,
): Wording {
  let text = written;
  if (convertScript) {
    text = '';
    for (const { start, end } of located.filter(({ word }) => word?.source?.word === LITERAL_TAG))
      text += convertScript(written.slice(text.length, start)) + written.slice(start, end);
    text += convertScript(written.slice(text.length));
  }
  const words = (needsLinks ? located : []).map(({ start, end, word }): PlacedWord => {
    const { source, verbatim = false } = word ?? {};
    // A mark that the writer left out and we restored stands nowhere in the input.
    const isWritten = source && source.start < source.end;
    return {
      start,
      end,
      source: isWritten ? [source.start, source.end] : undefined,
      sentence,
      verbatim,
      isFunctionWord: decoding.target.isFunctionWord(written.slice(start, end).toLowerCase()),
    };
  });
  return { text, words };
}
