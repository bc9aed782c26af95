import { conjugate } from '../english-verbs.ts';
import { type Phrase, toPhrases } from '../phrase.ts';
import type { EdictEntry, EdictSense } from './read.ts';

/** One translation of one way to write a word. */
export interface Meaning extends Phrase {
  word: string;
  labels: readonly string[];
  isCommon: boolean;
  /** Lower for a likelier meaning of the word, and a likelier word for the meaning. */
  cost: number;
  /** Whether Japanese output may use this spelling. Others are only read. */
  isUsualSpelling: boolean;
}

const RARE_WORD_COST = 2.5;
const LATER_SENSE_COST = 1.3;
const LATER_GLOSS_COST = 0.9;
const EXTRA_WORD_COST = 0.25;
/** For a note that narrows a gloss, as in "to smoke (tobacco)". */
const NARROWED_COST = 0.3;
const UNUSUAL_SPELLING_COST = 1.5;
const LABEL_COSTS: ReadonlyMap<string, number> = new Map([
  ...'arch obs obsc rare dated hist poet'.split(' ').map((label) => [label, 5] as const),
  ...'sl m-sl net-sl vulg derog sens X joc chn'.split(' ').map((label) => [label, 2.5] as const),
  ...'hon hum col fam abbr litf form yoji male fem n-suf n-pref'
    .split(' ')
    .map((label) => [label, 0.7] as const),
]);
/** A dialect is labelled like "ksb:". */
const DIALECT_COST = 3;
const MOST_SENSES = 5;
const MOST_GLOSSES = 4;

/** The corpus teaches grammar, of which a dictionary has only descriptions. */
const GRAMMATICAL = /^(?:prt|aux|cop|ctr|unc|pref|suf)/;
const LEXICAL = /^(?:n$|n-t|n-adv|pn|adv|adj|exp|int|conj|v[15kz]|vs)/;
const NOTE = /\s*\((?:[^()]|\([^()]*\))*\)/g;
const HIRAGANA = /^[ぁ-ゖー]+$/;
const KATAKANA_OFFSET = 0x60;
/** Fewer kana than this are mostly part of something else. */
const [SHORTEST_USUAL_KANA, SHORTEST_KANA] = [2, 3];

export function listMeanings(entries: readonly EdictEntry[]): Meaning[] {
  const verbs = verbsByNoun(entries);
  const meanings: Meaning[] = [];
  for (const entry of entries) {
    const { isCommon } = entry;
    entry.senses.slice(0, MOST_SENSES).forEach((sense, position) => {
      const { labels } = sense;
      if (labels.some((label) => GRAMMATICAL.test(label)) && !labels.some((label) => LEXICAL.test(label)))
        return;
      const senseCost =
        (isCommon ? 0 : RARE_WORD_COST) + LATER_SENSE_COST * Math.log1p(position) + costOfLabels(labels);
      const phrases = listPhrases(sense);
      for (const [word, isUsualSpelling] of listSpellings(entry, labels)) {
        for (const { text, isVerb, cost: phraseCost } of phrases) {
          const cost = senseCost + phraseCost + (isUsualSpelling ? 0 : UNUSUAL_SPELLING_COST);
          const meaning = { word, text, isVerb, labels, isCommon, cost, isUsualSpelling };
          // A noun that takes する is glossed as a noun, or else as the verb that it makes with it.
          const verb = labels.includes('vs') && isUsualSpelling && (isVerb ? text : verbs.get(text));
          if (verb)
            meanings.push({
              ...meaning,
              word: `${word}する`,
              text: verb,
              isVerb: true,
              labels: ['vs-i'],
              isCommon: false,
            });
          meanings.push(meaning);
        }
      }
    });
  }
  return meanings;
}

function costOfLabels(labels: readonly string[]): number {
  return Math.max(
    0,
    ...labels.map((label) => LABEL_COSTS.get(label) ?? (/^\w+b:$/.test(label) ? DIALECT_COST : 0)),
  );
}

function listPhrases({ glosses }: EdictSense): (Phrase & { cost: number })[] {
  return glosses.slice(0, MOST_GLOSSES).flatMap((gloss, position) => {
    const bare = gloss.replace(NOTE, '');
    // Objects are dropped as in CC-CEDICT, which has its own words for them.
    const wording = bare.startsWith('to ')
      ? bare.replace(/\bsome(?:one|body)\b/g, 'sb').replace(/\bsomething\b/g, 'sth')
      : bare;
    const cost = LATER_GLOSS_COST * Math.log1p(position) + (bare === gloss ? 0 : NARROWED_COST);
    return toPhrases(wording, /^\p{Lu}[^!?]*$/u.test(wording)).map(({ text, isVerb }) => ({
      text,
      isVerb,
      cost: cost + (text.includes(' ') ? EXTRA_WORD_COST : 0),
    }));
  });
}

/** Each with whether it is the usual one. "uk" marks a sense that is usually written in kana. */
function listSpellings(entry: EdictEntry, labels: readonly string[]): [word: string, isUsual: boolean][] {
  const { headword, reading, isCommon, isIrregular } = entry;
  const prefersKana = reading !== undefined && labels.includes('uk');
  const shortest = isCommon && !reading ? SHORTEST_USUAL_KANA : SHORTEST_KANA;
  const spellings: [string, boolean][] = [[headword, !isIrregular && !prefersKana]];
  if (reading && (prefersKana || isCommon) && !isIrregular) spellings.push([reading, prefersKana]);
  // Animals and plants are as often in katakana: リンゴ.
  if (
    prefersKana &&
    !isIrregular &&
    labels.includes('n') &&
    HIRAGANA.test(reading) &&
    reading.length >= (isCommon ? SHORTEST_USUAL_KANA : SHORTEST_KANA)
  )
    spellings.push([
      reading.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_OFFSET)),
      false,
    ]);
  return spellings.filter(([word]) => !isTooShort(word, shortest));
}

export function isTooShort(word: string, shortest = SHORTEST_USUAL_KANA): boolean {
  return word.length < shortest && HIRAGANA.test(word);
}

/** The dictionary's English verbs, under the nouns that they make: escape, walking, donation, arrival. */
function verbsByNoun(entries: readonly EdictEntry[]): Map<string, string> {
  const verbs = new Set<string>();
  for (const { senses } of entries)
    for (const { glosses } of senses)
      for (const gloss of glosses) verbs.add(/^to ([a-z]{3,})(?: \(|$)/.exec(gloss)?.[1] ?? '');
  verbs.delete('');
  const byNoun = new Map<string, string>();
  for (const verb of verbs) {
    const root = verb.replace(/e$/, '');
    const nouns = [
      `${verb}ment`,
      verb.replace(/y$/, 'ication'),
      verb.replace(/de?$/, 'sion'),
      ...conjugate(verb, '').slice(-1),
    ];
    for (const noun of [...nouns, ...['ion', 'ation', 'al', 'ance', 'ence'].map((suffix) => root + suffix)])
      byNoun.set(noun, verb);
  }
  for (const verb of verbs) byNoun.set(verb, verb);
  return byNoun;
}
