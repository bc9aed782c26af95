import { Converter } from 'opencc-js/t2cn';
import { LONGEST_LEXICON_WORD } from '../../core/syntax/segmenter.ts';
import type { Variant } from '../../core/syntax/variants.ts';
import { readCedict } from '../dictionary/cedict.ts';
import type { Dictionary } from './recipes.ts';

const LISTED = 1;
const PROPER_NAME = 2;
const NOUN = 8;
/** What English glosses give away about a word: a verb, a noun, an adjective, an adverb or idiom. */
const GLOSS_HINTS = [
  /^to /,
  /^[a-z ]+(?:tion|sion|ment|ness|ity|ism|ist|ance|ence|ogy|er|or|ure|ship)$/,
  /^[a-z-]+(?:ful|ous|ive|able|ible|al|ic|ent|ant|less|ed|[^lt]y)$/,
  /^[a-z]+ly$|idiom/,
];
/** Taiwan's own forms, which OpenCC's character table leaves alone. */
const TAIWAN_FORMS: Record<string, string> = { 著: '着', 妳: '你', 牠: '它', 瞭: '了', 藉: '借' };
const [FIRST_HAN, LAST_HAN] = [0x3400, 0x9fff];

/** CC-CEDICT's Simplified headwords, and OpenCC's Traditional characters. */
export async function readChineseDictionary(): Promise<Dictionary> {
  const classes = new Map<string, number>();
  const inSimplifiedWords = new Set<string>();
  for (const { simplified, pinyin, glosses, hasClassifier } of await readCedict()) {
    if (simplified.length > LONGEST_LEXICON_WORD || !/^\p{sc=Han}+$/u.test(simplified)) continue;
    if (
      glosses.every((gloss) => /variant of/.test(gloss)) &&
      Object.keys(TAIWAN_FORMS).some((form) => simplified.includes(form))
    )
      continue;
    const senses = glosses.flatMap((gloss) => gloss.split('; '));
    const hints = GLOSS_HINTS.reduce(
      (bits, hint, i) => (senses.some((sense) => hint.test(sense)) ? bits | (4 << i) : bits),
      hasClassifier ? LISTED | NOUN : LISTED,
    );
    classes.set(simplified, (classes.get(simplified) ?? 0) | (/^[A-Z]/.test(pinyin) ? PROPER_NAME : hints));
    if (simplified.length > 1) for (const character of simplified) inSimplifiedWords.add(character);
  }
  const convert = Converter({ from: 'hk', to: 'cn' });
  const variants = new Map<string, Variant>();
  for (let code = FIRST_HAN; code <= LAST_HAN; code++) {
    const character = String.fromCharCode(code);
    const standard = TAIWAN_FORMS[character] ?? convert(character);
    if (standard !== character && standard.length === 1) {
      variants.set(character, { standard, ambiguous: inSimplifiedWords.has(character) });
    }
  }
  return { classes, variants };
}
