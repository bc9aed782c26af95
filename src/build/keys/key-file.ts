import { readFile, rename, writeFile } from 'node:fs/promises';
import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { withLock } from '../lock.ts';
import { silentProgress } from '../progress.ts';
import { isMissing } from '../publish/model-folder.ts';
import type { KeyRecord, KeyStore } from './keys.ts';

const keyRecords = z.array(
  z.object({
    id: z.string(),
    label: z.string(),
    hash: z.string(),
    created: z.string(),
    revoked: z.nullable(z.string()),
  }),
);

/** The keys of `reibun serve`. A missing file holds none. */
export class KeyFile implements KeyStore {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  async list(): Promise<KeyRecord[]> {
    try {
      // The decoder drops a byte-order mark.
      return keyRecords.parse(JSON.parse(new TextDecoder().decode(await readFile(this.#path))));
    } catch (error) {
      if (isMissing(error)) return [];
      throw 'syscall' in (error as Error)
        ? error
        : new InputError(`${this.#path} is not a file of Reibun keys`);
    }
  }

  save(record: KeyRecord): Promise<void> {
    return withLock(this.#path, silentProgress, async () => {
      const byId = new Map([...(await this.list()), record].map((each) => [each.id, each]));
      const draft = `${this.#path}.draft`;
      await writeFile(draft, `${JSON.stringify([...byId.values()], undefined, 2)}\n`, { flush: true });
      await rename(draft, this.#path);
    });
  }
}
