import { homedir } from 'node:os';
import { join } from 'node:path';

export function cachePath(...names) {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'reibun', ...names);
}
