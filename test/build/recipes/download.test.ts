import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { download } from '../../../src/build/recipes/download.ts';
import { serveFiles } from '../../support/file-server.ts';
import { scratchFolder } from '../../support/scratch-files.ts';

const OLD = Buffer.from(Array.from({ length: 1000 }, (_, i) => i % 251));
const NEW = Buffer.from(OLD.toReversed());

async function setUp() {
  const publisher = await serveFiles({ '/file': OLD });
  const path = join(scratchFolder({}), 'file');
  const fractions: number[] = [];
  const get = async (name = '/file') => {
    await download(publisher.origin + name, path, (fraction) => fractions.push(fraction));
    return readFileSync(path);
  };
  return { publisher, path, fractions, get };
}

test('a whole download reports its progress and is not asked for again', async () => {
  const { publisher, fractions, get } = await setUp();
  expect([await get(), await get()]).toEqual([OLD, OLD]);
  expect(fractions.at(-1)).toBe(1);
  expect(publisher.ranges).toEqual([undefined]);
});

test('an interrupted transfer is resumed, in the same run and in the next', async () => {
  const { publisher, get } = await setUp();
  publisher.interruptions = 3;
  await expect(get()).rejects.toThrow(/could not download .*run again to resume/);
  expect(await get()).toEqual(OLD);
  expect(publisher.ranges.at(-1)).toMatch(/^bytes=[123]00-$/);
});

test.each([
  ['sends the rest', {}, OLD],
  ['does not do ranges', { honoursRange: false }, OLD],
  ['has changed the file', {}, NEW],
  ['has changed the file and ignores If-Range', { honoursIfRange: false }, NEW],
])('a truncated file is made whole by a server that %s', async (_, habits, content) => {
  const { publisher, path, get } = await setUp();
  await get();
  truncateSync(path, 400);
  Object.assign(publisher, habits).files['/file'] = content;
  expect(await get()).toEqual(content);
  expect(publisher.ranges[1]).toBe('bytes=400-');
});

test('an error page is not kept', async () => {
  const { get } = await setUp();
  await expect(get('/moved')).rejects.toThrow(/moved: the server answered 404/);
});
