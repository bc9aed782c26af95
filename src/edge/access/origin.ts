import type { Context, HonoRequest, MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { LOOPBACK_HOSTS } from '../../core/loopback.ts';
import type { AppEnv, Bindings } from '../bindings.ts';
import { ApiError } from '../errors.ts';
import { accessMode, checksCallers } from './mode.ts';

const ANY = '*';

// No cookie is ever read, so a page gains nothing by calling from a visitor's browser.
const shareAnswer = cors({
  allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
  exposeHeaders: ['Retry-After', 'Server-Timing', 'Reibun-Revision', 'Reibun-Fallback', 'Reibun-Via'],
  maxAge: 7200,
});

/** Refuses foreign host names and unwelcome sites' pages, and answers CORS for the welcome ones. */
export const guardOrigin: MiddlewareHandler<AppEnv> = (c, next) => {
  checkHost(c.req, c.env);
  const origins = welcomeOrigins(c.env);
  if (origins === undefined) return next();
  if (origins.includes(ANY)) return shareAnswer(c, next);

  c.header('Vary', 'Origin');
  if (!isFromAnotherSite(c.req)) return next();
  const origin = c.req.header('Origin');
  if (origin && origins.includes(origin)) return shareAnswer(c, next);
  // Withholding CORS headers would not do: a form or an image still makes the request happen.
  throw new ApiError('forbidden_host', "this server does not answer other sites' pages");
};

/** Whether a page is calling that only "*" could have let in. */
export function isFromUnnamedSite({ req, env }: Context<AppEnv>): boolean {
  const origin = req.header('Origin');
  return isFromAnotherSite(req) && !(origin && welcomeOrigins(env)?.includes(origin));
}

/**
 * A web page can reach a local server by pointing its own domain at 127.0.0.1, but it cannot forge `Host`.
 * The request's URL would not do: Miniflare lets a header rewrite it.
 */
function checkHost(request: HonoRequest, env: Bindings): void {
  const hosts = listIn(env.REIBUN_HOSTS) ?? (accessMode(env) === 'local' ? LOOPBACK_HOSTS : undefined);
  const host = (request.header('Host') ?? '').replace(/:\d+$/, '').toLowerCase();
  if (hosts && !hosts.includes(host)) {
    throw new ApiError('forbidden_host', `this server answers only as ${hosts.join(' or ')}`);
  }
}

/** Undefined if that is the business of the Worker that mounts ours. */
function welcomeOrigins(env: Bindings): string[] | undefined {
  if (env.REIBUN_ORIGINS !== undefined) return listIn(env.REIBUN_ORIGINS);
  if (checksCallers(env)) return [ANY];
  return accessMode(env) === 'local' ? [] : undefined;
}

/** A browser sends no `Origin` with a plain GET, and no `Sec-Fetch-Site` over plain HTTP to another machine. */
function isFromAnotherSite(request: HonoRequest): boolean {
  const site = request.header('Sec-Fetch-Site');
  // "none" is the user's own doing: the address bar, or an extension that they gave this host.
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  const page = request.header('Origin') ?? request.header('Referer');
  return page !== undefined && URL.parse(page)?.host !== request.header('Host')?.toLowerCase();
}

function listIn(setting: string | undefined): string[] | undefined {
  return setting?.toLowerCase().split(/\s*,\s*/);
}
