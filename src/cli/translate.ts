import { once } from 'node:events';
import { Command } from 'commander';
import { readLines } from '../build/corpus/lines.ts';
import { translateLines, type TranslationBatch } from '../build/evaluate/translate-lines.ts';
import { withThreads } from '../build/threads.ts';
import type { Effort } from '../core/decode/settings.ts';
import type { Translation } from '../core/translate/translation.ts';
import { describeExplanation } from './describe-explanation.ts';
import {
  chosenDirection,
  effortOption,
  modelOption,
  positiveInteger,
  type ModelChoice,
} from './model-options.ts';
import { jsonOption, withDirection } from './options.ts';
import { printResult } from './output.ts';

interface TranslateOptions extends ModelChoice {
  effort: Effort;
  explain?: boolean;
  jobs: number;
  json?: boolean;
}

const LINES_PER_JOB = 100;

export const translateCommand = withDirection(new Command('translate'))
  .description('translate a text, or each line of stdin')
  .argument('[text...]', 'what to translate (default: stdin)')
  .addOption(modelOption())
  .addOption(effortOption())
  .option('--explain', 'show the parse, each rule with its features, and the example it came from')
  .option('--jobs <count>', 'threads to use', positiveInteger, 1)
  .addOption(jsonOption())
  .addHelpText('after', '\nExample:\n  reibun translate --from zh --to en 我想订一个房间。')
  .action(async (words: string[], options: TranslateOptions) => {
    const { effort, explain, jobs, json } = options;
    const job = { model: await chosenDirection(options), options: { effort, explain } };
    const lines = words.length > 0 ? [words.join(' ')] : readLines(process.stdin);
    const results: object[] = [];
    const emit = async (translations: Translation[]): Promise<void> => {
      for (const { text, confidence, explanation } of translations) {
        if (json) results.push({ text, source: options.from, confidence, explanation });
        else if (!process.stdout.write(`${[text, ...describeExplanation(explanation ?? [])].join('\n')}\n`))
          await once(process.stdout, 'drain');
      }
    };

    if (jobs === 1) {
      // Each line is answered before the next is read, so that another program can talk to this one.
      for await (const line of lines) await emit(await translateLines({ ...job, lines: [line] }));
    } else {
      await withThreads(async (threads) => {
        for await (const translations of threads.map('translateLines', inBatches(lines, job)))
          await emit(translations);
      }, jobs);
    }
    if (json) printResult({ translations: results }, json);
  });

async function* inBatches(
  lines: AsyncIterable<string> | Iterable<string>,
  job: Omit<TranslationBatch, 'lines'>,
): AsyncIterable<TranslationBatch> {
  const batch: string[] = [];
  for await (const line of lines)
    if (batch.push(line) === LINES_PER_JOB) yield { ...job, lines: batch.splice(0) };
  yield { ...job, lines: batch };
}
