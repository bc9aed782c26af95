import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { RECOGNISER_PATH } from '../build/names/stored-recogniser.ts';
import type { RecogniserData } from '../build/names/train-recogniser.ts';
import { jsonOption } from './options.ts';
import { printResult } from './output.ts';

const EXAMPLE = `
Example:
  reibun train-recogniser --treebank zh-train.conllu --dev zh-dev.conllu --parallel corpus/train --names names.tsv`;

export const trainRecogniserCommand = new Command('train-recogniser')
  .description('retrain the recogniser of Chinese names in artifacts/names')
  .requiredOption('--treebank <file>', 'a Chinese CoNLL-U file, whose proper nouns give labels')
  .requiredOption('--dev <file>', 'another, to score on')
  .requiredOption('--parallel <path...>', 'Chinese-English corpora, whose capitalised words give labels')
  .requiredOption('--names <file>', 'a word list of transliterated names')
  .option('--output <file>', 'write here, and leave artifacts/names as it is')
  .addOption(jsonOption())
  .addHelpText('after', EXAMPLE)
  .action(async (flags: RecogniserData & { output?: string; json?: boolean }) => {
    const { trainRecogniser } = await import('../build/names/train-recogniser.ts');
    const { bytes, ...scores } = await trainRecogniser(flags);
    await writeFile(flags.output ?? RECOGNISER_PATH, bytes);
    printResult(scores, flags.json);
  });
