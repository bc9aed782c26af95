// Where a Spanish word is stressed, and whether its spelling must show it.

const PLAIN = 'aeiouAEIOU';
const ACUTE = 'áéíóúÁÉÍÓÚ';
/** The vowels of one syllable. */
const NUCLEUS = /[iuü]{0,2}[aeoáéó](?:[iu](?![aeo]))?|[iuü]?[íú]|[iuü]+/gi;
/** An accent that parts two vowels is written wherever the stress falls: oír, envía. */
const STRESS_ACCENT = /[áéó]|(?<![aeo]h?)[íú](?!h?[aeo])/gi;

export function withoutAccents(word: string): string {
  return word.replace(/[áéíóú]/gi, (vowel) => PLAIN[ACUTE.indexOf(vowel)]);
}

export function withoutStressAccent(word: string): string {
  return word.replace(STRESS_ACCENT, withoutAccents);
}

export function withAccentAt(word: string, at: number): string {
  return word.slice(0, at) + (ACUTE[PLAIN.indexOf(word[at])] ?? word[at]) + word.slice(at + 1);
}

/** Adds syllables that end in a vowel or s, and leaves the stress where it was: da and melo give dámelo. */
export function withEnding(word: string, ending: string): string {
  const at = stressedVowel(word);
  if (at === undefined) return word + ending;
  const whole = withoutStressAccent(word) + ending;
  const syllablesAfter = Array.from(whole.matchAll(NUCLEUS)).filter(({ index }) => index > at).length;
  return syllablesAfter > 1 ? withAccentAt(whole, at) : whole;
}

function stressedVowel(word: string): number | undefined {
  const marked = word.search(/[áéíóú]/i);
  if (marked >= 0) return marked;
  const nuclei = Array.from(word.matchAll(NUCLEUS));
  const stressed = nuclei.at(nuclei.length > 1 && /[aeiouns]$/i.test(word) ? -2 : -1);
  return stressed && stressed.index + stressed[0].search(/[aeo]|.$/i);
}
