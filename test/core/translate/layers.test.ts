import { cpSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { locateDirection } from '../../../src/build/publish/model-folder.ts';
import { Translator } from '../../../src/index.ts';
import { freshReader, modelWorkshop, type TextPair } from '../../support/models.ts';
import { TOY_PAIRS } from '../../support/toy-corpus.ts';

const { path, write, build } = modelWorkshop();
let translator: Translator;

beforeAll(async () => {
  // To this user 啤酒 is milk, and they know a drink that the base does not.
  const beer = TOY_PAIRS.filter(([zh]) => zh.includes('啤酒') && !/需要|约翰/.test(zh));
  const memory: TextPair[] = [
    ['我喜欢咖啡。', 'Coffee is my thing.'],
    ...beer.map(([zh, en]): TextPair => [zh, en.replace('beer', 'milk')]),
    ...beer.map(([zh, en]): TextPair => [zh.replace('啤酒', '果汁'), en.replace('beer', 'juice')]),
  ];
  await build({ train: [write('base.tsv', TOY_PAIRS)], model: path('base') });
  await build({ train: [write('memory.tsv', memory)], model: path('upper') });
  const [base, upper] = await Promise.all(
    ['base', 'upper'].map((name) => locateDirection(path(name), 'zh', 'en')),
  );
  cpSync(upper.objectFolder, base.objectFolder, { recursive: true });
  translator = await Translator.open(base.direction, freshReader(base.objectFolder), [upper.direction]);
});

test.each([
  ["an upper layer's example beats the base's", '我喜欢咖啡。', /^Coffee is my thing\.$/, ['memory.tsv']],
  ["the base's examples are still found", '你需要茶。', /^You need tea\.$/, ['base.tsv']],
  [
    "an upper layer's word beats the base's",
    '约翰需要啤酒。',
    /^John needs? milk\.$/,
    ['base.tsv', 'memory.tsv'],
  ],
  [
    'each layer gives the words that only it has',
    '我们需要果汁。',
    /^We need juice\.$/,
    ['base.tsv', 'memory.tsv'],
  ],
])('%s', async (_, input, output, corpora) => {
  const [{ text, explanation }] = await translator.translate([input], { explain: true });
  expect(text).toMatch(output);
  const used = explanation!.flatMap(({ rules }) => rules.map(({ example }) => example?.corpus));
  expect(new Set(used)).toEqual(new Set(corpora));
});
