import { once } from 'node:events';
import { Command, Option } from 'commander';
import { readLines, readText } from '../build/corpus/lines.ts';
import { translateLines, type TranslationBatch } from '../build/evaluate/translate-lines.ts';
import { Threads } from '../build/threads.ts';
import type { Effort } from '../core/decode/settings.ts';
import { parseDirection } from '../core/lang/codes.ts';
import type { Translation } from '../core/translate/translation.ts';
import { FORMATS, type Format } from '../core/translate/translator.ts';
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
  format: Format;
  jobs: number;
  json?: boolean;
}

type Texts = AsyncIterable<string> | Iterable<string>;

const LINES_PER_JOB = 100;

export const translateCommand = withDirection(new Command('translate'))
  .description('translate a text, or each line of stdin')
  .argument('[text...]', 'what to translate (default: stdin)')
  .addOption(modelOption())
  .addOption(effortOption())
  .addOption(
    new Option('--format <format>', 'with html or markdown, stdin is one document')
      .choices(FORMATS)
      .default('text'),
  )
  .option('--explain', 'show the parse, each rule with its features, and the example it came from')
  .option('--jobs <count>', 'threads to use', positiveInteger, 1)
  .addOption(jsonOption())
  .addHelpText(
    'after',
    '\nExample:\n  reibun translate --from zh --to en 我想订一个房间。\n  reibun translate --from en --to zh-TW --format markdown < README.md',
  )
  .action(async (words: string[], options: TranslateOptions) => {
    const { format, json } = options;
    const isDocument = words.length === 0 && format !== 'text';
    const stdin = isDocument ? readDocument() : readLines(process.stdin);
    const results: object[] = [];
    for await (const translation of translateAll(words.length > 0 ? [words.join(' ')] : stdin, options)) {
      const { text, confidence, explanation } = translation;
      if (json) {
        results.push({
          text,
          source: parseDirection(options.from, options.to).from,
          confidence,
          explanation,
        });
        continue;
      }
      const lines = [text, ...describeExplanation(explanation ?? [])];
      // A document ends as it did.
      const ending = isDocument && lines.length === 1 ? '' : '\n';
      if (!process.stdout.write(lines.join('\n') + ending)) await once(process.stdout, 'drain');
    }
    if (json) printResult({ translations: results }, json);
  });

async function* readDocument(): AsyncIterable<string> {
  yield (await Array.fromAsync(readText(process.stdin))).join('');
}

async function* translateAll(texts: Texts, choice: TranslateOptions): AsyncIterable<Translation> {
  const { effort, explain, format, jobs } = choice;
  const { from, to, ...scripts } = parseDirection(choice.from, choice.to);
  const options = { effort, explain, format, ...scripts };
  if (from === to) {
    const { leaveUntranslated } = await import('../core/translate/unchanged.ts');
    for await (const text of texts) yield leaveUntranslated(text, to, options);
    return;
  }
  const job = { model: await chosenDirection({ ...choice, from, to }), options };
  if (jobs === 1) {
    // Each line is answered before the next is read, so that another program can talk to this one.
    for await (const text of texts) yield* await translateLines({ ...job, lines: [text] });
    return;
  }
  const threads = new Threads(jobs);
  try {
    for await (const translations of threads.map('translateLines', inBatches(texts, job)))
      yield* translations;
  } finally {
    await threads.close();
  }
}

async function* inBatches(
  lines: Texts,
  job: Omit<TranslationBatch, 'lines'>,
): AsyncIterable<TranslationBatch> {
  const batch: string[] = [];
  for await (const line of lines)
    if (batch.push(line) === LINES_PER_JOB) yield { ...job, lines: batch.splice(0) };
  yield { ...job, lines: batch };
}
