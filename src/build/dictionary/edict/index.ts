import { InputError } from '../../../core/errors.ts';
import { Pluraliser } from '../english-nouns.ts';
import { inEachPerson, inflectVerbPhrase } from '../forms.ts';
import type { DictionaryEntry } from '../index.ts';
import { isTooShort, listMeanings, type Meaning } from './meanings.ts';
import type { EdictEntry } from './read.ts';
import { listStems, wordingFor } from './stems.ts';

const MOST_TRANSLATIONS = { ofCommonWord: 4, ofRareWord: 2, ofEnglish: 4 };
/** A translation that costs this much more than the word's best is left out. */
const WIDEST_COST_GAP = 4;
const INFLECTED_COST = 0.9;
/** For each character of a Japanese word, so that the plainer of two wins. */
const LENGTH_COST = 0.05;
/** A loanword is often glossed with the very word that it borrows, though it means much less: ラン, "run". */
const LOANWORD_COST = 1;
const LOANWORD = /^\p{sc=Katakana}/u;
const BE_FORMS = ['be', 'is', 'was', 'been', 'being'];

export function checkEdictDirection(file: string, from: string, to: string): void {
  if ([from, to].sort().join() !== 'en,ja')
    throw new InputError(`${file} is EDICT, a dictionary of ja and en, not of ${from} and ${to}`);
}

/** EDICT as translations from ja or from en. */
export function translateByEdict(entries: readonly EdictEntry[], from: string): DictionaryEntry[] {
  const pluraliser = new Pluraliser(entries.flatMap(({ senses }) => senses));
  const meanings = listMeanings(entries);
  return from === 'ja' ? intoEnglish(meanings, pluraliser) : intoJapanese(meanings, pluraliser);
}

function intoEnglish(meanings: readonly Meaning[], pluraliser: Pluraliser): DictionaryEntry[] {
  const entries: DictionaryEntry[] = [];
  for (const rivals of Map.groupBy(meanings, ({ word }) => word).values()) {
    const most = MOST_TRANSLATIONS[rivals.some(({ isCommon }) => isCommon) ? 'ofCommonWord' : 'ofRareWord'];
    chooseBest(rivals, ({ text }) => text, most).forEach((meaning, rank) => {
      const forms = listEnglishForms(meaning, pluraliser, false);
      const stems = listStems(meaning.word, meaning.labels, meaning.isCommon);
      for (const [source, alike] of Map.groupBy(stems, ({ text }) => text)) {
        if (isTooShort(source)) continue;
        const places =
          stems.length > 1 ? alike.flatMap(({ englishForms }) => englishForms) : [...forms.keys()];
        for (const target of new Set(places.flatMap((place) => forms[place] ?? [])))
          entries.push({ source, target, rank, inflected: !forms[0].includes(target) });
      }
    });
  }
  return entries;
}

function intoJapanese(meanings: readonly Meaning[], pluraliser: Pluraliser): DictionaryEntry[] {
  const candidates = meanings.flatMap((meaning) =>
    meaning.isUsualSpelling
      ? listEnglishForms(meaning, pluraliser, true).flatMap((sources, place) => {
          const cost =
            meaning.cost +
            LENGTH_COST * meaning.word.length +
            (LOANWORD.test(meaning.word) ? LOANWORD_COST : 0) +
            (place > 0 ? INFLECTED_COST : 0);
          return sources.map((source) => ({ source, place, meaning, cost }));
        })
      : [],
  );
  const entries: DictionaryEntry[] = [];
  for (const [source, rivals] of Map.groupBy(candidates, (candidate) => candidate.source)) {
    chooseBest(rivals, ({ meaning }) => meaning.word, MOST_TRANSLATIONS.ofEnglish).forEach(
      ({ meaning }, rank) => {
        // "walked" is a past tense and a participle.
        const places = rivals.filter((rival) => rival.meaning === meaning).map(({ place }) => place);
        const stems = listStems(meaning.word, meaning.labels, false);
        const targets = stems.flatMap((stem) =>
          stems.length === 1 ? stem.text : places.flatMap((place) => wordingFor(stem, place) ?? []),
        );
        for (const target of new Set(targets))
          entries.push({ source, target, rank, inflected: places[0] > 0 });
      },
    );
  }
  return entries;
}

function chooseBest<T extends { cost: number }>(rivals: T[], keyOf: (rival: T) => string, most: number): T[] {
  const best = new Map<string, T>();
  for (const rival of rivals.sort((a, b) => a.cost - b.cost)) {
    if (best.size === most || rival.cost > rivals[0].cost + WIDEST_COST_GAP) break;
    if (!best.has(keyOf(rival))) best.set(keyOf(rival), rival);
  }
  return [...best.values()];
}

/** The wordings of each form: a noun's singular and plural, or a verb's base and then as `conjugate` has them. */
function listEnglishForms(
  { text, isVerb, labels }: Meaning,
  pluraliser: Pluraliser,
  guessesPlural: boolean,
): string[][] {
  if (!isVerb) {
    const plural = labels.includes('n') && pluraliser.pluralise(text, guessesPlural);
    return (plural ? [text, plural] : [text]).map((form, place) => inEachPerson(form, place > 0));
  }
  const state = /^be (.*)/.exec(text)?.[1];
  const forms = state ? BE_FORMS.map((be) => `${be} ${state}`) : [text, ...inflectVerbPhrase(text)];
  const wordings = forms.map((form, place) => inEachPerson(form, place > 0));
  // The English copula often comes from an ending: 疲れ|ている, "am tired".
  if (state) wordings[0].unshift(...inEachPerson(state, false));
  return wordings;
}
