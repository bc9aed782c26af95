import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { utils as sheets, write as writeWorkbook } from '@e965/xlsx';
import { create as createTar } from 'tar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { silentProgress } from '../../../src/build/progress.ts';
import { downloadOpenData, findOpenData } from '../../../src/build/recipes/open.ts';
import { PUBLICATIONS } from '../../../src/build/recipes/publishers.ts';
import { STARTER_CORPUS } from '../../../src/build/starter.ts';
import { serveFiles } from '../../support/file-server.ts';
import { scratchFolder } from '../../support/scratch-files.ts';

const bzip = (...lines: string[]) => execFileSync('bzip2', { input: `${lines.join('\n')}\n` });
const jsonLines = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

async function makeArchives(): Promise<Record<string, Uint8Array>> {
  const massive = scratchFolder({
    '1.0/data/de-DE.jsonl': jsonLines({ id: '1', utt: 'mach das licht aus' }),
    '1.0/data/en-US.jsonl': jsonLines(
      { id: '2', utt: 'weather in leeds' },
      { id: '1', utt: 'turn off the light' },
    ),
    '1.0/data/zh-CN.jsonl': jsonLines(
      { id: '1', utt: '关灯', slot_method: [] },
      { id: '2', utt: '成都的天气', slot_method: [{ slot: 'place_name', method: 'localization' }] },
    ),
  });
  const sheet = sheets.aoa_to_sheet([['#0001', '川が凍った', 'The river\nfroze.', '河结冰了。'], ['#0002']]);
  return {
    'cmn_sentences.tsv.bz2': bzip(
      '1\tcmn\t這隻貓在看著什麼？',
      '2\tcmn\t这只猫在看着什么？',
      '3\tcmn\t他很著名。',
    ),
    'eng_sentences.tsv.bz2': bzip(
      '7\teng\tWhat is this cat looking at?',
      '8\teng\tHe is famous.',
      '9\teng\tAlone.',
    ),
    'cmn-eng_links.tsv.bz2': bzip('1\t7', '2\t7', '3\t8', '3\t404'),
    'amazon-massive-dataset-1.0.tar.gz': await buffer(createTar({ gzip: true, cwd: massive }, ['1.0'])),
    'index.php': writeWorkbook(sheets.book_new(sheet), { type: 'buffer', bookType: 'xls' }),
  };
}

/** The real recipe, with each address moved to a local server. */
async function setUp() {
  vi.stubEnv('XDG_CACHE_HOME', scratchFolder({}));
  onTestFinished(() => void vi.unstubAllEnvs());
  const archives = Object.entries(await makeArchives());
  const publisher = await serveFiles(
    Object.fromEntries(archives.map(([name, bytes]) => [`/${name}`, bytes])),
  );
  const publications = PUBLICATIONS.map((publication) => ({
    ...publication,
    urls: publication.urls.map((url) => `${publisher.origin}/${basename(new URL(url).pathname)}`),
  }));
  return { publisher, fetchAll: () => downloadOpenData(silentProgress, publications) };
}

test("the publishers' files become Simplified tables with credits, despite an interruption", async () => {
  const { publisher, fetchAll } = await setUp();
  Object.assign(publisher, { interruptions: 1, bytesBeforeInterruption: 20 });
  const { train, credits } = await fetchAll();
  expect(train.slice(0, -1).map((table) => readFileSync(table, 'utf8'))).toEqual([
    '这只猫在看着什么？\tWhat is this cat looking at?\n他很著名。\tHe is famous.\n',
    '关灯\tturn off the light\n',
    '河结冰了。\tThe river froze.\n',
  ]);
  expect(train.at(-1)).toBe(STARTER_CORPUS);
  expect(credits?.join('\n')).toMatch(/Tatoeba.*CC BY 2.0 FR\nMASSIVE.*CC BY 4.0\nJEC.*CC BY 3.0\n.*CC0/);
});

test.each([
  ['eng_sentences.tsv.bz2', 'tatoeba'],
  ['amazon-massive-dataset-1.0.tar.gz', 'massive'],
  ['index.php', 'jec'],
])('%s, published cut short, is refused and fetched afresh the next time', async (file, name) => {
  const { publisher, fetchAll } = await setUp();
  const whole = publisher.files[`/${file}`];
  publisher.files[`/${file}`] = whole.subarray(0, whole.length / 2);
  await expect(fetchAll()).rejects.toThrow(`the download of ${name} is damaged`);
  publisher.files[`/${file}`] = whole;
  expect((await fetchAll()).train).toHaveLength(4);
});

test('a data folder gives its clear training sets and its everyday dev set, and nothing else', () => {
  const clear = ['zh-en/everyday/train/tatoeba.tsv.gz', 'zh-en/extra/xquad.tsv.gz'];
  const others = ['everyday/train/tico19.tsv.gz', 'extra/software-kde.tsv.gz', 'everyday/test.tsv'];
  const names = [...clear, ...others.map((name) => `zh-en/${name}`)];
  const folder = scratchFolder(Object.fromEntries(names.map((name) => [name, gzipSync('茶\ttea\n')])));
  expect(findOpenData(folder, silentProgress)).toMatchObject({
    train: [...clear.map((name) => join(folder, name)), STARTER_CORPUS],
    dev: [join(folder, 'zh-en/everyday/dev.tsv')],
    credits: [
      expect.stringMatching(/^Tatoeba/),
      expect.stringMatching(/^XQuAD/),
      expect.stringMatching(/CC0/),
    ],
  });
});
