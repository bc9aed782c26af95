import { Command, Option } from 'commander';
import type { AlignSettings } from '../build/align/align-corpus.ts';
import { measureAlignment, type GoldOptions } from '../build/align/measure-alignment.ts';
import type { DictionaryChoice } from '../build/dictionary/dictionaries.ts';
import { terminalProgress } from '../build/progress.ts';
import { withThreads } from '../build/threads.ts';
import { columnsOption, encodingOption, jsonOption, withDirection } from './options.ts';
import { printResult } from './output.ts';

export interface GoldFlags extends Omit<GoldOptions, keyof DictionaryChoice>, Pick<GoldOptions, 'encoding'> {
  dictionary?: string[] | false;
  json?: boolean;
}

export function toGoldOptions({ dictionary, ...flags }: GoldFlags): GoldOptions {
  return { ...flags, dictionary: dictionary !== false, dictionaryFiles: dictionary || [] };
}

export function withGoldOptions(command: Command): Command {
  return withDirection(command)
    .requiredOption(
      '--train <path...>',
      'TSV, CSV, TMX, XLIFF, PO, JSON Lines or line-aligned files, or folders of them',
    )
    .requiredOption('--gold <file>', 'TSV of tokens, tokens and links (0-1 sure, 0p1 possible)')
    .option('--dictionary <file...>', 'word lists or EDICT, as for a build')
    .addOption(columnsOption())
    .addOption(encodingOption());
}

export const alignCommand = withGoldOptions(new Command('align'))
  .description('align a corpus, and score the aligner on pairs whose links are known')
  .addOption(new Option('--stages <count>', 'stop after this stage').choices(['1', '2', '3']).default('3'))
  .option('--no-dictionary', 'learn from the corpus alone')
  .addOption(jsonOption())
  .addHelpText('after', '\nExample:\n  reibun align --from zh --to en --train pairs.tsv --gold links.tsv')
  .action(async (options: GoldFlags & { stages: string }) => {
    const stages = Number(options.stages) as AlignSettings['stages'];
    const scores = await withThreads((threads) =>
      measureAlignment({ ...toGoldOptions(options), stages }, threads, terminalProgress),
    );
    const byStage = Object.fromEntries(scores.map((stage, index) => [`stage${index + 1}`, stage]));
    printResult({ ...scores.at(-1), ...byStage }, options.json);
  });
