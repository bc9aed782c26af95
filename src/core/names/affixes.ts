// The words after a Chinese name that say what it names. Other languages write them as part of the name.
import type { NameKind } from './recogniser.ts';

type Affixes = ReadonlyMap<string, string[]>;

/** `_` stands for the name. */
const table = (text: string): Affixes =>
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

/** By the language that they are translated into. */
const AFFIXES: Partial<Record<string, Record<'titles' | 'places' | 'organisations', Affixes>>> = {
  en: { titles: TITLES, places: PLACE_WORDS, organisations: ORGANISATION_WORDS },
  es: {
    titles: table(`先生 señor _, 女士 señora _, 小姐 señorita _, 太太 señora _, 夫人 señora _, 博士 doctor _,
      医生 doctor _, 大夫 doctor _, 教授 profesor _, 总统 presidente _, 主席 presidente _, 总理 primer ministro _,
      首相 primer ministro _, 部长 ministro _, 市长 alcalde _, 州长 gobernador _, 参议员 senador _, 法官 juez _,
      将军 general _, 上校 coronel _, 船长 capitán _, 警官 agente _, 经理 gerente _, 主任 director _,
      老师 profesor _, 爵士 sir _, 国王 rey _, 女王 reina _, 王子 príncipe _, 公主 princesa _, 神父 padre _,
      叔叔 tío _, 阿姨 tía _`),
    places: table(`省 provincia de _, 市 ciudad de _, 县 condado de _, 郡 condado de _, 区 distrito de _,
      镇 pueblo de _, 乡 municipio de _, 村 aldea de _, 河 río _, 江 río _, 湖 lago _, 山 monte _, 山脉 montes _,
      岛 isla de _, 群岛 islas _, 半岛 península de _, 湾 bahía de _, 海峡 estrecho de _, 峡谷 cañón de _,
      瀑布 cataratas de _, 沙漠 desierto de _, 路 calle _, 街 calle _, 大街 calle _, 大道 avenida _, 广场 plaza _,
      公园 parque _, 国家公园 parque nacional _, 寺 templo _, 大桥 puente de _, 机场 aeropuerto de _,
      国际机场 aeropuerto internacional de _, 站 estación de _`),
    organisations: table(`公司 empresa _, 有限公司 _ S.L., 集团 Grupo _, 银行 Banco _, 大学 Universidad de _,
      学院 Instituto _, 中学 escuela secundaria _, 小学 escuela primaria _, 医院 Hospital _, 酒店 Hotel _,
      饭店 Hotel _, 博物馆 Museo _, 研究所 Instituto _, 基金会 Fundación _, 航空公司 aerolínea _`),
  },
};

/** How a language writes a name of this kind with the word after it, if it makes one name of them. */
export function findAffix(word: string, kind: NameKind, language: string): string[] | undefined {
  const affixes = AFFIXES[language];
  const title = kind === 'person' || kind === 'foreign' ? affixes?.titles.get(word) : undefined;
  return title ?? affixes?.places.get(word) ?? affixes?.organisations.get(word);
}
