// The words after a Chinese name that say what it names. English writes them as part of the name.
import type { NameKind } from './recogniser.ts';

/** `_` stands for the name. */
const table = (text: string): ReadonlyMap<string, string[]> =>
  new Map(text.split(/,\s+/).map((row) => [row.split(' ')[0], row.split(' ').slice(1)]));

export const TITLES =
  table(`先生 Mr. _, 女士 Ms. _, 小姐 Miss _, 太太 Mrs. _, 夫人 Mrs. _, 博士 Dr. _, 医生 Dr. _,
  大夫 Dr. _, 教授 Professor _, 总统 President _, 主席 Chairman _, 总理 Premier _, 首相 Prime Minister _,
  部长 Minister _, 市长 Mayor _, 州长 Governor _, 参议员 Senator _, 法官 Judge _, 将军 General _, 上校 Colonel _,
  船长 Captain _, 警官 Officer _, 经理 Manager _, 主任 Director _, 老师 Teacher _, 爵士 Sir _, 国王 King _,
  女王 Queen _, 王子 Prince _, 公主 Princess _, 神父 Father _, 叔叔 Uncle _, 阿姨 Aunt _`);

export const PLACE_WORDS =
  table(`省 _ Province, 市 _ City, 县 _ County, 郡 _ County, 区 _ District, 镇 _ Town,
  乡 _ Township, 村 _ Village, 河 _ River, 江 _ River, 湖 Lake _, 山 Mount _, 山脉 _ Mountains, 岛 _ Island,
  群岛 _ Islands, 半岛 _ Peninsula, 湾 _ Bay, 海峡 _ Strait, 峡谷 _ Canyon, 瀑布 _ Falls, 沙漠 _ Desert, 路 _ Road,
  街 _ Street, 大街 _ Street, 大道 _ Avenue, 广场 _ Square, 公园 _ Park, 国家公园 _ National Park, 寺 _ Temple,
  大桥 _ Bridge, 机场 _ Airport, 国际机场 _ International Airport, 站 _ Station`);

export const ORGANISATION_WORDS = table(`公司 _ Company, 有限公司 _ Co. Ltd., 集团 _ Group, 银行 _ Bank,
  大学 _ University, 学院 _ College, 中学 _ Middle School, 小学 _ Primary School, 医院 _ Hospital, 酒店 _ Hotel,
  饭店 _ Hotel, 博物馆 _ Museum, 研究所 _ Institute, 基金会 _ Foundation, 航空公司 _ Airlines`);

export const LONGEST_AFFIX = 4;

/** How English writes a name of this kind with the word after it, if it makes one name of them. */
export function findAffix(word: string, kind: NameKind): string[] | undefined {
  const title = kind === 'person' || kind === 'foreign' ? TITLES.get(word) : undefined;
  return title ?? PLACE_WORDS.get(word) ?? ORGANISATION_WORDS.get(word);
}
