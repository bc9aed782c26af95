import { NUMBER_TAG } from '../../text/token.ts';
import type { Language } from '../language.ts';
import { unspacedDetokeniser } from '../unspaced-detokeniser.ts';
import { isPunctuation, wordSet } from '../word-list.ts';
import { characters } from './characters.ts';
import { conventions } from './conventions.ts';
import { isNegator, joinWords } from './endings.ts';
import { entities } from './entities/index.ts';
import { mergeNumbers } from './merge-numbers.ts';
import { readNumber, writeNumber } from './numbers.ts';
import { romanise } from './romanise.ts';
import { signs } from './signs.ts';
import { tokenise } from './tokenise.ts';

// 一 is left out: 一つ and 一人 are as often the article in other languages.
const NUMBER = /^(?!一$|万一$)[\d〇零一二三四五六七八九十百千万億兆]+$|^二人$/;
const CURRENCY = /^(?:\p{Sc}|円|ドル|ユーロ|ポンド|セント|ウォン|人民元|ペソ|ルピー|ルーブル|フラン)$/u;

/** Particles, the copula, endings of tense and politeness, light verbs, honorific prefixes and plain counters. */
const FUNCTION_WORDS = wordSet(`は が を に へ で と の も や か ね よ な わ さ ぞ ぜ ん て って
  だ です ます た ました でした だった である であった ている ています ていた ていました でいる でいます でいた でいました
  てる する し いる い こと もの お ご 御 さん つ 個`);

export const japanese: Language = {
  code: 'ja',
  signs,
  conventions,
  spaced: false,
  cased: false,
  headFinal: true,
  omitsPronouns: true,
  linker: 'の',
  nameSeparator: '・',
  characters,
  tokenise,
  joinWords,
  entities,
  mergeNumbers,
  readNumber,
  writeNumber,
  detokenise: unspacedDetokeniser({ ',': '、', '...': '…', '·': '・', '~': '〜' }, ['「」', '『』']),
  // What follows a kanji in hiragana is the inflection: 書く, 書い and 書か.
  stem: (word) => word.replace(/(?<=[\u4E00-\u9FFF])[ぁ-ゖ]{1,3}$/, ''),
  isNegator,
  isNumber: (word) => word === NUMBER_TAG || NUMBER.test(word),
  isCurrency: (word) => CURRENCY.test(word),
  isArticle: () => false,
  isFunctionWord: (word) => FUNCTION_WORDS.has(word) || isPunctuation(word),
  romanise,
};
