// Words that look alike often translate each other: 図書館 and 图书馆, "hospital" and "hospitales".
import type { Language } from '../../core/lang/language.ts';

/** What a pair of stems starts with if all their parts agree. A dictionary's pair starts with 1. */
const FULL_PRIOR = 1;
const HAN = /\p{sc=Han}/gu;
/** Shorter words agree by chance: "son", "red", "pan". */
const COGNATE_START = /^[a-z]{4}/;

/** The prior count of any two stems, by their numbers. Undefined for languages that share no script. */
export function measureLikeness(
  languages: readonly Language[],
  stems: readonly (readonly string[])[],
): ((first: number, second: number) => number) | undefined {
  const partsOf = languages.every(({ characters }) => characters)
    ? listCharacters
    : languages.every(({ cased }) => cased) && listStart;
  if (!partsOf) return undefined;
  const [firsts, seconds] = stems.map((side, index) => side.map((stem) => partsOf(stem, languages[index])));
  return (first, second) => {
    const [a, b] = [firsts[first], seconds[second]];
    let shared = 0;
    for (const part of a) shared += Number(b.includes(part));
    return shared && FULL_PRIOR * (shared / Math.max(a.length, b.length));
  };
}

function listCharacters(stem: string, { characters }: Language): string[] {
  return [...new Set(characters!.toSimplified(stem).match(HAN))];
}

/** Without accents, and with the spellings of Greek and Latin made one: "photo" and "foto", "special" and "especial". */
function listStart(stem: string): string[] {
  const plain = stem
    .normalize('NFD')
    .replace(/\p{M}|^e(?=s[cpt])|(?<=[ct])h/gu, '')
    .replaceAll('ph', 'f')
    .replaceAll('y', 'i')
    .replace(/(.)\1/g, '$1');
  return COGNATE_START.exec(plain) ?? [];
}
