import { beforeAll, expect, test } from 'vitest';
import { findManifest, objectsPath } from '../../../src/build/publish/model-folder.ts';
import { Translator } from '../../../src/core/translate/translator.ts';
import { freshReader, modelWorkshop, starterPairs } from '../../support/models.ts';

const { path, write, build } = modelWorkshop();
const train = [
  write('train.tsv', [
    ...starterPairs('dev', 300),
    ['张伟来了。', 'David came.'],
    ['我见了张伟。', 'I met David.'],
    ['张伟很高。', 'David is tall.'],
    ['它是绿色的。', 'It is green.'],
  ]),
];
const LIST =
  'English,Chinese\nKnudsen,克努森\nCaroline,卡罗琳\nconvolutional network,卷积神经网络\ncog,齿轮\n';
const model = path('model');
const dictionary = [write('list.csv', LIST)];

async function explain(text: string, from = 'zh') {
  const direction = (await findManifest(model))!.directions.find((candidate) => candidate.from === from)!;
  const translator = await Translator.open(direction, freshReader(objectsPath(model)));
  return (await translator.translate([text], { explain: true }))[0];
}
const translate = async (text: string, from = 'zh') => (await explain(text, from)).text;

beforeAll(async () => {
  await build({ train, model, dictionary });
  await build({ train, model, dictionary, from: 'en', to: 'zh' });
}, 60_000);

test.each([
  ['王小明是我的朋友。', 'Wang Xiaoming'],
  ['高建国很忙。', 'Gao Jianguo'],
  ['我住在河北省。', 'Hebei Province'],
  ['我认识马先生。', 'Mr. Ma'],
  ['我认识卡罗琳·克努森。', 'Caroline Knudsen'],
  ['张伟是我的朋友。', 'David'],
  ['我喜欢卷积神经网络。', 'convolutional network'],
  ['我喜欢 Red Hot Chili Peppers 的歌。', 'Red Hot Chili Peppers'],
])('%s has %s', async (text, name) => {
  expect(await translate(text)).toContain(name);
});

test('a name followed by its own spelling is written once', async () => {
  const translation = await translate('我认识德拉克洛瓦（Delacroix）。');
  expect(translation).toContain('Delacroix');
  expect(translation).not.toMatch(/\(|Delake/);
});

test.each([
  ['I know Caroline Knudsen.', '卡罗琳·克努森'],
  ['I know Thistlewood.', 'Thistlewood'],
  ['I know Mr. Green.', 'Green'],
])('%s has %s', async (text, name) => {
  expect(await translate(text, 'en')).toContain(name);
});

test('a changed word list is aligned again and used', async () => {
  const stages: string[] = [];
  const progress = {
    say() {},
    stage: <T>(name: string, work: (advance: () => void) => Promise<T>) => (
      stages.push(name),
      work(() => {})
    ),
  };
  write('list.csv', LIST.replace('cog', 'sprocket'));
  await build({ train, model, dictionary }, progress);
  expect(stages).toContain('Aligning words');
  expect(stages).not.toContain('Reading');
  expect(await translate('我喜欢齿轮。')).toContain('sprocket');
});

test('the tag that the language model sees for a rare name is scored, and never written', async () => {
  await build({ train, model, dictionary, with: ['name-tags'] });
  const { text, explanation } = await explain('王小明是我的朋友。');
  expect(text).toContain('Wang Xiaoming');
  expect(explanation![0].rules.some((rule) => rule.features.taggedName)).toBe(true);
});
