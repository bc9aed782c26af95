import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { analyserPath } from '../build/analysers.ts';
import { trainAnalyser } from '../build/train/train-analyser.ts';
import { getLanguage, LANGUAGE_CODES } from '../core/lang/index.ts';
import { printResult } from './output.ts';

export const trainAnalysersCommand = new Command('train-analysers')
  .description('retrain the segmenters, taggers and parsers in artifacts/analysers')
  .requiredOption(
    '--treebanks <folder>',
    'a folder of Universal Dependencies files, such as en_ewt-train.conllu.gz',
  )
  .option('--lang <code>', `only this language: ${LANGUAGE_CODES.join(', ')}`)
  .option('--json', 'print the files written as one JSON value')
  .addHelpText('after', '\nExample:\n  reibun train-analysers --treebanks data/treebanks --lang zh')
  .action(async ({ treebanks, lang, json }: { treebanks: string; lang?: string; json?: boolean }) => {
    const written: Record<string, string> = {};
    for (const code of lang === undefined ? LANGUAGE_CODES : [lang]) {
      const bytes = await trainAnalyser(getLanguage(code), treebanks, (stage) =>
        console.error(`${code}: training the ${stage}`),
      );
      written[code] = analyserPath(code);
      await writeFile(written[code], bytes);
    }
    printResult(written, json);
  });
