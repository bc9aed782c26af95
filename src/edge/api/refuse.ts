import type { Context } from 'hono';
import { InputError, ModelError } from '../../core/errors.ts';
import { AccessError } from '../access/index.ts';
import type { AppEnv } from '../bindings.ts';
import { ApiError } from '../errors.ts';
import { logFault } from '../log.ts';
import { discardBody } from './body.ts';
import { protocolOf } from './protocols.ts';

const UNAVAILABLE_SECONDS = 5;

/** Any failure, worded as the protocol of the request's path would word it. */
export async function refuse(error: Error, c: Context<AppEnv>): Promise<Response> {
  const known = toApiError(error);
  if (known.status >= 500) logFault(error, c);
  if (known.status === 503) c.header('Retry-After', String(UNAVAILABLE_SECONDS));
  if (error instanceof AccessError && error.retryAfter) c.header('Retry-After', String(error.retryAfter));
  const { status, body } = protocolOf(c).refusal(known);
  if (status === 401) c.header('WWW-Authenticate', 'Bearer');
  c.header('Cache-Control', 'no-store');
  await discardBody(c.req);
  return c.json(body, status);
}

function toApiError(error: Error): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof AccessError) return new ApiError(error.reason, error.message);
  if (error instanceof InputError) return new ApiError('invalid_request', error.message);
  if (error instanceof ModelError) return new ApiError('model_unavailable', error.message);
  return new ApiError('internal', 'something went wrong on our side');
}
