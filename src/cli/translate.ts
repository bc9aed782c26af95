import { once } from 'node:events';
import { Command, Option } from 'commander';
import { readLineBatches, readText } from '../build/corpus/lines.ts';
import { translateLines, type TranslationBatch } from '../build/evaluate/translate-lines.ts';
import type { Effort } from '../core/decode/settings.ts';
import { FILE_FORMATS } from '../core/documents/formats.ts';
import { InputError } from '../core/errors.ts';
import { parseDirection } from '../core/lang/codes.ts';
import type { Translation } from '../core/translate/translation.ts';
import { FORMATS, type Format } from '../core/translate/translator.ts';
import { describeExplanation } from './describe-explanation.ts';
import {
  chosenDirection,
  chosenTerms,
  effortOption,
  glossaryOption,
  modelOption,
  positiveInteger,
  returnTextAfterGlossary,
  viaOption,
  type GlossaryChoice,
  type ModelChoice,
} from './model-options.ts';
import { encodingOption, jsonOption, withDirection } from './options.ts';
import { printResult } from './output.ts';
import type { FileChoice } from './translate-file.ts';

interface TranslateOptions extends ModelChoice, GlossaryChoice, FileChoice {
  effort: Effort;
  explain?: boolean;
  jobs: number;
}

/** Texts in the groups that they arrived in. */
type Texts = AsyncIterable<readonly string[]> | Iterable<readonly string[]>;

const LINES_PER_JOB = 100;

let hasNotedPivot = false;

export const translateCommand = withDirection(new Command('translate'))
  .description('translate a text, a file, or each line of stdin')
  .argument('[text...]', 'what to translate (default: stdin)')
  .option('--file <path>', 'a text, Markdown, HTML, SRT, WebVTT, PO or XLIFF file to translate')
  .option('--output <path>', "where to write a file's translation (default: stdout)")
  .addOption(
    new Option(
      '--format <format>',
      "by default text, or what a file's name says; with any other, stdin is one document",
    ).choices(FILE_FORMATS),
  )
  .addOption(encodingOption())
  .option('--bilingual', "keep each subtitle's text above its translation")
  .addOption(modelOption())
  .addOption(viaOption())
  .addOption(glossaryOption())
  .addOption(effortOption())
  .option('--explain', 'show the parse, each rule with its features, and the example it came from')
  .option('--jobs <count>', 'threads to use', positiveInteger, 1)
  .addOption(jsonOption())
  .addHelpText(
    'after',
    '\nExample:\n  reibun translate --from zh --to en 我想订一个房间。\n  reibun translate --from en --to zh-TW --file film.srt --output film.zh.srt',
  )
  .hook('preAction', returnTextAfterGlossary)
  .action(async (words: string[], options: TranslateOptions) => {
    const { file, output, bilingual } = options;
    const format = FORMATS.find((each) => each === (options.format ?? 'text'));
    if (format && file === undefined && output === undefined && !bilingual)
      return translateText(words, format, options);
    if (words.length > 0)
      throw new InputError(`"${words[0]}" is a text, but these options are for one file; use --file`);
    if (options.explain) throw new InputError('--explain is for a text, not a file');
    const { translateFile } = await import('./translate-file.ts');
    await translateFile(options, {
      translate: (texts, asFormat) => Array.fromAsync(translateAll([texts], { format: asFormat }, options)),
      recall: (texts) => Array.fromAsync(translateAll([texts], { onlyOwn: true }, options)),
    });
  });

async function translateText(words: string[], format: Format, options: TranslateOptions): Promise<void> {
  const { encoding, json } = options;
  const isDocument = words.length === 0 && format !== 'text';
  const texts = words.length > 0 ? [[words.join(' ')]] : readStdin(isDocument, encoding);
  const results: object[] = [];
  for await (const { text, confidence, via, explanation } of translateAll(texts, { format }, options)) {
    if (json) {
      results.push({
        text,
        source: parseDirection(options.from, options.to).from,
        confidence,
        via,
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
}

async function* readStdin(isDocument: boolean, encoding: string | undefined): AsyncIterable<string[]> {
  if (isDocument) yield [(await Array.fromAsync(readText(process.stdin, { encoding }))).join('')];
  else yield* readLineBatches(process.stdin, { encoding });
}

async function* translateAll(
  texts: Texts,
  reading: { format?: Format; onlyOwn?: boolean },
  choice: TranslateOptions,
): AsyncIterable<Translation> {
  const { effort, explain, jobs } = choice;
  const { from, to, ...scripts } = parseDirection(choice.from, choice.to);
  const options = { effort, explain, ...reading, ...scripts };
  if (from === to) {
    const { leaveUntranslated } = await import('../core/translate/unchanged.ts');
    for await (const group of texts) for (const text of group) yield leaveUntranslated(text, to, options);
    return;
  }
  const job = {
    terms: await chosenTerms(choice),
    model: await chosenDirection({ ...choice, from, to }),
    options,
  };
  if (jobs === 1) {
    for await (const batch of inBatches(texts, job)) yield* notingPivot(await translateLines(batch));
    return;
  }
  const { Threads } = await import('../build/threads.ts');
  const threads = new Threads(jobs);
  try {
    for await (const translations of threads.map('translateLines', inBatches(texts, job)))
      yield* notingPivot(translations);
  } finally {
    await threads.close();
  }
}

/** Says once, on stderr, that text went through another language. */
function notingPivot(translations: Translation[]): Translation[] {
  const via = translations.find((each) => each.via)?.via;
  if (via && !hasNotedPivot) console.error(`Translated via ${via}`);
  hasNotedPivot ||= via !== undefined;
  return translations;
}

/** A batch never waits to be filled, so that another program can talk to this one line by line. */
async function* inBatches(
  texts: Texts,
  job: Omit<TranslationBatch, 'lines'>,
): AsyncIterable<TranslationBatch> {
  for await (const group of texts)
    for (let start = 0; start < group.length; start += LINES_PER_JOB)
      yield { ...job, lines: group.slice(start, start + LINES_PER_JOB) };
}
