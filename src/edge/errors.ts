/** Each error of the native API, with its status and its cause. The drop-ins reword these. */
export const ERRORS = {
  invalid_request: [400, 'The request is not JSON or not UTF-8, or a field is missing or has a wrong value.'],
  unsupported: [400, 'A field is unknown, or the server has no store.'],
  unsupported_language: [400, 'The model lacks the language or the direction.'],
  missing_key: [401, 'The server needs an API key.'],
  invalid_key: [401, 'The API key is wrong or was revoked.'],
  forbidden_host: [403, 'The server does not answer under this host name, or to pages of this site.'],
  not_found: [404, 'There is no such path, or you have nothing with that id.'],
  method_not_allowed: [405, 'The path takes other methods.'],
  store_full: [409, 'The write would pass a limit on stored data, so nothing was changed.'],
  too_large: [413, 'The request is past a limit.'],
  rate_limited: [429, 'There were too many requests. See Retry-After.'],
  internal: [500, 'Reibun has a bug.'],
  model_unavailable: [
    503,
    'A part of the model is missing, corrupt or still being built, or a store failed.',
  ],
  timeout: [503, 'Storage was too slow, or other long requests were in the way.'],
} as const;

export type ErrorCode = keyof typeof ERRORS;

/** A failure to tell the caller about. The message of a 5xx is logged, so it must hold no user text. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  get status(): (typeof ERRORS)[ErrorCode][0] {
    return ERRORS[this.code][0];
  }
}
