import { Command, Option } from 'commander';
import { botSettingsInEnvironment } from '../build/bots/secrets.ts';
import type { DeployOptions } from '../build/deploy/deploy.ts';
import type { FallbackOptions } from '../build/deploy/fallback.ts';
import { terminalProgress } from '../build/progress.ts';
import type { AccessSettings } from '../build/publish/worker-config.ts';
import { STARTER_DIRECTIONS } from '../build/starter.ts';
import { DEFAULT_WORKER, withAccess, workerOption } from './access-options.ts';
import { withFallback } from './fallback-options.ts';
import { chosenFolder, modelOption } from './model-options.ts';
import { jsonOption } from './options.ts';
import { printResult } from './output.ts';

interface Options extends AccessSettings, FallbackOptions {
  model?: string;
  name: string;
  dryRun?: boolean;
  rollback?: boolean;
  json?: boolean;
}

export const deployCommand = withAccess(
  new Command('deploy')
    .description('upload a model to Cloudflare and deploy the Worker')
    .addOption(modelOption())
    .addOption(workerOption('--name <name>')),
)
  .option('--dry-run', 'check everything and say what would be done, but change nothing')
  .addOption(
    new Option('--rollback', 'go back to the model before the live one').conflicts([
      'model',
      'public',
      'keyLimit',
      'addressLimit',
      'allowOrigin',
      'fallback',
      'fallbackBelow',
      'fallbackTimeout',
    ]),
  )
  .addOption(jsonOption())
  .addHelpText('after', '\nExamples:\n  reibun deploy --model my-model\n  reibun deploy --rollback')
  .action(async (options: Options) => {
    // No other command should pay for loading these.
    const { findAccount, requireAccount, deploy, rehearseDeploy, rollBack } =
      await import('../build/deploy/index.ts');
    const { name, dryRun, json } = options;
    if (options.rollback) {
      return printResult({ dryRun, ...(await rollBack((await requireAccount()).api, name, dryRun)) }, json);
    }
    const chosen = async (): Promise<DeployOptions> => ({
      ...options,
      botSettings: botSettingsInEnvironment(),
      model: await chosenFolder(options.model, STARTER_DIRECTIONS),
      isDefault: options.model === undefined || undefined,
    });
    if (dryRun) {
      const account = await findAccount();
      if (!account) console.error('Not logged in to Cloudflare, so this is what a first deploy would do.');
      return printResult({ dryRun, ...(await rehearseDeploy(await chosen(), account)) }, json);
    }
    // A missing login is reported before minutes go on building the starter model.
    const account = await requireAccount();
    const result = await deploy(await chosen(), account, terminalProgress);
    printResult(result, json);
    if (!options.public && result.liveKeys === 0) {
      const create = `reibun keys create my-app${name === DEFAULT_WORKER ? '' : ` --worker ${name}`}`;
      console.error(`\nCallers need an API key, and there is none yet. Make one with:\n\n  ${create}\n`);
    }
  });
withFallback(deployCommand);
