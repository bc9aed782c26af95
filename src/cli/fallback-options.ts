import { InvalidArgumentError, type Command } from 'commander';
import { fallbackSettings, type FallbackOptions } from '../build/deploy/fallback.ts';
import { InputError } from '../core/errors.ts';
import { FALLBACK_SECONDS, WORKERS_AI } from '../core/others/fallback-settings.ts';

/** The options that make up `FallbackOptions`. */
export function withFallback(command: Command): Command {
  return command
    .option(
      '--fallback <translator>',
      `send unsure sentences to a LibreTranslate URL (key: REIBUN_FALLBACK_KEY) or, once deployed, to ${WORKERS_AI}`,
    )
    .option('--fallback-below <confidence>', 'what counts as unsure (default: by language)', numberUpTo(1))
    .option(
      '--fallback-timeout <seconds>',
      `how long to wait for it (default: ${FALLBACK_SECONDS.usual})`,
      numberUpTo(FALLBACK_SECONDS.most),
    );
}

/** The variables of a Worker on this machine. */
export function localFallback(options: FallbackOptions): Record<string, string> {
  if (options.fallback === WORKERS_AI)
    throw new InputError('Workers AI runs only on Cloudflare; use it with reibun deploy, or give a URL');
  const { vars, secrets } = fallbackSettings(options);
  return { ...vars, ...secrets };
}

function numberUpTo(most: number): (value: string) => number {
  return (value) => {
    if (Number(value) > 0 && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Use a number above 0 and at most ${most}.`);
  };
}
