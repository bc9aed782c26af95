import type { Analyser } from '../../syntax/analyser.ts';
import { NUMBER_TAG, type Token } from '../../text/token.ts';
import type { Language } from '../language.ts';
import { type Orthography, scanTokens, unspacedTokenIn } from '../scan.ts';
import { unspacedDetokeniser } from '../unspaced-detokeniser.ts';
import { isPunctuation, wordSet } from '../word-list.ts';
import { conventions } from './conventions.ts';
import { entities } from './entities/index.ts';
import { measureWords } from './measure-words.ts';
import { mergeNumbers } from './merge-numbers.ts';
import { readNumber, writeNumber } from './numbers.ts';
import { READINGS } from './readings.ts';
import { signs } from './signs.ts';
import { simplify } from './simplify.ts';

const HAN = /\p{sc=Han}/gu;

const ORTHOGRAPHY: Orthography = {
  tokenIn: unspacedTokenIn,
  replacements: {
    '「': '“',
    '」': '”',
    '『': '‘',
    '』': '’',
    '・': '·',
    '‧': '·',
    '•': '·',
    '⋯': '...',
    '─': '—',
  },
};

const NEGATORS = wordSet(
  '别 未 无 非 勿 莫 甭 别再 并非 并未 尚未 从未 未能 未曾 无法 无需 毫无 请勿 从不 绝不 决不 并不 永不 毫不 从没 并没有',
);
/** 不 and 没 negate whatever the segmenter joins them to, except in these words. */
const NOT_NEGATORS = wordSet(
  '不过 不错 不久 不仅 不但 不管 不论 不断 不然 不如 不少 不同 不幸 不安 不禁 不得不 不好意思 不得了 不锈钢 没收 没错 没准',
);
const NUMBER = /^第?[\d〇零一二两三四五六七八九十百千万亿]+$/;
const NOT_NUMBERS = wordSet('一 万一 千万 一一 万万');

const CURRENCY = /^(?:\p{Sc}|[美欧日韩港澳加]?[元币]|块钱|美[金分]|英?镑|人民币|比索|卢[比布]|法郎)$/u;

const FUNCTION_WORDS = wordSet(
  '的 地 得 之 了 着 过 吗 呢 吧 啊 呀 啦 嘛 哦 把 将 被 所 是 在 就 都 而 个 一个 些 们',
);

export const chinese: Language = {
  code: 'zh',
  signs,
  conventions,
  spaced: false,
  cased: false,
  linker: '的',
  nameSeparator: '·',
  characters: { toSimplified: (word) => word, fromSimplified: (word) => word },
  tokenise,
  entities,
  mergeNumbers,
  readNumber,
  writeNumber,
  detokenise: unspacedDetokeniser(),
  measureWords,
  standardise: async (text) => (await import('./traditional.ts')).toSimplified(text),
  stem: (word) => word,
  isNegator: (word) => NEGATORS.has(word) || (/^[不没]/.test(word) && !NOT_NEGATORS.has(word)),
  isNumber: (word) => word === NUMBER_TAG || (NUMBER.test(word) && !NOT_NUMBERS.has(word)),
  isCurrency: (word) => CURRENCY.test(word),
  isArticle: () => false,
  isFunctionWord: (word) => FUNCTION_WORDS.has(word) || isPunctuation(word),
  romanise,
};

/** Takes each character's commonest reading. */
function romanise(word: string): string | undefined {
  return word.search(HAN) < 0 ? undefined : word.replace(HAN, readingOf);
}

function readingOf(character: string): string {
  const at = READINGS.indexOf(character);
  if (at < 0) return character;
  const line = READINGS.lastIndexOf('\n', at) + 1;
  return READINGS.slice(line, READINGS.indexOf(' ', line));
}

function tokenise(line: string, analyser: Analyser): Token[] {
  const characters = scanTokens(line, ORTHOGRAPHY);
  simplify(characters, analyser);
  return joinCurrencies(analyser.segment(characters));
}

/** The treebank cuts 美元 in two, which would let a rule for 元 say "dollars". */
function joinCurrencies(words: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of words) {
    const last = joined.at(-1);
    const word = last?.end === token.start ? last.word + token.word : '';
    if (last && CURRENCY.test(word))
      joined[joined.length - 1] = { word, text: word, start: last.start, end: token.end };
    else joined.push(token);
  }
  return joined;
}
