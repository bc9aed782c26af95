import { existsSync } from 'node:fs';
import { packagePath } from '../../src/build/paths.ts';

export const sharedPath = (path: string) => packagePath(`../shared/data/${path}`);

/** Whether the evaluation data lies beside the checkout. Says so when a check has to be skipped. */
export function hasSharedData(check: string) {
  const present = existsSync(sharedPath(''));
  if (!present) console.warn(`Skipped, because ../shared/data is absent: ${check}`);
  return present;
}
