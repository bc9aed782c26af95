import type { Context } from 'hono';
import { KEY_PREFIX } from '../../core/api-key.ts';
import type { AppEnv } from '../bindings.ts';
import { prefetchManifest } from '../storage/current-manifest.ts';
import { AccessError } from './access-error.ts';
import { findKeyId } from './key-store.ts';
import { accessMode, checksCallers } from './mode.ts';
import { countAddress, countKey } from './rate-limit.ts';

export { guardOrigin } from './origin.ts';
export { AccessError };

/** Checks the caller's key and rate, and throws an `AccessError` if the request is not to be served. */
export async function admit(c: Context<AppEnv>, givenKey: string | undefined): Promise<void> {
  if (!checksCallers(c.env)) return;
  prefetchManifest(c);
  const key = givenKey?.trim() ?? '';
  const keyId = await findKeyId(c, key);
  if (keyId !== undefined) {
    c.set('keyId', keyId);
    c.header('Cache-Control', 'private');
    return countKey(c, keyId);
  }
  await countAddress(c);
  // Some client libraries insist on a key, so a public server overlooks any that does not claim to be its own.
  if (accessMode(c.env) === 'public' && !key.startsWith(KEY_PREFIX)) return;
  throw new AccessError(key === '' ? 'missing_key' : 'invalid_key');
}

/** Whether explanations may quote the corpus to this caller. Ask after `admit` and `openModel`. */
export function maySeeExamples(c: Context<AppEnv>): boolean {
  return (
    c.get('keyId') !== undefined || c.get('hasPublicCorpus') === true || c.env.REIBUN_SHOW_EXAMPLES === 'true'
  );
}
