import type { Pluraliser } from './english-nouns.ts';
import { conjugate } from './english-verbs.ts';
import type { DictionaryEntry } from './index.ts';
import type { Sense } from './senses.ts';

const PERSONS = [
  ['your', 'yourself'],
  ['my', 'myself'],
  ['his', 'himself'],
  ['her', 'herself'],
  ['our', 'ourselves'],
  ['their', 'themselves'],
];
/** Every person in every tense would crowd out a word's other senses. */
const PERSONS_WHEN_INFLECTED = PERSONS.slice(1, 3);

const ANY_PERSON = /\bone(?:'s|self)\b/;
const LEADING_ADVERB =
  /^(?:(?!(?:app|re|rep|supp|comp|multip|imp|ral|bul|tal|dal|sul)ly )[a-z]{3,}ly|just|never|always|also|still|further) /;

/** The ways in which a sense can stand in a sentence, without repeats. The first is its base form. */
export function listForms(sense: Sense, pluraliser: Pluraliser): string[] {
  const { text } = sense;
  let forms = [text];
  if (sense.isVerb) {
    forms = [...new Set([text, ...inflectVerbPhrase(text)])];
    // Chinese has no copula here, and the English one often comes from another word: "be fond of".
    if (/^be (?!an? |the )/.test(text)) forms.unshift(text.slice('be '.length));
  } else {
    const plural = pluraliser.pluralise(text, sense.isNoun);
    if (plural) forms.push(plural);
  }
  return ANY_PERSON.test(text) ? forms.flatMap((form, i) => inEachPerson(form, i > 0)) : forms;
}

/** Word lists mark an English verb with "to". */
export function withVerbForms(entry: DictionaryEntry, from: string, to: string): DictionaryEntry[] {
  const side = from === 'en' ? 'source' : 'target';
  const [, verb, rest] = /^to (?!an? |the )([a-z]+)((?: .*)?)$/.exec(entry[side]) ?? [];
  if (!verb || ![from, to].includes('en')) return [entry];
  const forms = new Set([verb, ...conjugate(verb, rest)]);
  return Array.from(forms, (form) => ({ ...entry, [side]: form + rest, inflected: form !== verb }));
}

/** Puts persons in place of "one's" and "oneself". */
export function inEachPerson(form: string, isInflected: boolean): string[] {
  if (!ANY_PERSON.test(form)) return [form];
  return (isInflected ? PERSONS_WHEN_INFLECTED : PERSONS).map(([possessive, reflexive]) =>
    form.replace(/\bone's\b/g, possessive).replace(/\boneself\b/g, reflexive),
  );
}

export function inflectVerbPhrase(text: string): string[] {
  const adverb = LEADING_ADVERB.exec(text)?.[0] ?? '';
  const [verb, conjunction, second] = text.slice(adverb.length).split(' ');
  const rest = text.slice(adverb.length + verb.length);
  if (verb === 'not') return [];
  const forms = conjugate(verb, rest);
  if (second === undefined || (conjunction !== 'and' && conjunction !== 'or')) {
    return forms.map((form) => adverb + form + rest);
  }
  const secondForms = conjugate(second, '');
  const tail = rest.slice(` ${conjunction} ${second}`.length);
  if (secondForms.length !== forms.length) return [];
  return forms.map((form, i) => `${adverb}${form} ${conjunction} ${secondForms[i]}${tail}`);
}
