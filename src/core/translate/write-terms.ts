// Spells each term's translation as the glossary has it, in the decoder's words or in a stored translation.
import type { Language, OutputWord } from '../lang/language.ts';
import type { Piece } from '../text/pieces.ts';
import {
  endingInPlaceOf,
  findSpelling,
  termOfWord,
  termsOf,
  type RequiredTerm,
} from '../text/required-terms.ts';
import { LITERAL_TAG } from '../text/token.ts';
import { foldCase } from './locate-words.ts';
import type { Range } from './passage.ts';

/** It is an ordinary word, which takes a capital at the start of a sentence. */
const STARTS_ORDINARY = /^\p{Ll}{2,}(?:[ -]|$)/u;
const LAST_WORD = /(?<![a-zà-öø-ÿ\d])[a-zà-öø-ÿ\d]*$/;
const FIRST_WORD = /^[a-zà-öø-ÿ\d]*/;
const WITHIN_WORD = /^[a-zà-öø-ÿ\d]{2}/;

/** Whatever the decoder did, each term is in the result. One that it did not spell takes the place of its stand-in. */
export function withTerms(
  words: readonly OutputWord[],
  terms: readonly RequiredTerm[],
  target: Language,
): readonly OutputWord[] {
  if (terms.length === 0) return words;
  const linked = Map.groupBy(words.keys(), (at) => termOfWord(words[at]));
  const left: (OutputWord | undefined)[] = [...words];
  /** What goes before each word. */
  const added = Array.from({ length: words.length + 1 }, (): OutputWord[] => []);
  let latest = 0;
  for (const term of terms) {
    const places = linked.get(term) ?? [];
    const measureWordAt = (at: number, standIn: string): OutputWord[] => {
      const noun = words[places.at(-1)!]?.source?.text ?? '';
      const text = target.measureWords?.between(words[at - 1], term.translation, standIn, noun);
      return text ? [{ text, verbatim: false }] : [];
    };
    /** Also fits the word before it: la impresora. */
    const inflected = (at: number, ending: string): OutputWord => {
      const text = target.inflection?.withEnding(term.translation, ending) ?? term.translation;
      const previous = left[at - 1];
      const fitted =
        previous && !previous.verbatim && target.inflection?.fitDeterminer?.(previous.text, text);
      if (fitted) left[at - 1] = { ...previous, text: fitted };
      return wordOf(term, text);
    };
    const spelling = places
      .map((at) => findSpelling(words, at, term))
      .find((found) => found && !left.slice(found.start, found.end).includes(undefined));
    if (spelling) {
      const { start, end } = spelling;
      const last = words[end - 1].text;
      const [before, after] = [
        words[start].text.slice(0, spelling.before),
        last.slice(last.length - spelling.after),
      ];
      const rest = (text: string): OutputWord[] => (text ? [{ ...words[start], text }] : []);
      left.fill(undefined, (latest = start), end);
      if (target.spaced)
        added[start].push(
          inflected(start, after.toLowerCase() || countedEnding(words, start, end, term, target)),
        );
      else
        added[start].push(
          ...(before ? rest(before) : measureWordAt(start, '')),
          wordOf(term, term.translation),
          ...rest(after),
        );
      continue;
    }
    const replaced = places.filter((at) => !target.isFunctionWord(words[at].text.toLowerCase()));
    if (replaced.length > 1 && target.measureWords?.has(words[replaced[0]].text)) replaced.shift();
    for (const at of replaced) left[at] = undefined;
    latest = replaced[0] ?? places[0] ?? latest;
    const standIn = words[replaced[0]]?.text ?? '';
    const ending =
      endingInPlaceOf(standIn, term, target) || countedEnding(words, latest, latest + 1, term, target);
    added[latest].push(...measureWordAt(latest, standIn), inflected(latest, ending));
  }
  return added.flatMap((before, at) => (left[at] ? [...before, left[at]] : before));
}

/** The model may never have seen the plural, so a term that ends a counted noun phrase gets it here: three hosts. */
function countedEnding(
  words: readonly OutputWord[],
  start: number,
  end: number,
  term: RequiredTerm,
  target: Language,
): string {
  const [count, next] = [words[start - 1], words.at(end)];
  // A count has a measure word after it in the source, unlike the number in a name or a step.
  const isCounted =
    count && target.inflection?.moreThanOne.test(count.text) && count.source?.end !== term.start;
  const endsPhrase = !next || target.isFunctionWord(next.text.toLowerCase());
  return (isCounted && endsPhrase && term.endings?.find((ending) => ending.endsWith('s'))) || '';
}

function wordOf({ start, end, isKept }: RequiredTerm, text: string): OutputWord {
  const source = { word: LITERAL_TAG, text, start, end };
  return { text, verbatim: isKept || !STARTS_ORDINARY.test(text), source };
}

/** A stored translation with the glossary's own capitals, or undefined if it lacks one of the terms. */
export function storedWithTerms(
  stored: string,
  pieces: readonly Piece[],
  target: Language,
  convertScript?: (text: string) => string,
): string | undefined {
  const terms = termsOf(pieces);
  if (terms.length === 0) return stored;
  // A stored text is converted as a whole, and a term must keep its script.
  if (convertScript && terms.some(({ translation }) => convertScript(translation) !== translation))
    return undefined;
  let text = stored;
  const folded = foldCase(stored);
  const isTaken = new Uint8Array(stored.length);
  for (const term of terms.toSorted((a, b) => b.translation.length - a.translation.length)) {
    const { translation, isKept } = term;
    const place = findFree(folded, term, target, isTaken);
    if (!place) return undefined;
    const [start, end] = place;
    isTaken.fill(1, start, end);
    const startsSentence = /(?:^|[.?!] )["“(«]?[¿¡]?$/.test(stored.slice(Math.max(0, start - 4), start));
    const from = Number(startsSentence && !isKept && STARTS_ORDINARY.test(translation));
    text = text.slice(0, start + from) + translation.slice(from, end - start) + text.slice(end);
  }
  return text;
}

/** Where the translation stands. A person wrote the text, so its last letter may have changed: libraries, saving. */
function findFree(
  folded: string,
  { translation, isKept }: RequiredTerm,
  { inflection }: Language,
  isTaken: Uint8Array,
): Range | undefined {
  const wanted = foldCase(translation);
  const lastWord = wanted.slice(wanted.search(LAST_WORD));
  const mayInflect = !isKept && lastWord.length > 2 && translation.endsWith(lastWord);
  const stem = mayInflect ? wanted.slice(0, -1) : wanted;
  for (let at = stem ? folded.indexOf(stem) : -1; at >= 0; at = folded.indexOf(stem, at + 1)) {
    if (WITHIN_WORD.test((folded[at - 1] ?? ' ') + wanted[0])) continue;
    const rest = folded.slice(at + wanted.length - lastWord.length, at + wanted.length + 5);
    const word = lastWord && FIRST_WORD.exec(rest)![0];
    const bases = [word];
    if (mayInflect && inflection)
      bases.push(...inflection.singularsOf(word), ...(inflection.infinitivesOf?.(word) ?? []));
    const end = at + (folded.startsWith(wanted, at) ? wanted : stem).length;
    if (bases.includes(lastWord) && !isTaken.subarray(at, end).includes(1)) return [at, end];
  }
  return undefined;
}
