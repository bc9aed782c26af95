// One JSON object a line. Nothing that a caller wrote goes in: not even the path, only the route that it matched.
import type { Context, MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import { ModelError } from '../core/errors.ts';
import { checksCallers } from './access/mode.ts';
import type { AppEnv } from './bindings.ts';
import { ApiError } from './errors.ts';

/** On loopback and inside another Worker, only faults are logged. */
export const logRequests: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (!checksCallers(c.env)) return next();
  const start = Date.now();
  await next();
  const outcome = { status: c.res.status, ms: Date.now() - start };
  console.log(JSON.stringify({ event: 'request', ...describeRequest(c), ...outcome }));
};

/** The message of an unexpected error might quote the input, so only its stack frames are logged. */
export function logFault(error: Error, c: Context<AppEnv>): void {
  const expected = error instanceof ApiError || error instanceof ModelError;
  const detail = expected ? { message: error.message } : { frames: framesOf(error) };
  console.error(JSON.stringify({ event: 'fault', ...describeRequest(c), type: error.name, ...detail }));
}

function describeRequest(c: Context<AppEnv>): object {
  const route = matchedRoutes(c).find(({ method }) => method !== 'ALL');
  return { route: route && `${route.method} ${route.path}`, keyId: c.get('keyId') };
}

/** A stack begins with the message, whose lines can look like frames. */
function framesOf({ stack = '', message }: Error): string[] {
  const start = stack.indexOf(message);
  if (start < 0) return [];
  return stack.slice(start + message.length).match(/(?<=^ {4}at ).*/gm) ?? [];
}
