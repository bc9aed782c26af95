// Takes one CC-CEDICT gloss apart: its notes, a reference to another entry, and the phrases that remain.
import type { CedictEntry } from './cedict.ts';
import { type Phrase, toPhrases } from './phrase.ts';

export interface Gloss {
  phrases: Phrase[];
  /** How far the notes put the sense from plain, present-day use. 0 for an unmarked sense. */
  cost: number;
  /** The entry that this one is another spelling or a short form of. */
  referent?: { traditional: string; pinyin?: string };
}

/** A sense that costs this much is used only when its word has no other. */
export const LAST_RESORT = 20;

const NOTE_COSTS: readonly [RegExp, number][] = [
  [
    /\b(?:archaic|arch\.|obsolete|literary|classical|dialect|topolect|Cantonese|Shanghainese|surname)(?![\w ]{12})|\((?:old|ancient|dated)\)/,
    LAST_RESORT,
  ],
  [
    /\b(?:slang|vulgar|derog|offensive|humble|honorific|courteous|euphemism|neologism|onom|in former times)/,
    2.5,
  ],
  [/\b(?:Tw|HK|Singapore|formal|loanword|Buddhism|TCM)\b/, 1.5],
  [/\b(?:bound form|abbr\b)/, 1],
];
/** Any other note narrows the sense a little, as in "to play (the piano)". */
const NARROWED_COST = 0.4;

const NOTE = /\([^()]*\)/g;
const LIFE_DATES = / \((?:c\. ?)?-?\d{2,4}[^()]*\)[^;]*/;
const REFERENCE =
  /^(?:(\w+) )?(?:variant of|form of|abbr\. (?:for|of|to)|short for|same as|see) ([^\s|[,]*\p{Script=Han}[^\s|[,]*)(?:\|[^\s[,]+)?(?: ?\[([^\]]*)\])?[,;: ]*/u;
const FULL_NAME = /^(?:\p{Lu}[\p{L}.-]+ )+(?!Emperor|Empress|Khan)(\p{Lu}\p{Ll}{2,}) \(\d{4}-/u;
const SURNAME = /^(?:[\w-]+ ){0,2}surname (?=[A-Z])/;
const ANY_HAN = /\p{Script=Han}/u;

export function isProperName({ pinyin }: CedictEntry): boolean {
  return /^[A-Z][a-z]/.test(pinyin);
}

export function parseGloss(gloss: string, entry: CedictEntry): Gloss {
  const isName = isProperName(entry);
  // A foreign surname on its own, such as 牛顿, is glossed with the whole name of its best-known bearer.
  const surname = isName && !/ [A-Z·]/.test(entry.pinyin) ? FULL_NAME.exec(gloss)?.[1] : undefined;
  if (surname) return { phrases: [{ text: surname, isVerb: false }], cost: 0 };

  let text = isName ? gloss.replace(LIFE_DATES, '') : gloss;
  let notes = '';
  // Twice, for a note inside a note.
  for (let pass = 0; pass < 2 && text.includes('('); pass++) {
    text = text.replace(NOTE, (note) => {
      notes += note;
      return '';
    });
  }
  let cost = notes === '' ? 0 : (NOTE_COSTS.find(([label]) => label.test(notes))?.[1] ?? NARROWED_COST);
  text = text.trim();
  if (isName && SURNAME.test(text))
    return { phrases: toPhrases(text.replace(SURNAME, ''), true), cost: LAST_RESORT };

  const reference = ANY_HAN.test(text) ? REFERENCE.exec(text) : null;
  if (reference) {
    const [whole, kind, traditional, pinyin] = reference;
    if (kind === 'old' || kind === 'archaic' || kind === 'ancient') cost = LAST_RESORT;
    const phrases = toPhrases(text.slice(whole.length), isName);
    return phrases.length > 0 ? { phrases, cost } : { phrases, cost, referent: { traditional, pinyin } };
  }
  // The literal reading of an idiom is seldom its translation.
  if (text.startsWith('lit. ') || notes.startsWith('(lit.)')) cost += 2;
  return { phrases: text.split(';').flatMap((part) => toPhrases(part, isName)), cost };
}
