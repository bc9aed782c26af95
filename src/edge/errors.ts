import type { Context } from 'hono';
import { ModelError } from '../core/errors.ts';

const STATUSES = {
  invalid_request: 400,
  unsupported: 400,
  unsupported_language: 400,
  forbidden_host: 403,
  not_found: 404,
  method_not_allowed: 405,
  too_large: 413,
  internal: 500,
  model_unavailable: 503,
  timeout: 503,
} as const;

type ErrorCode = keyof typeof STATUSES;

/** A failure to tell the caller about. The message of a 5xx is logged, so it must hold no user text. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function errorResponse(error: Error, c: Context): Response {
  const { code, message } = toApiError(error);
  const status = STATUSES[code];
  if (status >= 500) console.error(JSON.stringify({ code, message, ...whereThrown(error) }));
  if (status === 503) c.header('Retry-After', '5');
  c.header('Cache-Control', 'no-store');
  return c.json({ error: { code, message } }, status);
}

function toApiError(error: Error): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof ModelError) return new ApiError('model_unavailable', error.message);
  return new ApiError('internal', 'something went wrong on our side');
}

/** The message of an unexpected error might quote the input, so only its stack frames are logged. */
function whereThrown(error: Error): { type: string; frames?: string } {
  const expected = error instanceof ApiError || error instanceof ModelError;
  return { type: error.name, frames: expected ? undefined : error.stack?.slice(String(error).length) };
}
