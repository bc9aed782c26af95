import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { readAllPairs } from '../../src/build/build.ts';
import { evaluate } from '../../src/build/evaluate/evaluate.ts';
import { packagePath } from '../../src/build/paths.ts';
import { silentProgress } from '../../src/build/progress.ts';
import { locateDirection } from '../../src/build/publish/model-folder.ts';
import { BOTH_DIRECTIONS, ensureStarterModel, STARTER_DEV } from '../../src/build/starter.ts';
import { withThreads } from '../../src/build/threads.ts';
import { translate } from '../../src/index.ts';

const floors = JSON.parse(readFileSync(packagePath('artifacts/starter-floor.json'), 'utf8'));

let model: string;
beforeAll(async () => {
  model = await ensureStarterModel(silentProgress);
}, 900_000);

test.each(BOTH_DIRECTIONS)('$from→$to stays above its BLEU floor on the dev set', async ({ from, to }) => {
  const pairs = await readAllPairs([STARTER_DEV], { from, to, columns: 'zh,en' }, silentProgress);
  const direction = await locateDirection(model, from, to);
  const { scores } = await withThreads((threads) => evaluate(direction, pairs, 'default', threads));
  expect(scores.bleu).toBeGreaterThanOrEqual(floors[`${from}-${to}`]);
});

test('it books a room', async () => {
  expect(await translate('我想订一个房间。', { from: 'zh', to: 'en' })).toMatch(/(book|reserve).* room/);
});

test.each(BOTH_DIRECTIONS)('$from→$to credits its corpus, dictionary and treebanks', async ({ from, to }) => {
  const credits = (await locateDirection(model, from, to)).direction.credits.join();
  for (const source of ['CC0', 'CC-CEDICT', 'UD_English-EWT', 'UD_Chinese-GSDSimp'])
    expect(credits).toContain(source);
});
