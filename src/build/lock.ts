import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import type { Progress } from './progress.ts';
import { setTimeout } from 'node:timers/promises';

/** A holder that has been silent this long is taken to be dead. A busy build is silent for some seconds. */
const STALE_MILLISECONDS = 60_000;
const RETRY_MILLISECONDS = 250;

/** Does work on a path when no other process is doing any. */
export async function withLock<T>(path: string, progress: Progress, work: () => Promise<T>): Promise<T> {
  await mkdir(dirname(path), { recursive: true });
  let release = await tryLock(path);
  if (!release) progress.say(`Waiting for another process to finish with ${path}`);
  while (!release) release = await setTimeout(RETRY_MILLISECONDS, path).then(tryLock);
  try {
    return await work();
  } finally {
    await release();
  }
}

async function tryLock(path: string): Promise<(() => Promise<void>) | undefined> {
  try {
    return await lock(path, { realpath: false, stale: STALE_MILLISECONDS, update: 2000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw error;
  }
}
