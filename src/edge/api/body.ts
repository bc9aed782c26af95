import type { HonoRequest } from 'hono';
import { ApiError } from '../errors.ts';
import { REQUEST_LIMITS } from '../limits.ts';

const MOST_DISCARDED_BYTES = 16 * REQUEST_LIMITS.bodyBytes;

/** Whatever the `Content-Type` says, so that `curl -d` works. Text in another encoding is refused, not garbled. */
export async function readJson(request: HonoRequest): Promise<unknown> {
  const body = await readBody(request);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true, ignoreBOM: false }).decode(body));
  } catch {
    throw new ApiError('invalid_request', 'the body must be JSON in UTF-8');
  }
}

/**
 * A body that is somewhat too large is read to its end and discarded. Hono's `bodyLimit` leaves it unread,
 * so workerd drops the connection, and the client loses the 413 or its next request.
 */
async function readBody({ raw }: HonoRequest): Promise<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (raw.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size <= REQUEST_LIMITS.bodyBytes) chunks.push(chunk);
    else if (size > MOST_DISCARDED_BYTES) break;
  }
  if (size > REQUEST_LIMITS.bodyBytes)
    throw new ApiError('too_large', `the body is over ${REQUEST_LIMITS.bodyBytes} bytes`);
  return new Blob(chunks).arrayBuffer();
}
