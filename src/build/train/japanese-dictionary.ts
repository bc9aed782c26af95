import { InputError } from '../../core/errors.ts';
import { characters } from '../../core/lang/ja/characters.ts';
import { LONGEST_LEXICON_WORD, LONGEST_LOANWORD } from '../../core/syntax/segmenter.ts';
import { SkipReport } from '../corpus/skip-report.ts';
import { readCedict } from '../dictionary/cedict.ts';
import { type EdictEntry, readEdict } from '../dictionary/edict/read.ts';
import { listStems, listUnglossedForms } from '../dictionary/edict/stems.ts';
import type { Dictionary } from './recipes.ts';

const [NOUN, VERB, ADJECTIVE, OTHER, COMMON, IN_CHINESE] = [1, 2, 4, 8, 16, 32];
/** A noun that takes する is both a noun and a verb. */
const PARTS_OF_SPEECH: [RegExp, number][] = [
  [/^(?:n|n-t|n-adv|pn|vs|num|adj-no)$/, NOUN],
  [/^v(?:1|5|s$|s-s|z|k)/, VERB],
  [/^adj-(?:i|na|t)/, ADJECTIVE],
  [/^(?:adv|conj|int|adj-pn|prt|aux)/, OTHER],
];
/** A rare word has only its commonest stems, to keep the lexicon small. */
const FORMS_OF_RARE_WORD = 3;
const [LONGEST_RARE_WORD, LONGEST_RARE_LOANWORD] = [3, 6];
const OUTDATED = /^(?:arch|obsc?)$/;
const KATAKANA = /^[ァ-ヺー]+$/;
const KANJI = /^[\u4E00-\u9FFF々]+$/;

/** EDICT's words and their inflected stems, marked where CC-CEDICT has the same characters as a word. */
export async function readJapaneseDictionary(path: string | undefined): Promise<Dictionary> {
  if (!path) throw new InputError('Japanese needs --edict, with the path of the EDICT dictionary');
  const entries = await readEdict(path, undefined, new SkipReport());
  if (!entries) throw new InputError(`${path} is not an EDICT file`);
  const classes = new Map<string, number>();
  for (const entry of entries) {
    const labels = entry.senses.flatMap((sense) => sense.labels);
    const kind = PARTS_OF_SPEECH.reduce(
      (bits, [pattern, bit]) => (labels.some((label) => pattern.test(label)) ? bits | bit : bits),
      0,
    );
    if (kind === 0) continue;
    for (const form of listForms(entry, labels, kind))
      classes.set(form, (classes.get(form) ?? 0) | kind | (entry.isCommon ? COMMON : 0));
  }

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

/** The entry's spellings that today's text may have, each with its stems. */
function listForms(entry: EdictEntry, labels: readonly string[], kind: number): string[] {
  const { headword, reading, isCommon, isIrregular, senses } = entry;
  if (isIrregular || senses[0].labels.some((label) => OUTDATED.test(label))) return [];
  if (labels.includes('exp') && !isCommon) return [];
  const isUsuallyKana = labels.includes('uk');
  const inKana = reading && (isCommon ? reading.length > 2 || isUsuallyKana : isUsuallyKana && kind !== NOUN);
  return (inKana ? [headword, reading] : [headword]).flatMap((word) => {
    const stems = listStems(word, labels, isCommon).map(({ text }) => text);
    const forms = [...new Set([...stems, ...listUnglossedForms(word, labels)])];
    return isCommon ? forms : forms.slice(0, FORMS_OF_RARE_WORD);
  });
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
