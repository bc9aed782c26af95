import { InvalidArgumentError, Option, type Command } from 'commander';
import { positiveInteger } from './model-options.ts';

export const KEY_FILE = 'reibun-keys.json';
export const DEFAULT_WORKER = 'reibun';

/** The options that make up `AccessSettings`. */
export function withAccess(command: Command): Command {
  return command
    .option('--public', 'let anyone call without a key')
    .option('--key-limit <number>', 'requests a minute for each key', positiveInteger)
    .option('--address-limit <number>', 'requests a minute for each address without a key', positiveInteger)
    .option('--allow-origin <origins...>', 'the other sites whose pages may call, or "*"', addOrigin);
}

export function workerOption(flags: string): Option {
  return new Option(flags, "the Worker's name").default(DEFAULT_WORKER).argParser((name) => {
    // A bucket's name, which is longer, has 63 characters at most.
    if (/^[a-z0-9][a-z0-9-]{0,48}(?<!-)$/.test(name)) return name;
    throw new InvalidArgumentError('Use up to 49 lower-case letters, digits and inner dashes.');
  });
}

function addOrigin(value: string, earlier: string[] = []): string[] {
  const origin = /^https?:\/\/[^*,]+$/i.test(value) ? URL.parse(value)?.origin : undefined;
  if (!origin && value !== '*')
    throw new InvalidArgumentError('Use an origin such as https://example.com, or "*".');
  return [...earlier, origin ?? value];
}
