import { BY_SA, type Recipe, treebankCredit } from '../recipe.ts';

// Common in conversation, and either rare in the treebanks or written both ways there.
const WHOLE = `你好 您好 每天 英语 汉语 日语 法语 德语 中文 英文 下雨 下雪 周一 周二 周三 周四 周五 周六 周日 下次
  找到 看到 听到 见到 收到 遇到 看见 总是 只是 是否 为了 变得 单身 再也 难以 不用`;
const APART = `不是 不会 不能 不要 不想 不吃 不多 就是 都是 还有 正在 这个 那个 每个 下个 本书 几点 八点 九点 祝您 好了
  很大 很好 很难 很快 很高 很久 很忙 很棒 太好 太棒 真好 挺好 挺多 吃完 做完`;

export const recipe: Recipe = {
  treebanks: ['zh_gsdsimp-train', 'zh_hk-train', 'zh_cfl-train'],
  fixedPairs: Object.fromEntries([
    ...WHOLE.split(/\s+/).map((pair) => [pair, true] as const),
    ...APART.split(/\s+/).map((pair) => [pair, false] as const),
  ]),
  dictionary: 'CC-CEDICT',
  credits: [
    treebankCredit('UD_Chinese-GSDSimp', 'Google, Qi and Yasuoka'),
    treebankCredit('UD_Chinese-HK', 'Gerdes, Lee, Leung and Wong'),
    treebankCredit('UD_Chinese-CFL', 'Lee, Leung and Li'),
    // The segmenter's lexicon comes from it, so it is owed even by a model without dictionary rules.
    `CC-CEDICT, published by MDBG (https://cc-cedict.org), adapted: ${BY_SA}`,
    'Name recogniser also trained on Tatoeba (https://tatoeba.org): CC BY 2.0 FR; MLQE-PE and Wikidata: CC0 1.0',
    "OpenCC's character tables, by Carbo Kuo and contributors (https://github.com/BYVoid/OpenCC): Apache-2.0",
  ],
};
