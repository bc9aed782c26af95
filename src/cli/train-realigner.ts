import { Command } from 'commander';
import { trainRealigner } from '../build/align/realign/train-realigner.ts';
import { terminalProgress } from '../build/progress.ts';
import { withThreads } from '../build/threads.ts';
import { toGoldOptions, withGoldOptions, type GoldFlags } from './align.ts';
import { jsonOption } from './options.ts';
import { printResult } from './output.ts';

export const trainRealignerCommand = withGoldOptions(new Command('train-realigner'))
  .description("retrain a language pair's supervised realigner in artifacts/realigner")
  .addOption(jsonOption())
  .addHelpText(
    'after',
    '\nExample:\n  reibun train-realigner --from zh --to en --train corpus/train --gold corpus/alignments/zh-en.tsv',
  )
  .action(async (options: GoldFlags) => {
    const written = await withThreads((threads) =>
      trainRealigner(toGoldOptions(options), threads, terminalProgress),
    );
    printResult({ written }, options.json);
  });
