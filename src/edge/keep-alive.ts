import type { Context } from 'hono';

/** Lets work go on after the response, since other requests may share it. Whoever awaits it deals with its failure. */
export function keepAlive(c: Context, work: Promise<unknown>): void {
  c.executionCtx.waitUntil(work.catch(() => {}));
}
