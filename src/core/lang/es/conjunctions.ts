const I_SOUND = /^h?[ií](?![aeoáéó])/i;
const O_SOUND = /^(?:h?[oó]|8|11(?:$|\.\d{3}|\D))/i;
const VARIANTS: Readonly<Record<string, string>> = { y: 'e', Y: 'E', o: 'u', O: 'U' };

/** "Y" and "o" as they are written before the next word: padres e hijos, siete u ocho. Any other word stays. */
export function conjunctionBefore(word: string, next: string): string {
  if (word.length > 1 || !(word in VARIANTS)) return word;
  return (/y/i.test(word) ? I_SOUND : O_SOUND).test(next) ? VARIANTS[word] : word;
}

/** The conjunction that this "e" or "u" stands for, if it is one. */
export function plainConjunction(word: string, next: string): string | undefined {
  if (!/^[eu]$/i.test(word)) return undefined;
  return Object.keys(VARIANTS).find((plain) => conjunctionBefore(plain, next) === word);
}
