import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { cutIntoCharacters, recogniserBytes } from '../../../src/build/names/stored-recogniser.ts';
import { toPinyin } from '../../../src/core/names/pinyin.ts';
import { NameRecogniser } from '../../../src/core/names/recogniser.ts';

const recogniser = new NameRecogniser(recogniserBytes('zh'), 'the recogniser');

test.each([
  ['昨天刘建华给我打了电话。', ['刘建华 person']],
  ['请把这封信交给赵先生。', ['赵 person']],
  ['她出生在河北省的一个小村子。', ['河北 place']],
  ['玛格丽特·德拉克洛瓦写了这本书。', ['玛格丽特 foreign', '德拉克洛瓦 foreign']],
  ['他在华瑞集团工作。', ['华瑞 organisation']],
  ['这匹马跑得很快，白色的那匹更高。', []],
  ['', []],
])('%s', (text, expected) => {
  const pieces = cutIntoCharacters(text);
  const names = recogniser.recognise(pieces, loadAnalyser('zh'));
  expect(
    names.map(({ start, end, kind }) => `${text.slice(pieces[start].start, pieces[end - 1].end)} ${kind}`),
  ).toEqual(expected);
});

test.each([
  ['王小明', 'person', 'Wang Xiaoming'],
  ['欧阳修', 'person', 'Ouyang Xiu'],
  ['曾国安', 'person', "Zeng Guo'an"],
  ['单', 'person', 'Shan'],
  ['成都', 'place', 'Chengdu'],
] as const)('%s, a %s, is %s', (name, kind, expected) => {
  expect(toPinyin(name, kind)).toBe(expected);
});
