import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KeyFile } from '../../src/build/keys/key-file.ts';
import { createKey, listKeys, revokeKey } from '../../src/build/keys/keys.ts';
import { scratchFile, scratchFolder } from '../support/scratch-files.ts';

test('keys made at once are all kept, and a label that two share revokes neither', async () => {
  const store = new KeyFile(join(scratchFolder({}), 'keys.json'));
  const [first, second] = await Promise.all([createKey(store, 'app'), createKey(store, 'app')]);
  await expect(revokeKey(store, 'app')).rejects.toThrow('2 keys have that label');
  await expect(revokeKey(store, '')).rejects.toThrow('no live key');
  const revoked = await revokeKey(store, `${first.key}\n`);
  expect(await revokeKey(store, first.id)).toEqual(revoked);
  expect((await revokeKey(store, 'app')).id).toBe(second.id);
  expect((await listKeys(store)).map((key) => key.revoked)).toEqual([expect.any(String), expect.any(String)]);
});

test('a file of keys can be saved again by an editor', async () => {
  const path = join(scratchFolder({}), 'keys.json');
  const { id } = await createKey(new KeyFile(path), '网站');
  writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
  expect(await listKeys(new KeyFile(path))).toMatchObject([{ id, label: '网站' }]);
});

test('another kind of file is not overwritten', async () => {
  const path = scratchFile('package.json', '{"name":"mine"}');
  await expect(createKey(new KeyFile(path), '')).rejects.toThrow('is not a file of Reibun keys');
  expect(readFileSync(path, 'utf8')).toBe('{"name":"mine"}');
});
