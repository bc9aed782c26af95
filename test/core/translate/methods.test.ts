import { beforeAll, expect, test } from 'vitest';
import { changesOf, type MethodChoice } from '../../../src/build/methods.ts';
import { locateDirection, openDirection } from '../../../src/build/publish/model-folder.ts';
import { modelWorkshop, starterPairs } from '../../support/models.ts';

const { path, write, build } = modelWorkshop();
const sources = starterPairs('dev', 200).map(([chinese]) => chinese);

beforeAll(async () => {
  await build({ train: [write('train.tsv', starterPairs('train/daily-life', 3000))], model: path('model') });
});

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
