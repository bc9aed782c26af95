import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { cachedStage, fingerprint } from '../../src/build/stage-cache.ts';
import { scratchFile, scratchFolder } from '../support/scratch-files.ts';

const result = { words: ['一'], ids: Int32Array.of(1, 2) };
const stage = () => vi.fn<() => Promise<typeof result>>(() => Promise.resolve(result));

test("a fingerprint follows the settings and a file's name and content, but not its folder", async () => {
  const print = (settings: object, name: string, content: string) =>
    fingerprint(settings, [scratchFile(name, content)]);
  const usual = await print({}, 'a.tsv', 'one');
  expect(await print({}, 'a.tsv', 'one')).toBe(usual);
  expect(
    await Promise.all([
      print({ stages: 2 }, 'a.tsv', 'one'),
      print({}, 'b.tsv', 'one'),
      print({}, 'a.tsv', 'two'),
    ]),
  ).not.toContain(usual);
});

test('a stage runs again only for other inputs, and keeps one result a name', async () => {
  const folder = join(scratchFolder({}), 'cache');
  const compute = stage();
  await cachedStage(folder, 'other', 'a', stage());
  await cachedStage(folder, 'corpus', 'a', compute);
  expect(await cachedStage(folder, 'corpus', 'a', compute)).toEqual(result);
  expect(compute).toHaveBeenCalledTimes(1);
  await cachedStage(folder, 'corpus', 'b', compute);
  expect(compute).toHaveBeenCalledTimes(2);
  expect(readdirSync(folder)).toHaveLength(2);
});

test('a stage that fails keeps the earlier result', async () => {
  const folder = scratchFolder({});
  const fail = () => Promise.reject(new Error('failed'));
  await cachedStage(folder, 'corpus', 'a', stage());
  await expect(cachedStage(folder, 'corpus', 'b', fail)).rejects.toThrow('failed');
  expect(await cachedStage(folder, 'corpus', 'a', fail)).toEqual(result);
});

test('a truncated result is computed again', async () => {
  const folder = scratchFolder({});
  await cachedStage(folder, 'corpus', 'a', stage());
  truncateSync(join(folder, readdirSync(folder)[0]), 10);
  expect(await cachedStage(folder, 'corpus', 'a', stage())).toEqual(result);
});
