import type { Language, OutputWord } from '../lang/language.ts';
import type { Piece } from './pieces.ts';

/** A glossary term in the input. All of its pieces share one of these. */
export interface RequiredTerm {
  start: number;
  end: number;
  translation: string;
  /** Whether it is mapped to itself, so that not even its case may change. */
  isKept: boolean;
  /** The translation in small letters and without spaces. */
  key: string;
  /** What may follow the translation within its last word. Undefined in an unspaced script, where anything may. */
  endings: readonly string[] | undefined;
}

/** The words that spell a term's translation, and how many letters the first and the last of them have besides. */
export interface Spelling {
  start: number;
  end: number;
  before: number;
  after: number;
}

export function keyOf(text: string): string {
  return text.toLowerCase().replaceAll(' ', '');
}

export function termsOf(pieces: readonly Piece[]): RequiredTerm[] {
  return pieces.flatMap(({ term }, at) => (term && term !== pieces[at - 1]?.term ? term : []));
}

export function termOfWord({ source }: OutputWord): RequiredTerm | undefined {
  return (source as Piece | undefined)?.term;
}

/** The ending that the translation takes in place of a stand-in, or undefined if it cannot take its place. */
export function endingInPlaceOf(
  standIn: string,
  { key, endings }: RequiredTerm,
  { inflection }: Language,
): string | undefined {
  if (endings) return inflection ? inflection.endingLike(standIn, key, endings) : '';
  // It would pass for the translation itself: 用户名 for 用户.
  return key !== '' && standIn.includes(key) ? undefined : '';
}

/** Looks for the term's translation in the words around one that is linked to it. */
export function findSpelling(
  words: readonly OutputWord[],
  linked: number,
  term: RequiredTerm,
): Spelling | undefined {
  const { key, endings } = term;
  if (key === '') return undefined;
  const isFree = (at: number): boolean => at in words && (termOfWord(words[at]) ?? term) === term;
  // `skipped` is how much of the key would come before the linked word.
  for (let start = linked, skipped = 0; isFree(start); start--) {
    const first = keyOf(words[start].text);
    for (let end = start + 1, text = ''; isFree(end - 1) && text.length < first.length + key.length; end++) {
      text += keyOf(words[end - 1].text);
      const at = text.indexOf(key);
      if (at < 0) continue;
      const after = text.slice(at + key.length);
      const isWhole = !endings || (at === 0 && (after === '' || endings.includes(after)));
      if (end > linked && isWhole && at < first.length)
        return { start, end, before: at, after: after.length };
      break;
    }
    if (start < linked && (skipped += first.length) >= key.length) break;
  }
  return undefined;
}
