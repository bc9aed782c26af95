import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { readAllPairs } from '../build/build.ts';
import { evaluate } from '../build/evaluate/evaluate.ts';
import { describeSettings } from '../build/evaluate/score.ts';
import { terminalProgress } from '../build/progress.ts';
import { withThreads } from '../build/threads.ts';
import type { Effort } from '../core/decode/settings.ts';
import { pivotOf } from '../core/model/route.ts';
import {
  chosenDirection,
  chosenTerms,
  effortOption,
  glossaryOption,
  modelOption,
  viaOption,
  type GlossaryChoice,
  type ModelChoice,
} from './model-options.ts';
import { columnsOption, encodingOption, jsonOption, withDirection } from './options.ts';
import { printResult } from './output.ts';

interface EvalOptions extends ModelChoice, GlossaryChoice {
  test: string;
  columns?: string;
  encoding?: string;
  effort: Effort;
  output?: string;
  json?: boolean;
}

export const evalCommand = withDirection(new Command('eval'))
  .description('translate a test set and score the result')
  .requiredOption('--test <file>', 'sources and references, in any format that build reads')
  .addOption(columnsOption())
  .addOption(encodingOption())
  .addOption(glossaryOption())
  .addOption(modelOption())
  .addOption(viaOption())
  .addOption(effortOption())
  .option('--output <file>', 'also write the translations here, one a line')
  .addOption(jsonOption())
  .addHelpText('after', '\nExample:\n  reibun eval --from zh --to en --test test.tsv --model my-model')
  .action(async (options: EvalOptions) => {
    const pairs = await readAllPairs([options.test], options, terminalProgress);
    const terms = await chosenTerms(options);
    const model = await chosenDirection(options);
    const { translations, scores } = await withThreads((threads) =>
      evaluate(model, pairs, options.effort, threads, terms),
    );
    if (options.output) await writeFile(options.output, `${translations.join('\n')}\n`);
    printResult(
      {
        sentences: pairs.length,
        via: pivotOf(model),
        ...scores,
        signature: describeSettings(options.to),
      },
      options.json,
    );
  });
