import { beforeAll, expect, test } from 'vitest';
import { locateDirection, openDirection } from '../../../src/build/publish/model-folder.ts';
import { loadDirection } from '../../../src/core/translate/setting.ts';
import { readSourceLine } from '../../../src/core/translate/source-line.ts';
import { freshReader, modelWorkshop, starterPairs } from '../../support/models.ts';

const { path, write, build } = modelWorkshop();
const PAIRS = [
  ...starterPairs('train/chat', 700),
  ['你今天有空吗', 'Free today'],
  ['你今天有空吗？', 'Are you free today?'],
] as const;

beforeAll(async () => {
  await build({
    train: [write('pairs.tsv', PAIRS)],
    model: path('model'),
    without: ['dictionary', 'subtree-alignment'],
    with: ['max-match'],
  });
}, 120_000);

const locate = () => locateDirection(path('model'), 'zh', 'en');

test('a line gets its marks, a fragment none, and both are cut as the build cut the corpus', async () => {
  const { direction, objectFolder } = await locate();
  const setting = await (await loadDirection(direction, freshReader(objectFolder), []))({});
  const read = (isFragment: boolean) => readSourceLine('你在咖啡馆吗', setting, isFragment);
  expect(read(false).at(-1)).toMatchObject({ word: '?', start: 6, end: 6 });
  expect(read(true).at(-1)).toMatchObject({ word: '吗' });
  expect(read(true).filter(({ continues }) => !continues)).toHaveLength(['你', '在', '咖啡馆', '吗'].length);
});

test('the line as it was typed is matched before the restored one', async () => {
  const translator = await openDirection(await locate());
  const [typed, restored] = await translator.translate(['你今天有空吗', '你应该早点告诉他吗']);
  expect(typed.text).toBe('Free today');
  expect(restored.text).toMatch(/\?$/);
});
