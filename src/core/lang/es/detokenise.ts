import { capitalise } from '../../text/capitalise.ts';
import { isOpeningMark } from '../../text/sentences.ts';
import { ENTITY_TAGS, NUMBER_TAG } from '../../text/token.ts';
import { DASH, DIGITS } from '../common-forms.ts';
import type { OutputWord } from '../language.ts';
import { type Spelling, writeSpaced } from '../spaced-text.ts';
import { attachClitics, isClitic, mayHost } from './clitics.ts';
import { conjunctionBefore } from './conjunctions.ts';
import { swapMarks } from './digits.ts';
import { genderOf } from './noun-forms.ts';
import { beforeNoun } from './numbers.ts';
import { withOpeningMarks } from './opening-marks.ts';
import { ARTICLES, isFunctionWord } from './words.ts';

const AMOUNT = new RegExp(`^[-−]?${DIGITS}(?:${DASH}${DIGITS})?$`);
/** After these, 3.5 names something and is no amount. So it does after a name: Python 3.12. */
const BEFORE_LABEL = /^(?:versión|sección|capítulo|apartado|artículo|figura|tabla|punto|paso|v|las?)$/i;
const FEMININE_DETERMINER = /^(?:la|una|esta|esa|nuestra)$/i;

const SPELLING: Spelling = {
  joins: (_previous, word) => /^[?!]+[,;]$/.test(word),
  // "¿Y Inés?" keeps its y.
  spell: (word, next, startsSentence) =>
    startsSentence && /y/i.test(word) ? word : conjunctionBefore(word, next),
};

export function detokenise(output: readonly OutputWord[]): string {
  const opened = withOpeningMarks<OutputWord>(
    output,
    ({ verbatim }) => verbatim,
    (text) => ({ text, verbatim: false }),
  );
  return writeSpaced(
    joinWords(
      opened.map((word, i) => ({
        ...word,
        text: startsSpeech(opened, i) ? capitalise(word.text) : fitNumber(opened, i),
      })),
    ),
    SPELLING,
  );
}

/** Whether the word is the first of a quotation that follows a colon or a quoted question. */
function startsSpeech(words: readonly OutputWord[], at: number): boolean {
  const quote = at - (isOpeningMark(words[at - 1]?.text ?? '') ? 2 : 1);
  if (words[quote]?.text !== '"' || words[at].verbatim) return false;
  return (
    words[quote - 1]?.text === ':' || /^[?!]+"$/.test(`${words[quote - 2]?.text}${words[quote - 1]?.text}`)
  );
}

/** Rules place a number without knowing how it is written, or what it must agree with. */
function fitNumber(words: readonly OutputWord[], at: number): string {
  const { text, verbatim, source } = words[at];
  const [previous, next] = [at - 1, at + 1].map((i) => words[i]?.text ?? '');
  if (/^son$/i.test(text) && /^la (?:una|1\b)/.test(next)) return text === 'son' ? 'es' : 'Es';
  if (source?.word === ENTITY_TAGS.ordinal)
    return FEMININE_DETERMINER.test(previous) ? text.replace('º', 'ª') : text;
  if (source?.word !== NUMBER_TAG) return text;
  if (!verbatim)
    return /^\p{Ll}{3}/u.test(next) && !isFunctionWord(next)
      ? beforeNoun(text, genderOf(next) === 'feminine')
      : text;
  const followsName =
    /\p{Lu}/u.test(previous) && (words[at - 1].verbatim || /\p{L}/u.test(words[at - 2]?.text ?? ''));
  const isLabel = !text.includes(',') && (followsName || BEFORE_LABEL.test(previous));
  return AMOUNT.test(text) && !isLabel ? swapMarks(text) : text;
}

/** Puts contractions and clitics back. */
function joinWords(words: readonly OutputWord[]): OutputWord[] {
  const joined: OutputWord[] = [];
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    const clitics: string[] = [];
    while (takesClitics(word) && isLoose(words[i + 1])) clitics.push(words[++i].text);
    const contraction =
      !word.verbatim && words[i + 1]?.verbatim === false && contract(word.text, words[i + 1].text);
    if (clitics.length > 0) joined.push({ ...word, text: attachClitics(word.text, clitics) });
    // As one word, these do not end the sentence: ¿Vienes?, preguntó.
    else if (/^[?!]+ [,;]$/.test(`${word.text} ${words[i + 1]?.text}`))
      joined.push({ ...word, text: word.text + words[++i].text });
    else if (contraction) joined.push({ ...words[++i], text: contraction });
    else joined.push(isLoose(word) ? { ...word, text: word.text.slice(1) } : word);
  }
  return joined;
}

function isLoose(word: OutputWord | undefined): boolean {
  return word !== undefined && !word.verbatim && isClitic(word.text);
}

function takesClitics({ text, verbatim }: OutputWord): boolean {
  const word = text.toLowerCase();
  return !verbatim && mayHost(word) && !ARTICLES.has(word) && word !== 'que';
}

/** The article of a name keeps its capital and stays apart: de El Salvador. An entity may start with its own. */
function contract(preposition: string, next: string): string | undefined {
  const contracts = /^(?:[Aa]|[Dd]e) el(?: |$)|^(?:A|DE) EL$/.test(`${preposition} ${next}`);
  return contracts ? preposition + next.slice(1) : undefined;
}
