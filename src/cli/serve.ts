import { accessSync, constants, existsSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { botSettingsInEnvironment } from '../build/bots/secrets.ts';
import type { FallbackOptions } from '../build/deploy/fallback.ts';
import type { AccessSettings } from '../build/publish/worker-config.ts';
import { finishStarter } from '../build/finish-starter.ts';
import { terminalProgress } from '../build/progress.ts';
import { listPending } from '../build/starter.ts';
import { botsIn } from '../core/bots/settings.ts';
import { InputError } from '../core/errors.ts';
import { getLanguage } from '../core/lang/index.ts';
import { isLoopback } from '../core/loopback.ts';
import { KEY_FILE, withAccess } from './access-options.ts';
import { localFallback, withFallback } from './fallback-options.ts';
import { chosenFolder, modelOption } from './model-options.ts';

const DATA_FOLDER = 'reibun-data';

interface Options extends AccessSettings, FallbackOptions {
  host: string;
  port: number;
  model?: string;
  keys?: string;
  data?: string;
}

export const serveCommand = withAccess(
  new Command('serve')
    .description('run the Worker on this machine')
    .addOption(
      new Option('--port <number>', 'the port, or 0 for any free one')
        .env('PORT')
        .argParser(portNumber)
        .default(8787),
    )
    .addOption(modelOption())
    .option('--host <address>', 'where to listen; beyond loopback, callers need a key', '127.0.0.1')
    .addOption(new Option('--keys [file]', 'ask for the keys of reibun keys --local').preset(KEY_FILE))
    .option('--data <folder>', `where to keep glossaries and corrections (default: ${DATA_FOLDER})`),
)
  .addHelpText(
    'after',
    '\nExamples:\n  reibun serve --model my-model --port 8080\n  reibun serve --host 0.0.0.0 --keys',
  )
  .action(async (options: Options) => {
    const keys = chosenKeyFile(options);
    const isOwnUse = keys === undefined && !options.public;
    if (isOwnUse && (options.keyLimit || options.addressLimit)) {
      throw new InputError('nothing is limited on loopback without --keys or --public');
    }
    const botSettings = botSettingsInEnvironment();
    const fallback = localFallback(options);
    const model = await chosenFolder(options.model);
    const pending = options.model === undefined ? await listPending(model) : [];
    // Miniflare takes half a second to load, which no other command should pay.
    const { startLocalWorker } = await import('../build/publish/local-worker.ts');
    // Being stopped is no failure. On exit, Miniflare ends workerd and removes its files.
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));
    const vars = { ...botSettings, ...fallback, ...(isOwnUse && { REIBUN_SHOW_EXAMPLES: 'true' }) };
    const data = options.data ?? defaultDataFolder();
    const storeless = data === undefined;
    const worker = await startLocalWorker({ ...options, model, pending, keys, vars, data, storeless });

    const { url, manifest } = worker;
    const directions = manifest.directions.map(({ from, to }) => `${from}→${to}`).join(', ');
    const { from, to } = manifest.directions.toSorted((a, b) => a.pairs - b.pairs).at(-1)!;
    const example = JSON.stringify({ text: getLanguage(from).conventions.sample, target: to });
    const header = isOwnUse || options.public ? '' : ' -H "Authorization: Bearer $KEY"';
    console.log(`Serving ${directions} at ${url}\n\n  curl ${url}/v1/translate${header} -d '${example}'\n`);
    for (const name of botsIn(botSettings)) console.log(`The ${name} bot's webhook is ${url}/bots/${name}`);
    if (pending.length === 0) return;
    terminalProgress.say(
      `The other ${pending.length} directions are being built, and each is served once it is done.`,
    );
    await finishStarter(model, worker, terminalProgress);
  });
withFallback(serveCommand);

function chosenKeyFile(options: Options): string | undefined {
  const file = options.keys ?? (isLoopback(options.host) || options.public ? undefined : KEY_FILE);
  if (file === undefined || existsSync(file)) return file;
  const where = file === KEY_FILE ? '--local' : `--file ${file}`;
  throw new InputError(
    `callers need a key, and there is no ${file}; run reibun keys create ${where}, or serve with --public alone`,
  );
}

/** A server that is started in a read-only folder can still translate. */
function defaultDataFolder(): string | undefined {
  try {
    if (!existsSync(DATA_FOLDER)) accessSync('.', constants.W_OK);
    return DATA_FOLDER;
  } catch {
    console.error('This folder is read-only, so glossaries and corrections cannot be stored; use --data.');
    return undefined;
  }
}

function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('Use a number from 0 to 65535.');
  return Number(value);
}
