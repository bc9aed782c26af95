import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { objectsPath, readManifest } from '../../../src/build/publish/model-folder.ts';
import { namesOf, Staging } from '../../../src/build/publish/staging.ts';
import { scratchFolder } from '../../support/scratch-files.ts';
import { toyDirection } from '../../support/toy-direction.ts';

/** All but the core are the same in every direction. */
async function stage(folder: string, from: string, to: string, coreByte: number) {
  const staging = await Staging.create(folder, from, to);
  const direction = toyDirection(from, to);
  for (const kind of ['analyser', 'languageModel', 'core', 'shards'] as const)
    direction.objects[kind] = await staging.save(kind, [Uint8Array.of(kind === 'core' ? coreByte : 0)]);
  return async () => {
    await staging.publish(direction);
    await staging.discard();
    return direction;
  };
}
const publish = async (...args: Parameters<typeof stage>) => (await stage(...args))();

test('a direction replaces its own earlier build, and only the objects that nothing names go', async () => {
  const folder = scratchFolder({});
  await publish(folder, 'zh', 'en', 1);
  const directions = [await publish(folder, 'en', 'zh', 2), await publish(folder, 'zh', 'en', 3)];
  expect((await readManifest(folder)).directions).toEqual(directions);
  expect(new Set(readdirSync(objectsPath(folder)))).toEqual(namesOf(directions));
});

test('what is staged changes nothing, and the next build clears it away', async () => {
  const folder = scratchFolder({});
  const first = await publish(folder, 'zh', 'en', 1);
  await stage(folder, 'zh', 'en', 2);
  expect((await readManifest(folder)).directions).toEqual([first]);
  expect(new Set(readdirSync(objectsPath(folder)))).toEqual(namesOf([first]));
  await publish(folder, 'zh', 'en', 3);
  expect(readdirSync(folder).sort()).toEqual(['manifest.json', 'objects']);
});

test('two directions that are published at once are both kept', async () => {
  const folder = scratchFolder({});
  const staged = [await stage(folder, 'en', 'zh', 1), await stage(folder, 'zh', 'en', 2)];
  const directions = await Promise.all(staged.map((finish) => finish()));
  expect((await readManifest(folder)).directions).toEqual(directions);
});
