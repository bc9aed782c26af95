import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { extname } from 'node:path';
import type { Progress } from './progress.ts';
import type { LocalWorker } from './publish/local-worker.ts';
import { listPending } from './starter.ts';

/**
 * Builds the rest of the starter model, and gives each pair to the Worker that serves it. The build is a process of its
 * own, so that it cannot hold up a request and its memory is returned.
 */
export async function finishStarter(model: string, worker: LocalWorker, progress: Progress): Promise<void> {
  let pending = await listPending(model);
  const builder = fork(new URL(`./starter-process${extname(import.meta.url)}`, import.meta.url), [model]);
  process.once('exit', () => builder.kill());
  const ended = once(builder, 'close');
  for await (const _ of on(builder, 'message', { close: ['close'] })) {
    const left = await listPending(model);
    await worker.reload(left);
    const added = pending.filter((direction) => !left.includes(direction));
    if (added.length > 0) progress.say(`Added ${added.map(({ from, to }) => `${from}→${to}`).join(', ')}`);
    pending = left;
  }
  await ended;
  if (pending.length === 0) return;
  await worker.reload([]);
  progress.say('The other directions were not built. The next start goes on with them.');
}
