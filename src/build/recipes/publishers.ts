// Where each downloadable corpus is published, and how its pairs are read from the publisher's own format.
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { PassThrough, pipeline } from 'node:stream';
import { read as readWorkbook, utils as sheets } from '@e965/xlsx';
import { list as listTar, type ReadEntry } from 'tar';
import bunzip from 'unbzip2-stream';
import { readLines } from '../corpus/lines.ts';
import type { OpenSet } from './open-sets.ts';

export type TextPair = [chinese: string, english: string];

export interface Publication {
  set: OpenSet;
  urls: readonly string[];
  /** Is given the downloads, in the order of `urls`. */
  readPairs(...files: string[]): AsyncIterable<TextPair>;
}

const TATOEBA = 'https://downloads.tatoeba.org/exports/per_language';

export const PUBLICATIONS: readonly Publication[] = [
  {
    set: 'everyday/train/tatoeba',
    urls: [
      `${TATOEBA}/cmn/cmn_sentences.tsv.bz2`,
      `${TATOEBA}/eng/eng_sentences.tsv.bz2`,
      `${TATOEBA}/cmn/cmn-eng_links.tsv.bz2`,
    ],
    readPairs: readTatoeba,
  },
  {
    set: 'everyday/train/massive',
    urls: ['https://amazon-massive-nlu-dataset.s3.amazonaws.com/amazon-massive-dataset-1.0.tar.gz'],
    readPairs: readMassive,
  },
  {
    set: 'everyday/train/jec',
    urls: [
      'https://nlp.ist.i.kyoto-u.ac.jp/EN/index.php?plugin=attach&refer=JEC%20Basic%20Sentence%20Data&openfile=JEC_basic_sentence_v1-2.xls',
    ],
    readPairs: readJec,
  },
];

async function* readTatoeba(
  chineseFile: string,
  englishFile: string,
  linkFile: string,
): AsyncIterable<TextPair> {
  const links = await Array.fromAsync(readBzippedTable(linkFile));
  // Few of the two million English sentences have a Chinese translation, so only those are kept.
  const readLinked = async (file: string, side: number): Promise<Map<string, string>> => {
    const linked = new Set(links.map((link) => link[side]));
    const texts = new Map<string, string>();
    for await (const [id, , text] of readBzippedTable(file)) if (linked.has(id)) texts.set(id, text);
    return texts;
  };
  const [chinese, english] = [await readLinked(chineseFile, 0), await readLinked(englishFile, 1)];
  for (const [chineseId, englishId] of links)
    yield [chinese.get(chineseId) ?? '', english.get(englishId) ?? ''];
}

async function* readBzippedTable(file: string): AsyncIterable<string[]> {
  // The decompressor is an old kind of stream, which cannot be iterated by itself.
  const bytes = pipeline(createReadStream(file), bunzip(), new PassThrough(), () => {});
  for await (const line of readLines(bytes)) yield line.split('\t');
}

async function* readMassive(file: string): AsyncIterable<TextPair> {
  const [chinese, english] = [new Map<string, MassiveRecord>(), new Map<string, MassiveRecord>()];
  const members = new Map([
    ['1.0/data/zh-CN.jsonl', chinese],
    ['1.0/data/en-US.jsonl', english],
  ]);
  const onEntry = async (entry: ReadEntry): Promise<void> => {
    for (const line of (await entry.text()).split('\n').filter(Boolean)) {
      const record = JSON.parse(line) as MassiveRecord;
      members.get(entry.path)?.set(record.id, record);
    }
  };
  await listTar({ file, strict: true, onEntry }, [...members.keys()]);
  for (const { id, utt, slot_method } of chinese.values()) {
    // A localised command names another city, singer or dish than the English does, so it is no translation.
    if (!slot_method?.some(({ method }) => method === 'localization'))
      yield [utt, english.get(id)?.utt ?? ''];
  }
}

interface MassiveRecord {
  id: string;
  utt: string;
  slot_method?: { method: string }[];
}

async function* readJec(file: string): AsyncIterable<TextPair> {
  const { Sheets, SheetNames } = readWorkbook(await readFile(file));
  const rows = sheets.sheet_to_json<string[]>(Sheets[SheetNames[0]], { header: 1, raw: false });
  for (const [, , english = '', chinese = ''] of rows) yield [chinese, english];
}
