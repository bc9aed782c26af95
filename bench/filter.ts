import { Command } from 'commander';
import { alignCorpus } from '../src/build/align/align-corpus.ts';
import { analyseCorpus, tokeniseCorpus } from '../src/build/corpus/analyse-corpus.ts';
import { listCorpusFiles, readPairs, SkipReport, type Pair } from '../src/build/corpus/read-pairs.ts';
import { filterCorpus } from '../src/build/filter/filter-corpus.ts';
import { packagePath } from '../src/build/paths.ts';
import { terminalProgress } from '../src/build/progress.ts';
import { withThreads } from '../src/build/threads.ts';
import { printResult } from '../src/cli/output.ts';
import { Random } from '../src/core/random.ts';

const FORMAT = { from: 'zh', to: 'en' };
const ALIGNING = { dictionary: true, stages: 1 } as const;

await new Command('node bench/filter.ts')
  .description('Mismatch some pairs of a zh-en corpus, and score the filter on finding them')
  .argument('[paths...]', 'TSV files or folders', [packagePath('corpus/train')])
  .option('--share <share>', 'the share of pairs to mismatch', Number, 0.1)
  .option('--json', 'print one JSON value')
  .action(measureFilter)
  .parseAsync();

async function measureFilter(paths: string[], options: { share: number; json?: boolean }): Promise<void> {
  const original = await Array.fromAsync(readPairs(await listCorpusFiles(paths), FORMAT, new SkipReport()));
  const pairs = mismatch(original, options.share);
  const aligned = await withThreads(async (threads) => {
    const tokenised = await tokeniseCorpus(stream(pairs), [FORMAT.from, FORMAT.to], threads, () => {});
    const corpus = await analyseCorpus(tokenised, 'sentences', threads, terminalProgress);
    return { corpus, alignment: await alignCorpus(corpus, ALIGNING, threads, terminalProgress) };
  });
  const start = process.cpuUsage();
  const dropped = new Set(filterCorpus(aligned).droppedLines);
  const { user, system } = process.cpuUsage(start);

  const isBad = pairs.map(({ target }, line) => target !== original[line].target);
  const isDropped = pairs.map((_, line) => dropped.has(line));
  printResult(
    {
      pairs: pairs.length,
      dropped: dropped.size,
      parallel: scoreClass(isBad, isDropped, false),
      mismatched: scoreClass(isBad, isDropped, true),
      cpuSeconds: Math.round((user + system) / 1e5) / 10,
    },
    options.json,
  );
}

/** The chosen pairs of a file pass their targets round, so a wrong target has the right topic and style. */
function mismatch(pairs: readonly Pair[], share: number): Pair[] {
  const random = new Random(7);
  const result = [...pairs];
  for (const lines of Map.groupBy(pairs.keys(), (line) => pairs[line].file).values()) {
    random.shuffle(lines);
    lines.slice(0, Math.round(lines.length * share)).forEach((line, index, chosen) => {
      result[line] = { ...pairs[line], target: pairs[chosen[(index + 1) % chosen.length]].target };
    });
  }
  return result;
}

async function* stream(pairs: readonly Pair[]): AsyncIterable<Pair> {
  yield* pairs;
}

function scoreClass(truth: boolean[], verdicts: boolean[], label: boolean): Record<string, number> {
  const actual = truth.filter((value) => value === label).length;
  const claimed = verdicts.filter((value) => value === label).length;
  const right = truth.filter((value, line) => value === label && verdicts[line] === label).length;
  const percent = (part: number, whole: number): number => Math.round((1e4 * part) / whole) / 100;
  return {
    precision: percent(right, claimed),
    recall: percent(right, actual),
    f: percent(2 * right, actual + claimed),
  };
}
