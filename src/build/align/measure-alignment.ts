import { InputError } from '../../core/errors.ts';
import { getLanguage } from '../../core/lang/index.ts';
import { tokeniseCorpus } from '../corpus/analyse-corpus.ts';
import { orderByScript } from '../corpus/columns.ts';
import { listPairFiles, readPairs, SkipReport, type PairFormat } from '../corpus/read-pairs.ts';
import { checkWordLists, type DictionaryChoice } from '../dictionary/dictionaries.ts';
import { inOrder, orderLanguages } from '../prepare-corpus.ts';
import type { Progress } from '../progress.ts';
import type { Threads } from '../threads.ts';
import { runStages, type AlignSettings } from './align-corpus.ts';
import { analyseWithGold, linksOfGold, type GoldCorpus } from './gold-corpus.ts';
import { readGold, scoreLinks, type AlignmentScores, type GoldPair } from './gold.ts';

export interface GoldOptions extends PairFormat, DictionaryChoice {
  /** Files or folders. */
  train: readonly string[];
  gold: string;
}

/** Aligns a corpus together with a gold file's text, and scores each stage on that file. */
export async function measureAlignment(
  options: GoldOptions & AlignSettings,
  threads: Threads,
  progress: Progress,
): Promise<AlignmentScores[]> {
  const { gold, analysed } = await readWithGold(options, threads, progress);
  const stages = await runStages(analysed.corpus, options, threads, progress);
  return stages.map((alignment) => scoreLinks(gold, linksOfGold(analysed, alignment())));
}

export async function readWithGold(
  options: GoldOptions,
  threads: Threads,
  progress: Progress,
): Promise<{ gold: GoldPair[]; analysed: GoldCorpus }> {
  const { from, to } = options;
  if (getLanguage(from) === getLanguage(to)) throw new InputError(`--from and --to are both ${from}`);
  const languages = orderLanguages(options);
  const gold = await readInOrder(options, languages);
  await checkWordLists(options.dictionaryFiles ?? [], options, progress);
  const skipped = new SkipReport();
  const files = await listPairFiles(options.train, options);
  const training = await progress.stage('Reading', (advance) =>
    tokeniseCorpus(inOrder(readPairs(files, options, skipped), options), languages, threads, (lines, file) =>
      advance(files.indexOf(file) / files.length, `${lines} pairs`),
    ),
  );
  for (const reason of skipped.describe()) progress.say(`Skipped: ${reason}`);
  return { gold, analysed: await analyseWithGold(training, gold, threads, progress) };
}

/** The gold file's columns are from, to, unless their scripts show the reverse. */
async function readInOrder(options: GoldOptions, languages: string[]): Promise<GoldPair[]> {
  const pairs = await readGold(options.gold, false);
  const votes = pairs.reduce(
    (sum, { tokens }) => sum + orderByScript(tokens[0].join(' '), tokens[1].join(' '), options),
    0,
  );
  const leftLanguage = votes >= 0 ? options.from : options.to;
  return leftLanguage === languages[0] ? pairs : readGold(options.gold, true);
}
