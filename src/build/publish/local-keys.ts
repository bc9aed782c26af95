import { unwatchFile, watchFile } from 'node:fs';
import type { Miniflare } from 'miniflare';
import { KeyFile } from '../keys/key-file.ts';
import { CREATE_KEY_TABLE, SAVE_KEYS } from '../keys/key-table.ts';
import type { KeyRecord } from '../keys/keys.ts';

/** Keeps a local Worker's database the same as a file of keys, until the returned function is called. */
export async function mirrorKeys(
  path: string | undefined,
  miniflare: Miniflare,
  binding: string,
): Promise<(() => void) | undefined> {
  const store = async (records: KeyRecord[]): Promise<void> => {
    const database = await miniflare.getD1Database(binding);
    await database.batch([
      database.prepare(CREATE_KEY_TABLE),
      database.prepare('DELETE FROM keys'),
      database.prepare(SAVE_KEYS).bind(JSON.stringify(records)),
    ]);
  };
  if (path === undefined) return store([]).then(() => undefined);

  const file = new KeyFile(path);
  const refuseAll = (error: Error): Promise<void> => {
    console.error(`No key is accepted for now: ${error.message}`);
    return store([]);
  };
  let copied = file.list().then(store);
  const copy = (): void => {
    copied = copied.then(() => file.list().then(store).catch(refuseAll));
  };
  await copied;
  // Polling follows a file that is replaced or lies on a mounted volume, which `watch` does not.
  watchFile(path, { interval: 500, persistent: false }, copy);
  return () => unwatchFile(path, copy);
}
