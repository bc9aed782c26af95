// Regular English inflection, which is all that a glossary's bare entries allow.

/** Words that only look like a plural of the word inside them. */
const NO_PLURAL = /^(?:news|goods|means|does|hers|ours|yours|theirs|thanks|always|sometimes|lens|series)$/i;
const SIBILANT = /(?:[sxz]|[cs]h)$/;
/** One short vowel and one consonant, which would double before an ending: "hated" is not from "hat". */
const SHORT_SYLLABLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/i;

/**
 * Which of `endings` gives `word` the number or tense of `model`: none if it needs none, and undefined if it cannot
 * be done. A model in -ing is as often a noun, so it says nothing.
 */
export function endingLike(model: string, word: string, endings: readonly string[]): string | undefined {
  if (model.endsWith('ing')) return undefined;
  const isPlural = /^[a-z]{2,}[^sui']s$/i.test(model) && !NO_PLURAL.test(model);
  if (!isPlural && !/^[a-z]{2,}[^e]ed$/i.test(model)) return '';
  const letter = isPlural ? 's' : 'd';
  return endings.find((ending) => ending.endsWith(letter)) ?? (word.endsWith(letter) ? '' : undefined);
}

/**
 * The endings that a word in small letters can take with no change to its own spelling, so none for the plural of
 * "library". A word that the corpus has takes only those that it has there.
 */
export function endingsOf(word: string, isKnown: (word: string) => boolean): string[] {
  if (!/^[a-z]{3,}$/.test(word)) return [];
  const plural = /(?:[^aeiou]y|[^su]s|man)$/.test(word) ? [] : [SIBILANT.test(word) ? 'es' : 's'];
  const last = SHORT_SYLLABLE.test(word) ? word.at(-1)! : '';
  const participles = word.endsWith('e') ? ['d'] : [`${last}ed`, `${last}ing`];
  const known = [...plural, ...participles].filter((ending) => isKnown(word + ending));
  return isKnown(word) ? known : [...new Set([...plural, ...known])];
}

/** The regular plurals that this may have. They need not exist. */
export function pluralsOf(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  if (SIBILANT.test(word)) return [`${word}es`];
  return (word.endsWith('o') ? [`${word}es`, `${word}s`] : [`${word}s`]).filter(
    (form) => !NO_PLURAL.test(form),
  );
}

/** The words that this may be the plural of. They need not exist. */
export function singularsOf(word: string): string[] {
  if (!/[^s]s$/i.test(word) || NO_PLURAL.test(word)) return [];
  const singulars = [word.slice(0, -1)];
  if (/(?:[sxzo]|[cs]h)es$/i.test(word)) singulars.push(word.slice(0, -2));
  if (/ies$/i.test(word)) singulars.push(word.slice(0, -3) + (word.endsWith('S') ? 'Y' : 'y'));
  return singulars.filter(({ length }) => length > 2);
}

/** The verbs that this may be a form of, in -ed or -ing. They need not exist. */
export function infinitivesOf(word: string): string[] {
  const stem = /^([a-z]{3,30})(?:ed|ing)$/i.exec(word)?.[1];
  if (!stem) return [];
  const verbs = SHORT_SYLLABLE.test(stem) ? [`${stem}e`] : [`${stem}e`, stem];
  if (/(.)\1$/.test(stem)) verbs.push(stem.slice(0, -1));
  if (/ied$/.test(word)) verbs.push(`${stem.slice(0, -1)}y`);
  return verbs;
}
