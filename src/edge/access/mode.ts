import type { Bindings } from '../bindings.ts';

/**
 * - `keys`: every caller needs a key.
 * - `public`: a key is optional.
 * - `local`: no keys and no limits, and only this machine is answered.
 * - `mounted`: inside a Worker that binds no key store, and so decides for itself who may call.
 */
export type AccessMode = 'keys' | 'public' | 'local' | 'mounted';

/** A misspelt setting must not open the server. */
export function accessMode({ REIBUN_ACCESS, REIBUN_DATABASE }: Bindings): AccessMode {
  if (REIBUN_ACCESS === 'public' || REIBUN_ACCESS === 'local') return REIBUN_ACCESS;
  return REIBUN_ACCESS === undefined && !REIBUN_DATABASE ? 'mounted' : 'keys';
}

export function checksCallers(env: Bindings): boolean {
  const mode = accessMode(env);
  return mode === 'keys' || mode === 'public';
}
