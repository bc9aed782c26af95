import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { explainReadError } from './lines.ts';

const TABLE_NAME = /\.(tsv|tab|txt)(\.gz)?$/i;

/** Replaces each folder by the tables in and under it, sorted. A file is listed only once. */
export async function listCorpusFiles(paths: readonly string[]): Promise<string[]> {
  const files = new Set<string>();
  for (const path of paths) {
    try {
      const found = (await stat(path)).isDirectory() ? await listTables(path) : [path];
      if (found.length === 0) throw new InputError(`${path} holds no .tsv, .tab or .txt file`);
      for (const file of found) files.add(file);
    } catch (error) {
      throw explainReadError(error, path);
    }
  }
  return [...files];
}

async function listTables(folder: string): Promise<string[]> {
  const tables: string[] = [];
  for (const name of (await readdir(folder)).sort()) {
    // Excel leaves a "~$" lock file beside a file that it has open.
    if (name.startsWith('.') || name.startsWith('~$')) continue;
    const path = join(folder, name);
    if ((await stat(path)).isDirectory()) tables.push(...(await listTables(path)));
    else if (TABLE_NAME.test(name)) tables.push(path);
  }
  return tables;
}
