// Kanji and Simplified characters meet in the old forms that both came from: 図, 圖, 图.
import TO_OLD_FORMS from 'opencc-js/dict/JPShinjitaiCharacters';
import FROM_OLD_FORMS from 'opencc-js/dict/JPShinjitaiCharactersRev';
import PHRASES_TO_OLD_FORMS from 'opencc-js/dict/JPShinjitaiPhrases';
import FROM_SIMPLIFIED from 'opencc-js/dict/STCharacters';
import PHRASES_FROM_SIMPLIFIED from 'opencc-js/dict/STPhrases';
import TO_SIMPLIFIED from 'opencc-js/dict/TSCharacters';
import type { CharacterForms } from '../language.ts';
import { convert } from '../zh/traditional.ts';

/** Takes pairs of characters, and replaces each first by its second. */
function corrector(pairs: string): (word: string) => string {
  const forms = new Map(pairs.split(/\s+/).map((pair) => [pair[0], pair[1]]));
  return (word) => word.replace(/./gu, (character) => forms.get(character) ?? character);
}

// OpenCC's tables stop at some variants that neither language writes today.
const inChinese =
  corrector(`値值 衞卫 餠饼 氷冰 呑吞 姫姬 姉姐 竝并 呪咒 粧妆 隣邻 郞郎 舎舍 兎兔 硏研 戸户 篭笼 緖绪 襃褒
  嚢囊 蝿蝇 擧举 窓窗 甁瓶 鑛矿 砲炮 槪概 鬭斗 壷壶 汚污 痺痹 呉吴 鄕乡 倂并 疎疏 飜翻 頬颊 繋系 澁涩 萠萌 敍叙 舗铺 働动 菓果
  廻回 脇胁 搾榨`);
const inJapanese = corrector(
  '攜携 豬猪 佔占 僱雇 剝剥 巌岩 曬晒 廚厨 樸朴 兇凶 悽凄 塡填 拋抛 屢屡 灑洒 沪濾 釐厘 皰疱 窗窓 沉沈 吞呑 囊嚢 閒閑',
);

export const characters: CharacterForms = {
  toSimplified: (word) =>
    inChinese(
      convert(convert(word.replace(/(.)々/g, '$1$1'), TO_OLD_FORMS, PHRASES_TO_OLD_FORMS), TO_SIMPLIFIED),
    ),
  fromSimplified: (word) =>
    inJapanese(convert(convert(word, FROM_SIMPLIFIED, PHRASES_FROM_SIMPLIFIED), FROM_OLD_FORMS)),
};
