import { createWriteStream } from 'node:fs';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../core/errors.ts';
import type { Advance } from '../progress.ts';
import { isMissing } from '../publish/model-folder.ts';

/** Kept beside a download, to tell which version of the file its bytes belong to and whether they are all there. */
interface Receipt {
  url: string;
  validator?: string;
  /** Unknown until the end, if the server does not say. */
  length?: number;
}

const ATTEMPTS = 3;
const PAUSE_MILLISECONDS = 500;
const PARTIAL_CONTENT = 206;

/** Brings a file to `path`, or the rest of it. A file that is already whole costs no request. */
export async function download(url: string, path: string, advance: Advance): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transfer(url, path, advance);
    } catch (error) {
      if (attempt < ATTEMPTS) await setTimeout(attempt * PAUSE_MILLISECONDS);
      else
        throw new InputError(`could not download ${url}: ${describe(error as Error)}; run again to resume`);
    }
  }
}

export async function discardDownload(path: string): Promise<void> {
  await rm(receiptPath(path), { force: true });
  await rm(path, { force: true });
}

async function transfer(url: string, path: string, advance: Advance): Promise<void> {
  const held = await findHeld(url, path);
  if (held && held.size === held.length) return;
  const resumable = held?.validator !== undefined && held.size < (held.length ?? 0);
  const response = await fetch(url, {
    headers: {
      // Ranges and lengths count the bytes that are sent, so those must be the file's own.
      'Accept-Encoding': 'identity',
      ...(resumable && { Range: `bytes=${held.size}-`, 'If-Range': held.validator }),
    },
  });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status}`);
  }

  const receipt: Receipt = { url, validator: validatorOf(response.headers) };
  let size = 0;
  if (response.status !== PARTIAL_CONTENT) {
    await discardDownload(path);
    receipt.length = Number(response.headers.get('Content-Length')) || undefined;
    await writeFile(receiptPath(path), JSON.stringify(receipt));
  } else if (resumable && continues(held, response.headers)) {
    [size, receipt.length] = [held.size, held.length];
  } else {
    await response.body.cancel();
    await discardDownload(path);
    throw new Error('the file changed on the server');
  }

  async function* count(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      size += chunk.length;
      advance(size / (receipt.length ?? Infinity), `${(size / 1e6).toFixed(1)} MB`);
      yield chunk;
    }
  }
  await pipeline(response.body, count, createWriteStream(path, { flags: 'a', flush: true }));
  if (size !== (receipt.length ?? size)) throw new Error(`got ${size} of ${receipt.length} bytes`);
  await writeFile(receiptPath(path), JSON.stringify({ ...receipt, length: size }));
}

/** Some servers honour Range but ignore If-Range, so the answer is checked too. */
function continues({ size, length = 0, validator }: Receipt & { size: number }, headers: Headers): boolean {
  return (
    validatorOf(headers) === validator &&
    headers.get('Content-Range') === `bytes ${size}-${length - 1}/${length}`
  );
}

/** If-Range does not take a weak ETag. */
function validatorOf(headers: Headers): string | undefined {
  const tag = headers.get('ETag');
  return (tag?.startsWith('"') ? tag : headers.get('Last-Modified')) ?? undefined;
}

async function findHeld(url: string, path: string): Promise<(Receipt & { size: number }) | undefined> {
  try {
    const receipt = JSON.parse(await readFile(receiptPath(path), 'utf8')) as Receipt;
    return receipt.url === url ? { ...receipt, size: (await stat(path)).size } : undefined;
  } catch (error) {
    if (isMissing(error) || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function receiptPath(path: string): string {
  return `${path}.receipt`;
}

/** `fetch` says only that it failed, and leaves the reason in the cause. */
function describe({ message, cause }: Error): string {
  return (cause instanceof Error && cause.message) || message;
}
