// Tells apart the languages that share a script, by a linear model of each word's runs of letters.
import { hashText, mix } from '../hash.ts';
import type { Signs } from './language.ts';

export type ScriptName = 'Han' | 'Latin';

/** One language's weights, a character each, by the hash of a feature. scripts/train-detector.ts writes them. */
export type SpellingTable = string;

/** A weight is its character's distance from `zero`, in steps of so many nats. */
export const WEIGHT_CODE = { zero: 80, reach: 45, nats: 0.08 };

interface Reading {
  /** What counts as a word. An unspaced text is simply cut into short stretches. */
  word: RegExp;
  longestRun: number;
  /** Whether the ends of a word are true ones, and so tell something. */
  hasEnds: boolean;
  /** No word says more against a language, in nats: it may be a name or a loan. */
  mostDoubt: number;
}

const READINGS: Readonly<Record<ScriptName, Reading>> = {
  Latin: {
    word: /[¿¡]|[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]{1,24}(?:'[A-Za-z]{1,2}\b)?/g,
    longestRun: 4,
    hasEnds: true,
    mostDoubt: 7,
  },
  Han: { word: /[々ぁ-ヺー\u3400-\u9FFF]{1,3}/g, longestRun: 2, hasEnds: false, mostDoubt: 7 },
};
/** The first features of a word with ends are of all of it. Two hashes seldom both collide. */
export const WORD_FEATURES = 2;
const SPACE = 0x20;
/** No more is read, since the answer is settled long before. */
const MOST_CHARACTERS = 2000;
/** What a word with a capital counts for, if it is in a sentence of small letters and does not open it. */
const NAME_SHARE = 0.25;
/** In nats. */
const CLEAR_DIFFERENCE = 5;

export const QUOTATION = /("[^"\n]{1,200}"|[“《「«][^“《「«”》」»\n]{1,200}[”》」»])/;
/** What a quotation counts for, beside the words around it. */
export const QUOTED_SHARE = 0.25;

export function wordsIn(text: string, script: ScriptName): string[] {
  return text.normalize('NFKC').replaceAll('’', "'").match(READINGS[script].word) ?? [];
}

/** The hashes of a word in small letters, and of the runs of letters in it. */
export function featuresOf(word: string, script: ScriptName): number[] {
  const { longestRun, hasEnds } = READINGS[script];
  const features: number[] = [];
  for (let seed = 0; hasEnds && seed < WORD_FEATURES; seed++) features.push(hashText(word, seed) >>> 0);
  const margin = Number(hasEnds);
  for (let start = -margin; start < word.length; start++) {
    const end = Math.min(start + longestRun, word.length + margin);
    for (let at = start, hash = 0; at < end; at++) {
      hash = mix(hash, word.charCodeAt(at) || SPACE);
      features.push(hash >>> 0);
    }
  }
  return features;
}

/** For each table, the logarithm of how likely the text's words of this script are, but for a term that all share. */
export function scoreSpelling(text: string, script: ScriptName, tables: readonly SpellingTable[]): number[] {
  const stretches = text.slice(0, MOST_CHARACTERS).split(QUOTATION);
  const [own, quoted] = [0, 1].map((side) =>
    wordsIn(stretches.filter((_, at) => at % 2 === side).join(' '), script),
  );
  const quotedScores = scoreWords(quoted, script, tables);
  if (own.length === 0) return quotedScores;
  return scoreWords(own, script, tables).map((score, at) => score + QUOTED_SHARE * quotedScores[at]);
}

/** How much likelier the text is in one language than in another of the same script, in nats. */
export function leaning(text: string, toward: Signs, from: Signs): number {
  const [one, other] = scoreSpelling(text, toward.script, [toward.spelling, from.spelling]);
  return one - other;
}

/** 1 if two texts are clearly in these two languages of one script, -1 if they are the other way round, else 0. */
export function orderBySpelling(texts: readonly string[], [first, second]: readonly Signs[]): number {
  if (first.script !== second.script) return 0;
  const difference = leaning(texts[0], first, second) - leaning(texts[1], first, second);
  return Math.abs(difference) > CLEAR_DIFFERENCE ? Math.sign(difference) : 0;
}

function scoreWords(
  words: readonly string[],
  script: ScriptName,
  tables: readonly SpellingTable[],
): number[] {
  const totals = tables.map(() => 0);
  const hasSmallWords = words.some((word) => word === word.toLowerCase());
  for (const [at, word] of words.entries()) {
    const lowered = word.toLowerCase();
    const features = featuresOf(lowered, script);
    const scores = tables.map((table) => {
      let sum = 0;
      for (const feature of features) sum += table.charCodeAt(feature % table.length) - WEIGHT_CODE.zero;
      return sum * WEIGHT_CODE.nats;
    });
    const best = Math.max(...scores);
    const share = hasSmallWords && at > 0 && word !== lowered && word !== 'I' ? NAME_SHARE : 1;
    scores.forEach((score, i) => (totals[i] -= share * Math.min(best - score, READINGS[script].mostDoubt)));
  }
  return totals;
}
