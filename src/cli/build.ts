import { Command, InvalidArgumentError, Option } from 'commander';
import type { BuildOptions, BuildReport } from '../build/build.ts';
import { METHODS, OPTIONAL_METHODS } from '../build/methods.ts';
import { terminalProgress } from '../build/progress.ts';
import { readManifest } from '../build/publish/model-folder.ts';
import { BOTH_DIRECTIONS } from '../build/starter.ts';
import type { SyntheticCorpus } from '../build/synthetic/synthetic-pairs.ts';
import { withThreads } from '../build/threads.ts';
import { UNTUNED } from '../core/decode/features/features.ts';
import { InputError } from '../core/errors.ts';
import { parseLanguageCode } from '../core/lang/codes.ts';
import { parsePivot } from '../core/model/route.ts';
import { columnsOption, encodingOption, jsonOption, withDirection } from './options.ts';
import { printResult } from './output.ts';

interface BuildFlags extends Partial<BuildOptions> {
  synthetic?: string[];
  syntheticLanguages?: string;
  translator?: string;
  translatorTimeout: number;
  model: string;
  base?: string;
  recipe?: 'open';
  data?: string;
  tune: boolean;
  json?: boolean;
}

type Languages = Pick<BuildOptions, 'from' | 'to'>;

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
    const run = flags.base === undefined ? (flags.recipe ? buildOpenModel : buildFromCorpus) : buildOverBase;
    printResult(await run(flags), flags.json);
  });

// A recipe and a base model know their own languages.
for (const option of buildCommand.options)
  if (option.long === '--from' || option.long === '--to') option.makeOptionMandatory(false);

function buildFromCorpus(flags: BuildFlags): Promise<BuildReport> {
  const { from, to, train } = flags;
  if (!train && flags.via) return buildThroughPivot(flags, flags.via);
  if (!train) throw new InputError('give a corpus with --train, or use --recipe open');
  if (!from || !to) throw new InputError('--train needs --from and --to');
  return build({ ...flags, from, to, train, syntheticCorpus: syntheticCorpusOf(flags) });
}

async function buildThroughPivot(flags: BuildFlags, via: string): Promise<BuildReport> {
  const { from, to, synthetic, monolingual, dictionary } = flags;
  if (!from || !to) throw new InputError('--via needs --from and --to');
  if (flags.neural) throw new InputError('--neural needs pairs to learn from: give them with --train');
  if (synthetic ?? monolingual ?? dictionary)
    throw new InputError('--synthetic, --monolingual and --dictionary need --train');
  const { buildTriangulated } = await import('../build/pivot/build-triangulated.ts');
  const options = { ...flags, from, via, to, weights: flags.tune ? undefined : UNTUNED };
  return withThreads((threads) => buildTriangulated(options, threads, terminalProgress));
}

function syntheticCorpusOf(flags: BuildFlags): SyntheticCorpus | undefined {
  const { synthetic: paths, syntheticLanguages: languages, translator, translatorTimeout: seconds } = flags;
  if (paths && languages && translator)
    return { paths, languages, translator, seconds, key: process.env.REIBUN_TRANSLATOR_KEY };
  if ((paths ?? languages ?? translator) === undefined) return undefined;
  throw new InputError('give --synthetic, --synthetic-languages and --translator together');
}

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

/** One report if both languages are named, and otherwise one for each direction, by its name. */
async function buildOverBase(flags: BuildFlags): Promise<BuildReport | Record<string, BuildReport>> {
  const { base = '', train } = flags;
  if (!train) throw new InputError('--base needs your translations: give them with --train');
  const { buildMemory } = await import('../build/memory/build-memory.ts');
  const add = (from: string, to: string): Promise<BuildReport> =>
    withThreads((threads) => buildMemory({ ...flags, base, train, from, to }, threads, terminalProgress));
  if (flags.from && flags.to) return add(flags.from, flags.to);
  const { directions } = await readManifest(base);
  return buildEach(chooseDirections(directions, flags, `${base} has`), (from, to) =>
    add(flags.from ?? from, flags.to ?? to),
  );
}

/** A report for each direction, by its name. */
async function buildOpenModel(flags: BuildFlags): Promise<Record<string, BuildReport>> {
  const directions = chooseDirections(BOTH_DIRECTIONS, flags, 'the open recipe builds');
  const { downloadOpenData, findOpenData } = await import('../build/recipes/open.ts');
  const data = flags.data
    ? findOpenData(flags.data, terminalProgress)
    : await downloadOpenData(terminalProgress);
  return buildEach(directions, (from, to) => build({ ...flags, ...data, from, to, hasPublicCorpus: true }));
}

function chooseDirections(all: readonly Languages[], flags: BuildFlags, owner: string): Languages[] {
  const fits = (language: string, code = language): boolean => parseLanguageCode(code)?.language === language;
  const chosen = all.filter(({ from, to }) => fits(from, flags.from) && fits(to, flags.to));
  if (chosen.length > 0) return chosen;
  throw new InputError(`${owner} ${all.map(({ from, to }) => `${from}→${to}`).join(' and ')} only`);
}

async function buildEach(
  directions: readonly Languages[],
  buildOne: (from: string, to: string) => Promise<BuildReport>,
): Promise<Record<string, BuildReport>> {
  const reports: Record<string, BuildReport> = {};
  for (const { from, to } of directions) {
    terminalProgress.say(`Building ${from}→${to}`);
    reports[`${from}-${to}`] = await buildOne(from, to);
  }
  return reports;
}

async function build(options: BuildOptions & { tune: boolean }): Promise<BuildReport> {
  // Loaded late, like the recipe, so that other commands start sooner.
  const { buildDirection } = await import('../build/build.ts');
  const weights = options.tune ? undefined : UNTUNED;
  return withThreads((threads) => buildDirection({ ...options, weights }, threads, terminalProgress));
}
