import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines } from '../../../src/build/corpus/lines.ts';
import { InputError } from '../../../src/core/errors.ts';
import { scratchFile } from '../../support/scratch-files.ts';

async function read(source: string | Readable) {
  const lines = [];
  for await (const line of readLines(source)) lines.push(line);
  return lines;
}

const ENCODERS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

test('the lines do not depend on encoding, line ending or chunk size', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', ' ', '中', '😀', '\t') });
  const ending = fc.constantFrom('\n', '\r\n', '\r');
  const property = fc.asyncProperty(
    fc.array(line),
    ending,
    fc.constantFrom(...ENCODERS),
    fc.integer({ min: 1, max: 9 }),
    async (lines, end, encode, size) => {
      const bytes = encode(lines.map((text) => text + end).join(''));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
        bytes.subarray(i * size, (i + 1) * size),
      );
      expect(await read(Readable.from(chunks))).toEqual(lines);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('reads gzip, and a last line without a break', async () => {
  expect(await read(scratchFile('a.txt.gz', gzipSync('一\n\n二')))).toEqual(['一', '', '二']);
});

test.each([
  ['gbk.txt', Buffer.of(0xc4, 0xe3, 0xba, 0xc3), 'gbk.txt is not valid UTF-8'],
  ['cut.txt', Buffer.from('你好').subarray(0, 5), 'cut.txt is not valid UTF-8'],
  ['cut.gz', gzipSync('line\n'.repeat(50)).subarray(0, 20), 'cut.gz is a truncated gzip'],
  ['plain.gz', 'plain text', 'plain.gz is not a valid gzip'],
])('refuses %s by name', async (name, content, message) => {
  const reading = read(scratchFile(name, content));
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(message);
});

test('names a missing file', async () => {
  await expect(read('absent.tsv.gz')).rejects.toThrow('absent.tsv.gz does not exist');
});
