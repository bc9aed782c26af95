import { Command, InvalidArgumentError, Option } from 'commander';
import { METHODS, OPTIONAL_METHODS } from '../build/methods.ts';
import { parsePivot } from '../core/model/route.ts';
import { type BuildFlags, runBuild } from './build-kinds.ts';
import { columnsOption, encodingOption, jsonOption, withDirection } from './options.ts';
import { printResult } from './output.ts';

const EXAMPLES = `
Examples:
  reibun build --from zh --to en --train pairs.tsv --model my-model
  reibun build --base open-model --train memory.tmx --model my-model
  reibun build --recipe open --model open-model
  reibun build --from zh --to es --via en --dev dev.tsv --model my-model
  reibun build --from zh --to es --train zh-es.tsv --model my-model \\
    --synthetic zh-en.tsv --synthetic-languages zh,en --translator 'apertium eng-spa'`;

const USUAL_MILLIONS = 10;
const TRANSLATOR_SECONDS = 600;
const MOST_TRANSLATOR_SECONDS = 86_400;

export const buildCommand = withDirection(new Command('build'))
  .description('add one direction to a model from a parallel corpus, or lay your memory over a model')
  .option(
    '--train <path...>',
    'TSV, CSV, TMX, XLIFF, PO, JSON Lines or line-aligned files, or folders of them',
  )
  .addOption(
    new Option(
      '--base <folder>',
      'lay the pairs over this model, in each of its directions unless one is named',
    ).conflicts(['recipe', 'data', 'monolingual', 'dictionary', 'with', 'without']),
  )
  .option('--dev <file...>', 'pairs to tune on (default: some held out from the corpus)')
  .option(
    '--monolingual <path...>',
    'text in the target language, a sentence or paragraph a line, for the language model',
  )
  .option('--dictionary <file...>', 'EDICT, or word lists of terms or names in TSV or CSV; plain or gzipped')
  .addOption(
    new Option(
      '--synthetic <path...>',
      'a corpus of another pair, one side of which --translator translates',
    ).conflicts(['base', 'recipe']),
  )
  .addOption(
    new Option('--synthetic-languages <order>', "that corpus' two languages, such as zh,en").conflicts([
      'base',
      'recipe',
    ]),
  )
  .addOption(
    new Option(
      '--translator <command or URL>',
      'a command that translates lines, or a LibreTranslate server (key: REIBUN_TRANSLATOR_KEY)',
    ).conflicts(['base', 'recipe']),
  )
  .option(
    '--translator-timeout <seconds>',
    'how long it may take over one batch',
    parseSeconds,
    TRANSLATOR_SECONDS,
  )
  .addOption(
    new Option(
      '--via <language>',
      "triangulate the model's directions into and out of this language, with or without --train",
    )
      .argParser(parsePivot)
      .conflicts(['base', 'recipe']),
  )
  .addOption(columnsOption())
  .addOption(encodingOption())
  .addOption(
    new Option(
      '--recipe <name>',
      'download openly licensed zh-en corpora, and by default build both directions',
    )
      .choices(['open'])
      .conflicts(['train', 'dev', 'columns', 'encoding']),
  )
  .addOption(new Option('--data <folder>', "read the recipe's corpora from here instead").conflicts('train'))
  .requiredOption('--model <folder>', 'the model to make or add to')
  .addOption(
    new Option(
      '--neural [millions]',
      'train networks for --effort best, each on at most so many million words',
    )
      .preset(String(USUAL_MILLIONS))
      .argParser(parseMillions)
      .conflicts('base'),
  )
  .option('--no-tune', 'keep the starting weights')
  .addOption(
    new Option('--without <method...>', 'leave methods out, to see what they are worth').choices(
      Object.keys(METHODS),
    ),
  )
  .addOption(
    new Option('--with <method...>', 'use methods that are off by default').choices(
      Object.keys(OPTIONAL_METHODS),
    ),
  )
  .addOption(jsonOption())
  .addHelpText('after', EXAMPLES)
  .action(async (flags: BuildFlags) => {
    printResult(await runBuild(flags), flags.json);
  });

// A recipe and a base model know their own languages.
for (const option of buildCommand.options)
  if (option.long === '--from' || option.long === '--to') option.makeOptionMandatory(false);

function parseMillions(value: string): number {
  const millions = Number(value);
  if (millions >= 0.001 && millions <= 1000) return millions;
  throw new InvalidArgumentError('Give millions of words, from 0.001 to 1000.');
}

function parseSeconds(value: string): number {
  const seconds = Number(value);
  if (Number.isInteger(seconds) && seconds >= 1 && seconds <= MOST_TRANSLATOR_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_TRANSLATOR_SECONDS}.`);
}
