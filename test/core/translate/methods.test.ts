import { beforeAll, expect, test } from 'vitest';
import { changesOf, OPTIONAL_METHODS, type MethodChoice } from '../../../src/build/methods.ts';
import { locateDirection, openDirection } from '../../../src/build/publish/model-folder.ts';
import { Feature, FEATURE_NAMES, weightVector } from '../../../src/core/decode/features/features.ts';
import { SYSTEMS } from '../../../src/core/decode/settings.ts';
import { modelWorkshop, starterPairs, type TextPair } from '../../support/models.ts';
import { TOY_PAIRS } from '../../support/toy-corpus.ts';

const { path, write, build } = modelWorkshop();
const sources = starterPairs('dev', 200).map(([chinese]) => chinese);
const train = [write('train.tsv', starterPairs('train/daily-life', 3000))];

beforeAll(async () => {
  await build({ train, model: path('model') });
}, 60_000);

async function rulesUsed(choice: MethodChoice) {
  const { direction, objectFolder } = await locateDirection(path('model'), 'zh', 'en');
  const translator = await openDirection({
    objectFolder,
    direction: { ...direction, search: changesOf(choice).search },
  });
  const translations = await translator.translate(sources, { explain: true });
  return translations.flatMap(({ explanation }) => explanation!.flatMap((unit) => unit.rules));
}

test('only with the forest do rules match runner-up parses', async () => {
  const usesRunnerUp = async (choice: MethodChoice) =>
    (await rulesUsed(choice)).some((rule) => rule.features.runnerUpParse);
  expect(await usesRunnerUp({ with: ['forest'] })).toBe(true);
  expect(await usesRunnerUp({})).toBe(false);
});

test.each([
  ['treelets', 'treelet'],
  ['examples', 'example'],
  ['unknown-words', 'romanisation'],
] as const)('without %s, no %s is used', async (method, origin) => {
  const origins = async (choice: MethodChoice) => (await rulesUsed(choice)).map((rule) => rule.origin);
  expect(await origins({})).toContain(origin);
  expect(await origins({ without: [method] })).not.toContain(origin);
});

async function candidatesOf(model: string) {
  const stored = await locateDirection(path(model), 'zh', 'en');
  const translations = await (
    await openDirection(stored)
  ).translate(sources, { features: true, alternatives: 3 });
  const candidates = translations
    .flatMap((translation) => translation.candidates)
    .filter(({ features }) => features);
  const fired = FEATURE_NAMES.filter((name) =>
    candidates.some(({ features }) => features![Feature[name]] !== 0),
  );
  return { stored, candidates, fired };
}

test("an optional method's features fire only when it is on, and a score is the weighted sum of its features", async () => {
  const methods = Object.entries(OPTIONAL_METHODS).filter(([, change]) => 'features' in change);
  await build({
    train,
    model: path('all'),
    with: methods.map(([name]) => name as keyof typeof OPTIONAL_METHODS),
  });
  const [usual, all] = [await candidatesOf('model'), await candidatesOf('all')];
  const optional = changesOf({}).ignored;
  expect(all.fired).toEqual(expect.arrayContaining(optional));
  expect(usual.fired.filter((name) => optional.includes(name))).toEqual([]);
  expect(usual.fired).toEqual(
    expect.arrayContaining([
      'joinOrder',
      'ruleOrder',
      'linkerOrder',
      'boundaryOrder',
      'ruleBlock',
      'wordChoice',
      'deletionContext',
      'wordClasses',
      'votes',
    ]),
  );
  const weights = weightVector(usual.stored.direction.weights.default);
  const gaps = usual.candidates.map(({ score, features }) =>
    Math.abs(score - features!.reduce((sum, value, i) => sum + value * weights[i], 0)),
  );
  expect(Math.max(...gaps)).toBeLessThan(0.01);
}, 60_000);

test("selection gives one of its systems' translations, and not always the first's", async () => {
  const { direction, objectFolder } = await locateDirection(path('model'), 'zh', 'en');
  const translate = async (search: typeof direction.search) =>
    (
      await (await openDirection({ objectFolder, direction: { ...direction, search } })).translate(single)
    ).map(({ text }) => text);
  const single = sources.filter((source) => !/[。？！]./.test(source)).slice(0, 80);
  const systems = await Promise.all(SYSTEMS.map(translate));
  const selected = await translate({ selection: true });
  selected.forEach((text, line) => expect(systems.map((texts) => texts[line])).toContain(text));
  expect(selected).not.toEqual(systems[0]);
});

test('brackets come through in pairs, in order', async () => {
  const translator = await openDirection(await locateDirection(path('model'), 'zh', 'en'));
  const withAsides = sources
    .slice(0, 60)
    .map((source, line) => source.replace(/^.{3}/, line % 2 ? '$&（也叫茶）' : '$&[我的书]'));
  const translations = await translator.translate(withAsides);
  translations.forEach(({ text }, line) =>
    expect(text.replace(/[^()[\]]/g, '')).toBe(line % 2 ? '()' : '[]'),
  );
});

test('a Latin word in Chinese comes through as written, whatever the corpus made of it', async () => {
  const odd: TextPair[] = [
    ['我喜欢Qux。', 'I like it.'],
    ['Qux', 'it'],
    ['我需要ZORP。', 'I need ZORP.'],
  ];
  await build({ train: [write('latin.tsv', [...TOY_PAIRS, ...odd, ...odd])], model: path('latin') });
  const translator = await openDirection(await locateDirection(path('latin'), 'zh', 'en'));
  const translations = await translator.translate(['他们买Qux。', '他们买Zorp。']);
  expect(translations.map(({ text }) => text.split(' ').at(-1))).toEqual(['Qux.', 'Zorp.']);
});
