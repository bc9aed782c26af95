export const WORKERS_AI = 'workers-ai';
/** Tells a Reibun Worker not to pass the text on to its own fallback, which may be the sender. */
export const NO_FALLBACK_HEADER = 'Reibun-No-Fallback';

/** The Worker's variables for its fallback translator. */
export interface FallbackSettings {
  /** The URL of a LibreTranslate server, or "workers-ai". Without it, no text is sent anywhere. */
  REIBUN_FALLBACK?: string;
  /** A secret: the server's key. If a space and an origin follow, it goes to no other server. */
  REIBUN_FALLBACK_KEY?: string;
  /** The confidence below which a sentence is sent. */
  REIBUN_FALLBACK_BELOW?: string;
  /** How many seconds to wait for an answer. */
  REIBUN_FALLBACK_TIMEOUT?: string;
}

export const FALLBACK_SECONDS = { usual: 2, most: 20 };
