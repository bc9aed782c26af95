import type { Language } from '../lang/language.ts';
import { capitalise } from '../text/capitalise.ts';

const HAN_WORD = /^\p{sc=Han}+$/u;

/** A word of Chinese characters in another language's forms of them, if both languages use them: 图书 is 図書. */
export function shareCharacters(word: string, from: Language, to: Language): string | undefined {
  if (!from.characters || !to.characters || !HAN_WORD.test(word)) return undefined;
  return to.characters.fromSimplified(from.characters.toSimplified(word));
}

/** A word that has no translation, as the target's readers can read it. Undefined if that is as it stands. */
export function spellOut(word: string, from: Language, to: Language): string | undefined {
  const spelled = shareCharacters(word, from, to) ?? from.romanise(word);
  return spelled && capitalise(spelled);
}
