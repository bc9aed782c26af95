import { Command, Option } from 'commander';
import { buildDirection, type BuildOptions } from '../build/build.ts';
import { METHODS } from '../build/methods.ts';
import { terminalProgress } from '../build/progress.ts';
import { withThreads } from '../build/threads.ts';
import { STARTING_WEIGHTS } from '../core/decode/features/features.ts';
import { columnsOption, jsonOption, withDirection } from './options.ts';
import { printResult } from './output.ts';

export const buildCommand = withDirection(new Command('build'))
  .description('add one direction to a model, from a parallel corpus')
  .requiredOption('--train <path...>', 'TSV files, plain or gzipped, or folders of them')
  .option('--dev <file...>', 'pairs to tune on (default: some held out from the corpus)')
  .addOption(columnsOption())
  .requiredOption('--model <folder>', 'the model to make or add to')
  .option('--no-tune', 'keep the starting weights')
  .addOption(
    new Option('--without <method...>', 'leave methods out, to see what they are worth').choices(
      Object.keys(METHODS),
    ),
  )
  .addOption(jsonOption())
  .addHelpText('after', '\nExample:\n  reibun build --from zh --to en --train pairs.tsv --model my-model')
  .action(async (options: BuildOptions & { tune: boolean; json?: boolean }) => {
    const weights = options.tune ? undefined : { fast: STARTING_WEIGHTS, default: STARTING_WEIGHTS };
    const report = await withThreads((threads) =>
      buildDirection({ ...options, weights }, threads, terminalProgress),
    );
    printResult(report, options.json);
  });
