import { mkdir, rename, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { simplify } from '../../core/lang/zh/simplify.ts';
import { loadAnalyser } from '../analysers.ts';
import { withLock } from '../lock.ts';
import type { Progress } from '../progress.ts';
import { discardDownload, download } from './download.ts';
import type { Publication, TextPair } from './publishers.ts';

/** Downloads a corpus into `cache`, and returns the path of its pairs as a zh,en table. */
export function fetchCorpus(publication: Publication, cache: string, progress: Progress): Promise<string> {
  const name = basename(publication.set);
  const folder = join(cache, name);
  return withLock(folder, progress, async () => {
    await mkdir(folder, { recursive: true });
    const files = publication.urls.map((_, index) => join(folder, `download-${index + 1}`));
    for (const [index, url] of publication.urls.entries())
      await progress.stage(`Fetching ${name} ${index + 1}/${files.length}`, (advance) =>
        download(url, files[index], advance),
      );

    const rows = await progress
      .stage(`Converting ${name}`, () => listRows(publication.readPairs(...files)))
      .catch(async (error: Error) => {
        // Such a download may be damaged, or a proxy's error page. Keeping it would make every run fail.
        await Promise.all(files.map(discardDownload));
        throw new InputError(`the download of ${name} is damaged or in another format: ${error.message}`);
      });
    const table = join(folder, `${name}.tsv`);
    await writeFile(`${table}.partial`, rows.join(''));
    await rename(`${table}.partial`, table);
    return table;
  });
}

async function listRows(pairs: AsyncIterable<TextPair>): Promise<string[]> {
  // Tatoeba often has one sentence in both scripts, which makes two equal rows.
  const rows = new Set<string>();
  for await (const pair of pairs) {
    const [chinese, english] = pair.map((text) => text.replace(/\s+/g, ' ').trim());
    if (chinese && english) rows.add(`${toSimplified(chinese)}\t${english}\n`);
  }
  if (rows.size === 0) throw new Error('it holds no pairs');
  return [...rows];
}

/** An exact match is answered with the corpus's own text, so that must be in the script of all other output. */
function toSimplified(text: string): string {
  const characters = Array.from(text, (word, at) => ({ word, text: word, start: at, end: at + 1 }));
  simplify(characters, loadAnalyser('zh'));
  return characters.map((character) => character.text).join('');
}
