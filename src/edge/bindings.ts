import type { BotSettings } from '../core/bots/settings.ts';
import type { FallbackSettings } from '../core/others/fallback-settings.ts';

export interface Bindings extends BotSettings, FallbackSettings {
  REIBUN_MANIFEST: KVNamespace;
  REIBUN_OBJECTS: R2Bucket;
  /** Holds the hashes of the API keys. */
  REIBUN_DATABASE?: D1Database;
  /** Holds glossaries and corrections, in objects of the class `ReibunStore`. Without it, none can be stored. */
  REIBUN_STORE?: DurableObjectNamespace;
  /** Counts the requests of each key. */
  REIBUN_KEY_LIMIT?: RateLimit;
  /** Counts the requests of each address that come without a valid key. */
  REIBUN_ADDRESS_LIMIT?: RateLimit;
  /** Used only if `REIBUN_FALLBACK` names it. */
  REIBUN_AI?: Ai;
  /** Keeps new code from serving results that old code cached. */
  REIBUN_WORKER_VERSION?: WorkerVersionMetadata;
  /** "keys", "public" or "local": see `AccessMode`. */
  REIBUN_ACCESS?: string;
  /** "true" lets explanations quote the corpus to callers who have no key. */
  REIBUN_SHOW_EXAMPLES?: string;
  /** If set, the only host names that are answered, separated by commas. */
  REIBUN_HOSTS?: string;
  /** The other sites whose pages may call, separated by commas, or "*". */
  REIBUN_ORIGINS?: string;
}

export interface AppEnv {
  Bindings: Bindings;
  Variables: {
    /** Of the caller's valid key. It is no secret, and is never given to another key. */
    keyId?: string;
    /** Set by a host Worker that checks callers itself: whose glossaries and corrections this request may use. */
    reibunOwner?: string;
    /** Of every direction of the model that this request opened. */
    hasPublicCorpus?: boolean;
    /** How many this request has made to the fallback translator. */
    fallbackCalls?: number;
  };
}
