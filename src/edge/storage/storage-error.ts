import { ModelError } from '../../core/errors.ts';
import type { Wait } from '../../core/model/quota.ts';
import { waitAtMost } from '../deadline.ts';
import { SECONDS } from '../limits.ts';

/** A store failed or is not bound. The message names it, and holds no user text. */
export class StorageError extends ModelError {
  override name = 'StorageError';
}

const wait = waitAtMost(SECONDS.storageWait, 'storage');

/** When a request gives up or is killed, workerd fails the reads that others share with it, with a plain `Error`. */
export const waitForStorage: Wait = (work) =>
  wait(
    work.catch((error: Error) => {
      throw error instanceof ModelError ? error : new StorageError(`a read broke off: ${error.message}`);
    }),
  );

/** Names the store in its failure. */
export async function readFrom<Value>(name: string, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw new StorageError(`${name} could not be read: ${(error as Error).message}`);
  }
}
