import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Command } from 'commander';
import { analyserPath } from '../build/analysers.ts';
import { withThreads } from '../build/threads.ts';
import {
  alignWithGuide,
  GUIDE_LANGUAGE,
  type GuidedSentence,
  projectTrees,
} from '../build/train/project-trees.ts';
import { RECIPES } from '../build/train/recipes.ts';
import { trainAnalyser } from '../build/train/train-analyser.ts';
import { InputError } from '../core/errors.ts';
import { getLanguage, LANGUAGE_CODES } from '../core/lang/index.ts';
import { printResult } from './output.ts';

interface Options {
  treebanks: string;
  lang?: string;
  parallel?: string[];
  edict?: string;
  output?: string;
  json?: boolean;
}

/** What `--parallel` pairs with English if no language is named, as in corpus/train. */
const STARTER_LANGUAGE = 'zh';

export const trainAnalysersCommand = new Command('train-analysers')
  .description('retrain the segmenters, taggers and parsers in artifacts/analysers')
  .requiredOption(
    '--treebanks <folder>',
    'a folder of Universal Dependencies files, such as en_ewt-train.conllu.gz',
  )
  .option('--lang <code>', `only this language: ${LANGUAGE_CODES.join(', ')}`)
  .option(
    '--parallel <path...>',
    'adapt to these TSV files or folders, which pair --lang (default: zh) with English',
  )
  .option('--edict <file>', 'the EDICT dictionary, which Japanese needs')
  .option('--output <folder>', 'write here, and leave artifacts/analysers as it is')
  .option('--json', 'print the files written as one JSON value')
  .addHelpText(
    'after',
    '\nExample:\n  reibun train-analysers --treebanks data/treebanks --parallel corpus/train',
  )
  .action(async (options: Options) => {
    const { treebanks, lang, parallel, edict, output, json } = options;
    const written: Record<string, string> = {};
    if (parallel && lang === GUIDE_LANGUAGE)
      throw new InputError('--parallel needs a --lang other than English');
    // English goes first, since its trees guide the others.
    for (const code of lang === undefined ? new Set([GUIDE_LANGUAGE, ...LANGUAGE_CODES]) : [lang]) {
      if (lang === undefined && edict === undefined && RECIPES[code].dictionary === 'EDICT') {
        console.error(`${code}: left as it is, since it needs --edict`);
        continue;
      }
      const guided =
        parallel && code === (lang ?? STARTER_LANGUAGE)
          ? await readGuided(parallel, getLanguage(code).code)
          : [];
      const path = output === undefined ? analyserPath(code) : join(output, basename(analyserPath(code)));
      await mkdir(dirname(path), { recursive: true });
      const report = (stage: string): void => console.error(`${code}: training the ${stage}`);
      await writeFile(path, await trainAnalyser(getLanguage(code), treebanks, report, guided, edict));
      written[code] = path;
    }
    printResult(written, json);
  });

async function readGuided(parallel: string[], code: string): Promise<GuidedSentence[]> {
  console.error(`${code}: aligning the parallel corpus`);
  return projectTrees(await withThreads((threads) => alignWithGuide(parallel, code, threads)));
}
