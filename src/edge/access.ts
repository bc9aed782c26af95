import type { MiddlewareHandler } from 'hono';
import type { AppEnv, Bindings } from './bindings.ts';
import { ApiError } from './errors.ts';

/**
 * A web page can reach a local server by pointing its own domain at 127.0.0.1, but it cannot forge `Host`.
 * The request's URL would not do: Miniflare lets a header rewrite it.
 */
export const refuseForeignHosts: MiddlewareHandler<AppEnv> = (c, next) => {
  const allowed = c.env.REIBUN_HOSTS?.split(',');
  const host = (c.req.header('Host') ?? '').replace(/:\d+$/, '').toLowerCase();
  if (allowed && !allowed.includes(host)) {
    throw new ApiError('forbidden_host', `this server answers only as ${allowed.join(' or ')}`);
  }
  return next();
};

export function maySeeExamples(env: Bindings): boolean {
  return env.REIBUN_SHOW_EXAMPLES === 'true';
}
