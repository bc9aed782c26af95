// BLEU against the untouched references when the input loses its punctuation or its case.
// Usage: node bench/unpunctuated.ts MODEL FROM TO FILE, where FILE has the columns zh,en.
import { readAllPairs } from '../src/build/build.ts';
import { evaluate } from '../src/build/evaluate/evaluate.ts';
import { silentProgress } from '../src/build/progress.ts';
import { locateDirection } from '../src/build/publish/model-folder.ts';
import { withThreads } from '../src/build/threads.ts';

/** Any mark but those within a word or a number: don't, 9:45. */
const MARK = /(?<![\p{sc=Latin}\d])\p{P}|\p{P}(?![\p{sc=Latin}\d])/gu;

const INPUTS: Record<string, (line: string) => string> = {
  'as written': (line) => line,
  'marks deleted': (line) => line.replace(MARK, ''),
  'marks as spaces': (line) => line.replace(MARK, ' '),
  'lower case, marks deleted': (line) => line.replace(MARK, '').toLowerCase(),
  capitals: (line) => line.toUpperCase(),
};

const [folder, from, to, file] = process.argv.slice(2);
const model = await locateDirection(folder, from, to);
const pairs = await readAllPairs([file], { from, to, columns: 'zh,en' }, silentProgress);
await withThreads(async (threads) => {
  for (const [name, rewrite] of Object.entries(INPUTS)) {
    const rewritten = pairs.map(({ source, target }) => ({ source: rewrite(source), target }));
    const { scores } = await evaluate(model, rewritten, 'default', threads);
    console.log(`${name}\t${scores.bleu.toFixed(2)}`);
  }
});
