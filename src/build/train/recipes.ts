import type { FixedPairs } from '../../core/syntax/segmenter.ts';
import type { Variant } from '../../core/syntax/variants.ts';
import { readChineseDictionary } from './chinese-dictionary.ts';

export interface Dictionary {
  /** For each word, a number from 1 to 63 that words of a kind share. */
  classes: ReadonlyMap<string, number>;
  variants: ReadonlyMap<string, Variant>;
}

/** What a language's analyser is trained on. */
export interface Recipe {
  /** Names of CoNLL-U files, without `.conllu.gz`. */
  treebanks: readonly string[];
  fixedPairs?: FixedPairs;
  readDictionary?: () => Promise<Dictionary>;
}

// Common in conversation, and either rare in the treebanks or written both ways there.
const CHINESE_WHOLE = `你好 您好 每天 英语 汉语 日语 法语 德语 中文 英文 下雨 下雪 周一 周二 周三 周四 周五 周六 周日 下次
  找到 看到 听到 见到 收到 遇到 看见 总是 只是 是否 为了 变得 单身 再也 难以 不用`;
const CHINESE_APART = `不是 不会 不能 不要 不想 不吃 不多 就是 都是 还有 正在 这个 那个 每个 下个 本书 几点 八点 九点 祝您 好了
  很大 很好 很难 很快 很高 很久 很忙 很棒 太好 太棒 真好 挺好 挺多 吃完 做完`;

export const RECIPES: Readonly<Record<string, Recipe>> = {
  en: { treebanks: ['en_ewt-train'] },
  zh: {
    treebanks: ['zh_gsdsimp-train', 'zh_hk-train', 'zh_cfl-train'],

    fixedPairs: Object.fromEntries([
      ...CHINESE_WHOLE.split(/\s+/).map((pair) => [pair, true] as const),
      ...CHINESE_APART.split(/\s+/).map((pair) => [pair, false] as const),
    ]),
    readDictionary: readChineseDictionary,
  },
};
