import type { CedictEntry } from './cedict.ts';
import { isProperName, LAST_RESORT, parseGloss } from './gloss.ts';
import type { Phrase } from './phrase.ts';
import { Readings } from './readings.ts';
import type { Usage } from './usage.ts';

export interface Sense extends Phrase {
  /** Lower for a likelier meaning of the headword. */
  cost: number;
  /** Known to be a noun. Others may be nouns too. */
  isNoun: boolean;
}

const LATER_GLOSS_COST = 1;
const LATER_SYNONYM_COST = 0.7;
const EXTRA_WORD_COST = 0.25;
const NAME_COST = 1.5;
const INHERITED_COST = 1;
const ATTESTED_WEIGHT = 1;
const MAX_REFERENCE_DEPTH = 2;

/** 北京 is glossed "Beijing municipality", though only 北京市 says so. */
const DIVISION =
  /(?<=^\p{Lu}\S+(?: \p{Lu}\S+)?) (?:[Mm]unicipality|[Pp]rovince|[Cc]ounty|[Dd]istrict|[Pp]refecture|city|town|township)$/u;
const NAMES_ITS_DIVISION = /..[省市县区州府镇乡]$/;

/** The senses of each simplified headword over all its readings, best first. */
export function collectSenses(entries: readonly CedictEntry[], usage: Usage): Map<string, Sense[]> {
  const readings = new Readings(entries);
  const byTraditional = Map.groupBy(entries, (entry) => entry.traditional);

  function readSenses(entry: CedictEntry, depth: number): Sense[] {
    const isName = isProperName(entry);
    const senses: Sense[] = [];
    entry.glosses.forEach((text, position) => {
      const { phrases, cost: noteCost, referent } = parseGloss(text, entry);
      const cost = noteCost + LATER_GLOSS_COST * Math.log1p(position) + (isName ? NAME_COST : 0);
      phrases.forEach(({ text, isVerb }, synonym) => {
        const wordingCost =
          LATER_SYNONYM_COST * Math.log1p(synonym) + (text.includes(' ') ? EXTRA_WORD_COST : 0);
        const isNoun = entry.hasClassifier && !isVerb && position === 0;
        senses.push({ text, isVerb, isNoun, cost: cost + wordingCost });
      });
      if (!referent || depth === MAX_REFERENCE_DEPTH) return;
      const candidates = byTraditional.get(referent.traditional) ?? [];
      const referred = candidates.find(({ pinyin }) => pinyin === referent.pinyin) ?? candidates.at(-1);
      for (const sense of referred ? readSenses(referred, depth + 1) : []) {
        senses.push({ ...sense, cost: cost + sense.cost + INHERITED_COST });
      }
    });
    return senses;
  }

  const words = new Map<string, Sense[]>();
  for (const entry of entries) {
    // Headwords such as "110" and "%" would translate digits and signs wherever they stood.
    if (!/\p{Script=Han}/u.test(entry.simplified)) continue;
    const senses = readSenses(entry, 0).filter(({ text }) => !usage.rulesOut(entry.simplified, text));
    if (senses.length === 0) continue;
    const readingCost = readings.cost(entry);
    for (const sense of senses) {
      if (isProperName(entry) && !NAMES_ITS_DIVISION.test(entry.simplified))
        sense.text = sense.text.replace(DIVISION, '');
      sense.cost +=
        readingCost - ATTESTED_WEIGHT * Math.log1p(usage.countSense(entry.simplified, sense.text));
    }
    words.set(entry.simplified, words.get(entry.simplified)?.concat(senses) ?? senses);
  }
  for (const [word, senses] of words) if (senses.length > 1) words.set(word, keepBest(senses));
  return words;
}

function keepBest(senses: Sense[]): Sense[] {
  senses.sort((a, b) => a.cost - b.cost);
  const limit = senses[0].cost + LAST_RESORT / 2;
  return senses.filter(
    ({ text, isVerb, cost }, i) =>
      cost < limit && senses.findIndex((other) => other.text === text && other.isVerb === isVerb) === i,
  );
}
