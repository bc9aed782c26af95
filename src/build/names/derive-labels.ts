// No corpus here has its names labelled, so labels are derived: from a treebank's proper nouns, and from the
// capitalised words of a sentence's translation.
import { ORGANISATION_WORDS, TITLES } from '../../core/names/affixes.ts';
import { toPinyin } from '../../core/names/pinyin.ts';
import type { NameKind, NameSpan } from '../../core/names/recogniser.ts';
import { TAGS } from '../../core/syntax/parse.ts';
import { isUnspaced } from '../../core/text/pieces.ts';
import type { TreebankSentence } from '../train/conllu.ts';
import type { NameLexicon } from './name-lexicon.ts';

/** Spans are in UTF-16 units, in order. */
export interface LabelledText {
  text: string;
  names: NameSpan[];
}

const PROPER_NOUN = TAGS.indexOf('PROPN');
const LONGEST_NAME = 8;
const NOT_NAMES = /^(?:i(?:'\w+)?|mrs?|ms|dr|ok|tv)$/;

export function labelTreebankSentence({ words }: TreebankSentence, lexicon: NameLexicon): LabelledText {
  const text = words.map(({ form }) => form).join('');
  const isName = (i: number): boolean => words[i]?.tag === PROPER_NOUN && isUnspaced(words[i].form);
  const names: NameSpan[] = [];
  for (let i = 0, start = 0, end = 0; i < words.length; i++, start = end) {
    const { form } = words[i];
    end += form.length;
    if (!isName(i)) continue;
    const isSurname = lexicon.surnames.has(form);
    // The treebank makes two words of a Chinese name.
    if (
      isSurname &&
      isName(i + 1) &&
      words[i + 1].form.length <= 2 &&
      lexicon.kindOf(words[i + 1].form) !== 'place'
    )
      names.push({ start, end: (end += words[++i].form.length), kind: 'person' });
    else if (isSurname && TITLES.has(words[i + 1]?.form)) names.push({ start, end, kind: 'person' });
    else if (form.length > 1) names.push({ start, end, kind: kindInText(text, start, end, lexicon) });
  }
  return { text, names };
}

/** Undefined unless each capitalised word of the English is accounted for. */
export function labelByTranslation(
  text: string,
  english: string,
  lexicon: NameLexicon,
): LabelledText | undefined {
  if (!/^\W*\p{Lu}/u.test(english)) return undefined;
  const capitalised = Array.from(english.matchAll(/(?<!\p{L})\p{Lu}[\p{L}]*/gu));
  const words = ` ${capitalised.map(([word]) => word.toLowerCase()).join(' ')} `;
  const unexplained = new Set(
    capitalised
      .filter(({ index }) => !/(?:^|[.?!:]\s)\W*$/.test(english.slice(Math.max(0, index - 4), index)))
      .map(([word]) => word.toLowerCase())
      .filter((word) => !NOT_NAMES.test(word) && !text.toLowerCase().includes(word)),
  );
  const explains = (translation: string): boolean => {
    if (!words.includes(` ${translation.toLowerCase()} `)) return false;
    for (const word of translation.toLowerCase().split(' ')) unexplained.delete(word);
    return true;
  };
  const names: NameSpan[] = [];
  for (let start = 0; start < text.length; start++) {
    for (let end = Math.min(text.length, start + LONGEST_NAME); end > start + 1; end--) {
      const word = text.slice(start, end);
      const mayBeNative = word.length <= 3 && unexplained.size > 0 && isUnspaced(word);
      if (mayBeNative && lexicon.surnames.has(word[0]) && explains(toPinyin(word, 'person')))
        names.push({ start, end, kind: 'person' });
      else if (lexicon.translations.get(word)?.some(explains)) {
        // Days, languages and festivals have capitals too.
        if (lexicon.kindOf(word)) names.push({ start, end, kind: kindInText(text, start, end, lexicon) });
      } else if (mayBeNative && explains(toPinyin(word, 'place')))
        names.push({ start, end, kind: kindInText(text, start, end, lexicon) });
      else continue;
      start = end - 1;
      break;
    }
  }
  return unexplained.size === 0 ? { text, names } : undefined;
}

function kindInText(text: string, start: number, end: number, lexicon: NameLexicon): NameKind {
  const kind = lexicon.kindOf(text.slice(start, end));
  if (kind === 'foreign' || text[start - 1] === '·' || text[end] === '·') return 'foreign';
  return kind ?? (isBefore(ORGANISATION_WORDS, text, end) ? 'organisation' : 'place');
}

export function isBefore(affixes: ReadonlyMap<string, unknown>, text: string, at: number): boolean {
  return [1, 2, 3, 4].some((length) => affixes.has(text.slice(at, at + length)));
}
