import { chinese } from '../lang/zh/index.ts';
import { capitalise } from '../text/capitalise.ts';
import type { NameKind } from './recogniser.ts';

const DOUBLE_SURNAME =
  /^(?:欧阳|司马|上官|诸葛|司徒|东方|皇甫|尉迟|公孙|慕容|令狐|夏侯|长孙|宇文|南宫|端木|西门|轩辕)/;

/** Characters that are not read in their commonest way as a surname, and in the names of places. */
const SURNAME_READINGS: Readonly<Record<string, string>> = {
  ...{ 曾: 'zeng', 单: 'shan', 解: 'xie', 仇: 'qiu', 朴: 'piao', 区: 'ou', 查: 'zha', 盖: 'ge', 乐: 'yue' },
  ...{ 缪: 'miao', 翟: 'zhai', 覃: 'qin', 沈: 'shen', 召: 'shao', 尉迟: 'yuchi', 长孙: 'zhangsun' },
};
const NAME_READINGS: Readonly<Record<string, string>> = {
  ...{ 都: 'du', 长: 'chang', 重: 'chong', 厦: 'xia', 什: 'shi', 朝: 'chao', 莎: 'sha', 勒: 'le' },
};

export function surnameOf(name: string): string {
  return DOUBLE_SURNAME.exec(name)?.[0] ?? Array.from(name)[0];
}

/** A Chinese name by the rules of pinyin orthography: Wang Xiaoming, Ouyang Xiu, Xi'an. */
export function toPinyin(name: string, kind: NameKind): string {
  if (kind !== 'person') return capitalise(spell(name));
  const surname = surnameOf(name);
  const parts = [SURNAME_READINGS[surname] ?? spell(surname), spell(name.slice(surname.length))];
  return parts.filter(Boolean).map(capitalise).join(' ');
}

function spell(characters: string): string {
  return Array.from(characters, (character, i) => {
    const syllable = NAME_READINGS[character] ?? chinese.romanise(character) ?? character;
    return i > 0 && /^[aeo]/.test(syllable) ? `'${syllable}` : syllable;
  }).join('');
}
