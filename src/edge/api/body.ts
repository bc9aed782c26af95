import type { HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { ApiError } from '../errors.ts';
import { REQUEST_LIMITS } from '../limits.ts';

export const limitBody = bodyLimit({
  maxSize: REQUEST_LIMITS.bodyBytes,
  onError: () => {
    throw new ApiError('too_large', `the body is over ${REQUEST_LIMITS.bodyBytes} bytes`);
  },
});

/** Whatever the `Content-Type` says, so that `curl -d` works. Text in another encoding is refused, not garbled. */
export async function readJson(request: HonoRequest): Promise<unknown> {
  try {
    return JSON.parse(
      new TextDecoder('utf-8', { fatal: true, ignoreBOM: false }).decode(await request.arrayBuffer()),
    );
  } catch {
    throw new ApiError('invalid_request', 'the body must be JSON in UTF-8');
  }
}
