import { Command } from 'commander';
import { listCorpusFiles, type PairFormat, readPairs, SkipReport } from '../build/corpus/read-pairs.ts';
import { columnsOption, jsonOption, withDirection } from './options.ts';
import { printResult } from './output.ts';

export const inspectCommand = withDirection(new Command('inspect'))
  .description('count the pairs that a build would read, and the lines that it would skip')
  .argument('<path...>', 'TSV files, plain or gzipped, or folders of them')
  .addOption(columnsOption())
  .addOption(jsonOption())
  .addHelpText('after', '\nExample:\n  reibun inspect corpus/train --from zh --to en')
  .action(async (paths: string[], options: PairFormat & { json?: boolean }) => {
    const skipped = new SkipReport();
    let pairs = 0;
    let first: { source: string; target: string } | undefined;
    for await (const { source, target } of readPairs(await listCorpusFiles(paths), options, skipped)) {
      first ??= { source, target };
      pairs++;
    }
    const counts = { pairs, first, skipped: skipped.total };
    printResult(options.json ? { ...counts, reasons: skipped } : counts, options.json);
    if (!options.json) for (const reason of skipped.describe()) console.log(`  ${reason}`);
  });
