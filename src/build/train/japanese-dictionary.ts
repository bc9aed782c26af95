import { InputError } from '../../core/errors.ts';
import { characters } from '../../core/lang/ja/characters.ts';
import { LONGEST_LEXICON_WORD, LONGEST_LOANWORD } from '../../core/syntax/segmenter.ts';
import { readLines } from '../corpus/lines.ts';
import { readCedict } from '../dictionary/cedict.ts';
import type { Dictionary } from './recipes.ts';

const [NOUN, VERB, ADJECTIVE, OTHER, COMMON, IN_CHINESE] = [1, 2, 4, 8, 16, 32];
/** A noun that takes する is both a noun and a verb. */
const PARTS_OF_SPEECH: [RegExp, number][] = [
  [/^(?:n|n-t|n-adv|pn|vs|num|adj-no)$/, NOUN],
  [/^v(?:1|5|s$|s-s|z|k)/, VERB],
  [/^adj-(?:i|na|t)/, ADJECTIVE],
  [/^(?:adv|conj|int|adj-pn|prt|aux)/, OTHER],
];
/** By conjugation: what takes the place of the last kana, as the treebank cuts words. */
const STEM_ENDINGS: Readonly<Record<string, string>> = {
  ...{
    v1: ' れ ろ よう',
    v5k: 'き い か け こう ける',
    'v5k-s': 'き っ か け こう ける',
    v5g: 'ぎ い が げ ごう げる',
  },
  ...{
    v5s: 'し さ せ そう せる',
    v5t: 'ち っ た て とう てる',
    v5n: 'に ん な ね のう',
    v5b: 'び ん ば べ ぼう べる',
  },
  ...{
    v5m: 'み ん ま め もう める',
    v5r: 'り っ ら れ ろう れる',
    v5u: 'い っ わ え おう える',
    v5aru: 'い っ ら',
  },
  'adj-i': ' く かっ けれ',
};
/** A rare word has only its commonest stems, to keep the lexicon small. */
const STEMS_OF_RARE_WORD = 2;
const [LONGEST_RARE_WORD, LONGEST_RARE_LOANWORD] = [3, 6];
const ENTRY = /^(\S+) (?:\[(\S+)\] )?\/(.*)$/;
const KATAKANA = /^[ァ-ヺー]+$/;
const KANJI = /^[\u4E00-\u9FFF々]+$/;

/** EDICT's words and their inflected stems, marked where CC-CEDICT has the same characters as a word. */
export async function readJapaneseDictionary(path: string | undefined): Promise<Dictionary> {
  if (!path) throw new InputError('Japanese needs --edict, with the path of EDICT in UTF-8');
  const classes = new Map<string, number>();
  for await (const line of readLines(path)) {
    const [, headword, reading, glosses] = ENTRY.exec(line) ?? [];
    if (!headword || /^\((?:ok|oK|iK|ik|io)\)|^[^/]*\((?:arch|obsc?)\)/.test(glosses)) continue;
    const labels = [...glosses.matchAll(/\(([\w,-]+)\)/g)].flatMap(([, list]) => list.split(','));
    const isCommon = labels.includes('P');
    const kind = PARTS_OF_SPEECH.reduce(
      (bits, [pattern, bit]) => (labels.some((label) => pattern.test(label)) ? bits | bit : bits),
      0,
    );
    if (kind === 0 || (labels.includes('exp') && !isCommon)) continue;
    const endings =
      STEM_ENDINGS[labels.find((label) => Object.hasOwn(STEM_ENDINGS, label)) ?? '']?.split(' ') ?? [];
    const stems = isCommon ? endings : endings.slice(0, STEMS_OF_RARE_WORD);
    const inKana =
      reading &&
      (isCommon ? reading.length > 2 || labels.includes('uk') : labels.includes('uk') && kind !== NOUN);
    for (const word of inKana ? [headword, reading] : [headword]) {
      for (const form of [word, ...stems.map((ending) => word.slice(0, -1) + ending)])
        classes.set(form, (classes.get(form) ?? 0) | kind | (isCommon ? COMMON : 0));
    }
  }
  if (classes.size === 0) throw new InputError(`${path} holds no EDICT entries`);

  const chinese = new Set((await readCedict()).map(({ simplified }) => simplified));
  const kept = [...classes].filter(([word]) => mayBeShortUnit(word, classes));
  return {
    classes: new Map(
      kept.map(([word, kind]) => [
        word,
        KANJI.test(word) && chinese.has(characters.toSimplified(word)) ? kind | IN_CHINESE : kind,
      ]),
    ),
    variants: new Map(),
  };
}

/** The treebank cuts compounds, so long words that are rare would only take up room. */
function mayBeShortUnit(word: string, classes: ReadonlyMap<string, number>): boolean {
  if (!/^[ぁ-ゖァ-ヺー\u4E00-\u9FFF々]+$/.test(word)) return false;
  const isCommon = (classes.get(word)! & COMMON) > 0;
  if (KANJI.test(word))
    return word.length <= 2 || (word.length === 3 && isCommon && !classes.has(word.slice(0, 2)));
  const isLoanword = KATAKANA.test(word);
  if (isCommon) return word.length <= (isLoanword ? LONGEST_LOANWORD : LONGEST_LEXICON_WORD);
  return word.length <= (isLoanword ? LONGEST_RARE_LOANWORD : LONGEST_RARE_WORD);
}
