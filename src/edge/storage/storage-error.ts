import { ModelError } from '../../core/errors.ts';
import { waitAtMost } from '../deadline.ts';
import { SECONDS } from '../limits.ts';

/** A store failed or is not bound. The message names it, and holds no user text. */
export class StorageError extends ModelError {
  override name = 'StorageError';
}

export const waitForStorage = waitAtMost(SECONDS.storageWait, 'storage');

/** Names the store in its failure. */
export async function readFrom<Value>(name: string, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw new StorageError(`${name} could not be read: ${(error as Error).message}`);
  }
}
