import { InputError } from '../../core/errors.ts';
import { WORKERS_AI, type FallbackSettings } from '../../core/others/fallback-settings.ts';
import { translateEndpoint } from '../../core/others/libretranslate.ts';
import { requireSetting } from '../bots/secrets.ts';

export interface FallbackOptions {
  /** The URL of a LibreTranslate server, or "workers-ai". */
  fallback?: string;
  fallbackBelow?: number;
  /** In seconds. */
  fallbackTimeout?: number;
}

/** The Worker's settings for these options. The key comes from the environment alone. */
export function fallbackSettings({ fallback, fallbackBelow, fallbackTimeout }: FallbackOptions): {
  vars?: Record<string, string>;
  secrets?: Record<string, string>;
} {
  if (fallback === undefined) {
    if (fallbackBelow ?? fallbackTimeout) throw new InputError('name the other translator with --fallback');
    return {};
  }
  const endpoint = fallback === WORKERS_AI ? undefined : translateEndpoint(fallback);
  const vars = {
    REIBUN_FALLBACK: endpoint?.href ?? fallback,
    ...(fallbackBelow && { REIBUN_FALLBACK_BELOW: String(fallbackBelow) }),
    ...(fallbackTimeout && { REIBUN_FALLBACK_TIMEOUT: String(fallbackTimeout) }),
  } satisfies FallbackSettings;
  if (!endpoint || !process.env.REIBUN_FALLBACK_KEY?.trim()) return { vars };
  return {
    vars,
    secrets: { REIBUN_FALLBACK_KEY: `${requireSetting('REIBUN_FALLBACK_KEY')} ${endpoint.origin}` },
  };
}
