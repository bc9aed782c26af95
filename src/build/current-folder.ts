import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Progress } from './progress.ts';

/**
 * Makes a folder with `fill`, unless it was already made from the inputs that have this fingerprint.
 * It appears whole or not at all, and of several processes that ask at once, one makes it.
 */
export async function ensureCurrentFolder(
  folder: string,
  inputs: string,
  progress: Progress,
  fill: (draft: string) => Promise<void>,
): Promise<void> {
  const stamp = `.inputs-${inputs}`;
  const isCurrent = (): boolean => existsSync(join(folder, stamp));
  if (isCurrent()) return;
  // Loaded late, because the lock's library takes over the process's signals.
  const { withLock } = await import('./lock.ts');
  await withLock(folder, progress, async () => {
    if (isCurrent()) return;
    const draft = `${folder}.draft`;
    await rm(draft, { recursive: true, force: true });
    await mkdir(draft);
    await fill(draft);
    await writeFile(join(draft, stamp), '');
    await rm(folder, { recursive: true, force: true });
    await rename(draft, folder);
  });
}
