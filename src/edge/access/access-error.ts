const MESSAGES = {
  missing_key: 'this server needs an API key',
  invalid_key: 'the API key is wrong or was revoked',
  rate_limited: 'too many requests; try again later',
};

/** A caller is turned away. Each protocol words this in its own way. */
export class AccessError extends Error {
  override name = 'AccessError';
  readonly reason: keyof typeof MESSAGES;
  /** In seconds. */
  readonly retryAfter?: number;

  constructor(reason: AccessError['reason'], retryAfter?: number) {
    super(MESSAGES[reason]);
    this.reason = reason;
    this.retryAfter = retryAfter;
  }
}
