import { Argument, Command, InvalidArgumentError } from 'commander';
import { readLines } from '../build/corpus/lines.ts';
import { BOT_NAMES, type BotName } from '../core/bots/settings.ts';
import { chosenFolder, modelOption } from './model-options.ts';
import { jsonOption } from './options.ts';
import { printResult } from './output.ts';

const SETUP_EXAMPLE = '  reibun bot setup telegram --url https://reibun.example.workers.dev';
const TRY_EXAMPLE = '  echo 我想订一个房间。 | reibun bot try slack';

const setupCommand = new Command('setup')
  .description("register a bot's webhook and commands, or print Slack's app manifest")
  .addArgument(nameArgument())
  .requiredOption('--url <url>', "the Worker's address, as reibun deploy prints it", workerUrl)
  .addOption(jsonOption())
  .addHelpText(
    'after',
    `\nIt reads REIBUN_TELEGRAM_TOKEN or REIBUN_DISCORD_TOKEN.\n\nExample:\n${SETUP_EXAMPLE}`,
  )
  .action(async (name: BotName, { url, json }: { url: string; json?: boolean }) => {
    const { setUpBot } = await import('../build/bots/setup.ts');
    const { result, next } = await setUpBot(name, url);
    printResult(result, json || name === 'slack');
    for (const step of next) console.error(step);
  });

const tryCommand = new Command('try')
  .description('send each line of stdin to a bot as a direct message, with no account, and print its replies')
  .addArgument(nameArgument())
  .addOption(modelOption())
  .addOption(jsonOption())
  .addHelpText('after', `\nExample:\n${TRY_EXAMPLE}`)
  .action(async (name: BotName, { model, json }: { model?: string; json?: boolean }) => {
    const folder = await chosenFolder(model);
    const { tryBot } = await import('../build/bots/trial.ts');
    // Being stopped is no failure. On exit, Miniflare ends workerd and removes its files.
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));
    if (process.stdin.isTTY) console.error('Type a message, or /help. Ctrl-D ends the chat.');
    const exchanges = tryBot(name, folder, readLines(process.stdin), model === undefined);
    if (json) return printResult({ messages: await Array.fromAsync(exchanges) }, json);
    for await (const { replies } of exchanges) for (const reply of replies) console.log(reply);
  });

export const botCommand = new Command('bot')
  .description('set up or try the Telegram, Slack and Discord bots')
  .addCommand(setupCommand)
  .addCommand(tryCommand)
  .addHelpText('after', `\nExamples:\n${TRY_EXAMPLE}\n${SETUP_EXAMPLE}`);

function nameArgument(): Argument {
  return new Argument('<name>', 'the platform').choices(BOT_NAMES);
}

/** The webhook's own address will do too. */
function workerUrl(value: string): string {
  const url = URL.parse(value);
  if (url?.protocol !== 'https:') throw new InvalidArgumentError('Use an address that starts with https://.');
  return url.origin + url.pathname.replace(/(?:\/bots\/\w+)?\/?$/, '');
}
