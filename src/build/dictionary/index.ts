import { readCedict } from './cedict.ts';
import { Pluraliser } from './english-nouns.ts';
import { listForms } from './forms.ts';
import { deriveNegatedWords } from './negated-words.ts';
import { collectSenses, type Sense } from './senses.ts';
import { countCompounds, Usage } from './usage.ts';

/** Plain untokenised text, cased as it would stand mid-sentence. Chinese is in simplified characters. */
export interface DictionaryEntry {
  source: string;
  target: string;
  /** 0 for the source's best translation. The forms of one target share a rank. */
  rank: number;
  /** Whether the English side is other than the dictionary's base form. */
  inflected: boolean;
}

interface Candidate {
  target: string;
  cost: number;
  inflected: boolean;
}

const MAX_ENGLISH_SENSES = 4;
const MAX_CHINESE_WORDS = 6;

// What makes a Chinese word a worse choice, in nats. Fitted to the word choices of an everyday dev set.
const SENSE_COST_WEIGHT = 0.8;
const INFLECTED_COST = 0.9;
const COUNT_NOUN_COST = -0.3;
const FREQUENCY_WEIGHT = 0.6;
const COMPOUND_WEIGHT = 0.4;
/** For each character more than two. */
const LENGTH_COST = 0.45;

/** CC-CEDICT as translations between zh and en. Other directions have no dictionary. */
export async function loadDictionary(from: string, to: string): Promise<DictionaryEntry[]> {
  if (`${from}-${to}` !== 'zh-en' && `${from}-${to}` !== 'en-zh') return [];
  const entries = await readCedict();
  const usage = await Usage.read(new Set(entries.map((entry) => entry.simplified)));
  const words = collectSenses(entries, usage);
  const pluraliser = new Pluraliser(entries);
  if (from === 'zh') return intoEnglish(words, pluraliser);
  const listed = intoChinese(words, pluraliser, usage);
  return listed.concat(deriveNegatedWords(listed, usage));
}

function intoEnglish(words: Map<string, Sense[]>, pluraliser: Pluraliser): DictionaryEntry[] {
  const entries: DictionaryEntry[] = [];
  for (const [source, senses] of words) {
    // A noun and a verb that are spelled alike share a rank, and their forms are listed once.
    const ranks = new Map<string, number>();
    const targets = new Set<string>();
    for (const sense of senses) {
      const forms = listForms(sense, pluraliser);
      const rank = ranks.get(forms[0]) ?? ranks.size;
      if (rank === MAX_ENGLISH_SENSES) break;
      if (!ranks.has(forms[0]) && targets.has(forms[0])) continue;
      ranks.set(forms[0], rank);
      for (const target of forms) {
        if (!targets.has(target)) entries.push({ source, target, rank, inflected: target !== forms[0] });
        targets.add(target);
      }
    }
  }
  return entries;
}

function intoChinese(words: Map<string, Sense[]>, pluraliser: Pluraliser, usage: Usage): DictionaryEntry[] {
  const compounds = countCompounds(words);
  const candidates = new Map<string, Candidate[]>();
  for (const [target, senses] of words) {
    const wordCost =
      LENGTH_COST * Math.max(0, target.length - 2) -
      FREQUENCY_WEIGHT * Math.log1p(usage.countWord(target)) -
      COMPOUND_WEIGHT * Math.log1p(compounds.get(target) ?? 0);
    for (const sense of senses) {
      const cost = wordCost + SENSE_COST_WEIGHT * sense.cost + (sense.isNoun ? COUNT_NOUN_COST : 0);
      // Anything may be a noun here: a plural that does not exist is simply never looked up.
      listForms({ ...sense, isNoun: true }, pluraliser).forEach((source, i) => {
        const candidate = { target, cost: cost + (i > 0 ? INFLECTED_COST : 0), inflected: i > 0 };
        const rivals = candidates.get(source);
        if (rivals) rivals.push(candidate);
        else candidates.set(source, [candidate]);
      });
    }
  }
  const entries: DictionaryEntry[] = [];
  for (const [source, rivals] of candidates) {
    const chosen: string[] = [];
    for (const { target, inflected } of rivals.sort((a, b) => a.cost - b.cost)) {
      if (chosen.includes(target)) continue;
      entries.push({ source, target, rank: chosen.length, inflected });
      if (chosen.push(target) === MAX_CHINESE_WORDS) break;
    }
  }
  return entries;
}
