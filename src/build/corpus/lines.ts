import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../../core/errors.ts';
import { declaredEncoding } from '../../core/formats/declared-encoding.ts';

/** For commands that have --encoding. A byte-order mark outranks it, and it outranks what the file declares. */
export interface Decoding {
  encoding?: string;
  declaredBy?: 'xml' | 'po';
}

type Decoder = InstanceType<typeof TextDecoder>;

const LINE_BREAK = /\r\n?|\n/;
const LONGEST_BOM = 3;
const LINE_FEED = 0x0a;
/** How far into a file its encoding may be declared. */
const DECLARATION_BYTES = 16_384;
/** Windows' and gettext's names, which the Encoding Standard lacks. */
const ENCODING_ALIASES: Record<string, string> = {
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
};

const FAULTS: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EISDIR: 'is a folder, not a file',
  EACCES: 'cannot be read: permission denied',
  Z_BUF_ERROR: 'is a truncated gzip file',
  Z_DATA_ERROR: 'is not a valid gzip file',
};

/** The lines of a file (gzipped if its name ends in .gz) or a stream, without their line breaks. */
export async function* readLines(source: string | Readable): AsyncIterable<string> {
  for await (const lines of readLineBatches(source)) for (const line of lines) yield line;
}

/** The same lines, many at a time. */
export async function* readLineBatches(
  source: string | Readable,
  decoding?: Decoding,
): AsyncIterable<string[]> {
  let unfinished = '';
  let afterReturn = false;
  for await (const text of readText(source, decoding)) {
    if (text === '') continue;
    const lines = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(LINE_BREAK);
    afterReturn = text.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield lines;
  }
  if (unfinished !== '') yield [unfinished];
}

/** Turns a failure to read a path into an InputError that names it. Other errors pass through. */
export function explainReadError(error: unknown, name: string): unknown {
  const fault = FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
  return fault ? new InputError(`${name} ${fault}`) : error;
}

/** The text of a file or a stream, in pieces, with its line breaks as they are. */
export async function* readText(source: string | Readable, decoding?: Decoding): AsyncIterable<string> {
  const name = typeof source === 'string' ? source : 'the input';
  let decoder: Decoder | undefined;
  const decode = (bytes: Uint8Array, stream: boolean): string => {
    decoder ??= createDecoder(bytes, decoding, name);
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      const remedy = decoding
        ? 'name its encoding with --encoding, such as gbk, big5, shift_jis or windows-1252'
        : 'save it as UTF-8';
      throw new InputError(`${name} is not valid ${decoder.encoding.toUpperCase()} text; ${remedy}`);
    }
  };
  let held: Uint8Array = new Uint8Array();
  try {
    for await (const chunk of typeof source === 'string' ? open(source) : source) {
      held = Buffer.concat([held, Buffer.from(chunk as Uint8Array | string)]);
      // A pipe can deliver a byte-order mark in pieces, but a typed line must not be kept waiting.
      if (!decoder && held.length < LONGEST_BOM && !held.includes(LINE_FEED)) continue;
      if (!decoder && decoding?.declaredBy && held.length < DECLARATION_BYTES) continue;
      yield decode(held, true);
      held = new Uint8Array();
    }
  } catch (error) {
    throw explainReadError(error, name);
  }
  yield decode(held, false);
}

function createDecoder(opening: Uint8Array, decoding: Decoding | undefined, name: string): Decoder {
  const { encoding, declaredBy } = decoding ?? {};
  const stated =
    encoding ??
    (declaredBy &&
      declaredEncoding(Buffer.from(opening).toString('latin1', 0, DECLARATION_BYTES), declaredBy));
  const label = getBOMEncoding(opening) ?? stated ?? 'utf-8';
  // UTF-16 that is mostly ASCII is also valid UTF-8, full of NULs.
  if (label === 'utf-8' && decoding && opening.filter((byte) => byte === 0).length > opening.length / 10)
    throw new InputError(
      `${name} is not text, or is UTF-16 without a byte-order mark; try --encoding utf-16le`,
    );
  try {
    return new TextDecoder(ENCODING_ALIASES[label.toLowerCase()] ?? label, { fatal: true });
  } catch {
    throw new InputError(
      `${name}: the encoding "${label}" is unknown; give --encoding one such as gbk or utf-16le`,
    );
  }
}

function open(path: string): Readable {
  const file = createReadStream(path);
  // The pipeline passes either stream's error on to whoever reads the last one.
  return /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;
}
