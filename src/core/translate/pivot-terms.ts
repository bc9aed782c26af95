// A glossary goes from the source to the final target, so each term gets a name in the pivot language too. The first
// leg must write that name, and the second must translate it as the glossary says.
import type { Term } from './glossary.ts';
import { translateLeg, type LegInput } from './leg.ts';
import type { TextSetting } from './passage-job.ts';
import type { PlacedWord, Wording } from './passage.ts';
import type { Rounds } from './steps.ts';

const LATIN_WORD = /^\p{sc=Latin}[\p{sc=Latin}\d]*$/u;
/** Marks would end a sentence within the name. */
const NOT_OF_A_NAME = /[^\p{L}\p{M}\p{N}]+/gu;

/** The terms with their names as their translations. A name is what the first leg makes of the term alone. */
export function* nameTerms({ text, terms }: LegInput, setting: TextSetting): Rounds<Term[]> {
  const writtenOf = ({ start, end }: Term): string => text.slice(start, end);
  const toName = [...new Set(terms.filter((term) => term.translation !== writtenOf(term)).map(writtenOf))];
  const offers = yield* translateLeg(
    toName.map((written) => ({ text: written, terms: [], isLabel: true })),
    setting,
  );
  const names = new Map(toName.map((written, at) => [written, offers[at].choices[0].word().text]));
  return terms.map((term) => {
    const name = names.get(writtenOf(term))?.toLowerCase().replace(NOT_OF_A_NAME, ' ').trim();
    return { ...term, translation: name || writtenOf(term) };
  });
}

/**
 * The second leg's terms, in order. With `keepsBorrowed`, so are the words in Latin letters that the first leg copied:
 * the Word of 我用Word写 is no word to translate.
 */
export function termsInPivot(
  { text, words }: Wording,
  terms: readonly Term[],
  named: readonly Term[],
  keepsBorrowed: boolean,
): Term[] {
  const textOf = ({ start, end }: PlacedWord): string => text.slice(start, end);
  const taken = new Set<PlacedWord>();
  const found = terms.flatMap(({ start, end, translation }, index) => {
    const linked = words.filter(({ source }) => source?.[0] === start && source[1] === end);
    const name = named[index].translation.toLowerCase();
    // An article may be linked to the term too.
    const whole = linked.find((word) => textOf(word).toLowerCase().startsWith(name));
    const own = whole ? [whole] : linked;
    for (const word of own) taken.add(word);
    return own.length > 0 ? { start: own[0].start, end: own.at(-1)!.end, translation } : [];
  });
  for (const word of keepsBorrowed ? words : []) {
    if (word.verbatim && !taken.has(word) && LATIN_WORD.test(textOf(word)))
      found.push({ start: word.start, end: word.end, translation: textOf(word) });
  }
  found.sort((a, b) => a.start - b.start);
  return found.filter((term, at) => at === 0 || term.start >= found[at - 1].end);
}
