// A glossary goes from the source to the final target, so each term gets a name in the pivot language too. The first
// leg must write that name, and the second must translate it as the glossary says.
import { firstIndex } from './first-index.ts';
import type { Term } from './glossary.ts';
import { translateLeg, type LegInput } from './leg.ts';
import type { TextSetting } from './passage-job.ts';
import type { PlacedWord, Wording } from './passage.ts';
import type { Rounds } from './steps.ts';

const LATIN_WORD = /^\p{sc=Latin}[\p{sc=Latin}\d]*$/u;
/** Marks would end a sentence within the name. */
const NOT_OF_A_NAME = /[^\p{L}\p{M}\p{N}]+/gu;

/**
 * The terms with their names as their translations. A name is what the first leg makes of the term in its sentence,
 * which has the right sense and number, or else of the term alone. The setting asks for links.
 */
export function* nameTerms(sentence: LegInput, setting: TextSetting): Rounds<Term[]> {
  const { text, terms } = sentence;
  const writtenOf = ({ start, end }: Term): string => text.slice(start, end);
  const wordingsOf = function* (inputs: readonly LegInput[]): Rounds<Wording[]> {
    return (yield* translateLeg(inputs, setting)).map(({ choices }) => choices[0].word());
  };
  const toName = terms.filter((term) => term.translation !== writtenOf(term));
  const [whole] = yield* wordingsOf(toName.length > 0 ? [{ ...sentence, terms: [] }] : []);
  const linked = wordsByTerm(whole?.words ?? [], terms);
  const names = new Map(toName.map((term) => [term, nameIn(whole.text, linked.get(term) ?? [])]));
  const unnamed = toName.filter((term) => !names.get(term));
  const alone = yield* wordingsOf(
    unnamed.map((term) => ({ text: writtenOf(term), terms: [], isLabel: true })),
  );
  unnamed.forEach((term, at) => names.set(term, nameIn(alone[at].text, alone[at].words)));
  return terms.map((term) => ({ ...term, translation: names.get(term) || writtenOf(term) }));
}

/** The words that translate each term, or a part of it. */
function wordsByTerm(
  words: readonly PlacedWord[],
  terms: readonly Term[],
): Map<Term | undefined, PlacedWord[]> {
  return Map.groupBy(words, ({ source }) => {
    const term = source && terms.at(firstIndex(terms, ({ end }) => end >= source[1]));
    return term && term.start <= source[0] ? term : undefined;
  });
}

function nameIn(text: string, words: readonly PlacedWord[]): string {
  const own = words.filter((word) => !word.isFunctionWord);
  const spelled = own.map(
    ({ start, end }, at) => (start === own[at - 1]?.end ? '' : ' ') + text.slice(start, end),
  );
  return spelled.join('').toLowerCase().replace(NOT_OF_A_NAME, ' ').trim();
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
  const byTerm = wordsByTerm(words, terms);
  const found = terms.flatMap((term, index) => {
    const { start, end, translation } = term;
    const linked = (byTerm.get(term) ?? []).filter(
      ({ source }) => source![0] === start && source![1] === end,
    );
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
