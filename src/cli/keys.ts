import { Command, Option } from 'commander';
import { createKey, listKeys, revokeKey, type KeyStore } from '../build/keys/keys.ts';
import { KEY_FILE, workerOption } from './access-options.ts';
import { jsonOption } from './options.ts';
import { printResult } from './output.ts';

interface Options {
  worker: string;
  local?: boolean;
  file?: string;
  json?: boolean;
}

export const keysCommand = new Command('keys').description('create, list and revoke API keys').addHelpText(
  'after',
  `
Examples:
  reibun keys create my-app
  reibun keys revoke my-app
  reibun keys create my-app --local && reibun serve --keys`,
);

subcommand('create', 'make a key and print it, this once')
  .argument('[label]', 'what the key is for', '')
  .action(async (label: string, options: Options) => {
    const created = await createKey(await chosenStore(options), label);
    if (options.json) return printResult(created, true);
    console.log(created.key);
    console.error(
      `Key ${created.id} works within 10 seconds, as "Authorization: Bearer <key>". It cannot be shown again.`,
    );
  });

subcommand('list', "print each key's id, dates and label").action(async (options: Options) => {
  const keys = await listKeys(await chosenStore(options));
  if (options.json) return printResult(keys, true);
  if (keys.length === 0) console.error('There are no keys.');
  for (const { id, label, created, revoked } of keys) {
    const state = revoked ? `revoked ${dayOf(revoked)}` : 'live';
    console.log(`${id}  created ${dayOf(created)}  ${state.padEnd(18)}  ${label}`.trimEnd());
  }
});

subcommand('revoke', 'make a key stop working, within a minute')
  .argument('<key>', 'its id, its label or the key itself')
  .action(async (which: string, options: Options) => {
    printResult(await revokeKey(await chosenStore(options), which), options.json);
  });

function subcommand(name: string, description: string): Command {
  return keysCommand
    .command(name)
    .description(description)
    .addOption(workerOption('--worker <name>').conflicts(['local', 'file']))
    .addOption(new Option('--local', `use the keys of reibun serve, in ${KEY_FILE}`))
    .addOption(new Option('--file <path>', 'the same, in another file'))
    .addOption(jsonOption());
}

/** Loaded late, so that no other command pays for it. */
async function chosenStore({ worker, local, file }: Options): Promise<KeyStore> {
  if (local || file !== undefined) {
    const { KeyFile } = await import('../build/keys/key-file.ts');
    return new KeyFile(file ?? KEY_FILE);
  }
  const { deployedKeys, requireAccount } = await import('../build/deploy/index.ts');
  return deployedKeys((await requireAccount()).api, worker);
}

function dayOf(time: string): string {
  return time.slice(0, 10);
}
