import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { ensureCurrentFolder } from '../../src/build/current-folder.ts';
import { silentProgress } from '../../src/build/progress.ts';
import { scratchFolder } from '../support/scratch-files.ts';

function setUp() {
  const folder = join(scratchFolder({}), 'models', 'made');
  const fill = vi.fn<(draft: string, inputs: string) => Promise<void>>(async (draft, inputs) => {
    writeFileSync(join(draft, inputs), '');
    await setTimeout(50);
    if (inputs === 'bad') throw new Error('failed');
  });
  return {
    fill,
    ensure: (inputs: string) =>
      ensureCurrentFolder(folder, inputs, silentProgress, (draft) => fill(draft, inputs)),
    contents: () => readdirSync(folder).filter((name) => !name.startsWith('.')),
  };
}

test('a folder is made once, however many ask at the same time', async () => {
  const { fill, ensure, contents } = setUp();
  await Promise.all([1, 2, 3].map(() => ensure('first').then(() => expect(contents()).toEqual(['first']))));
  await ensure('first');
  expect(fill).toHaveBeenCalledOnce();
});

test('new inputs replace the folder, and a failure leaves it as it was', async () => {
  const { ensure, contents } = setUp();
  await ensure('first');
  await expect(ensure('bad')).rejects.toThrow('failed');
  expect(contents()).toEqual(['first']);
  await ensure('second');
  expect(contents()).toEqual(['second']);
});
