import type { Context } from 'hono';
import type { AppEnv } from '../bindings.ts';
import { waitAtMost } from '../deadline.ts';
import { logFault } from '../log.ts';
import { readFrom, StorageError } from '../storage/storage-error.ts';
import { AccessError } from './access-error.ts';

/** The `period` of both limits in wrangler.toml. The binding does not say how much of it is left. */
const PERIOD_SECONDS = 60;
const waitForLimiter = waitAtMost(1, 'the rate limiter');

/** A key holder is known, and can be revoked, so is served even while the limiter is failing. */
export async function countKey(c: Context<AppEnv>, keyId: string): Promise<void> {
  const allowed = await isAllowed(limiterOf(c, 'REIBUN_KEY_LIMIT'), keyId).catch((error: Error) => {
    logFault(error, c);
    return true;
  });
  if (!allowed) throw new AccessError('rate_limited', PERIOD_SECONDS);
}

export async function countAddress(c: Context<AppEnv>): Promise<void> {
  const network = networkOf(c.req.header('CF-Connecting-IP') ?? '');
  const allowed = await isAllowed(limiterOf(c, 'REIBUN_ADDRESS_LIMIT'), network);
  if (!allowed) throw new AccessError('rate_limited', PERIOD_SECONDS);
}

function limiterOf(
  { env }: Context<AppEnv>,
  binding: 'REIBUN_KEY_LIMIT' | 'REIBUN_ADDRESS_LIMIT',
): RateLimit {
  if (!env[binding]) throw new StorageError(`the rate limiter, ${binding}, is not bound`);
  return env[binding];
}

async function isAllowed(limiter: RateLimit, key: string): Promise<boolean> {
  return (await waitForLimiter(readFrom('the rate limiter', () => limiter.limit({ key })))).success;
}

/** One IPv6 subscriber has a whole /64 to choose addresses from. */
function networkOf(address: string): string {
  if (address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
