import { Command } from 'commander';
import { loadAnalyser } from '../build/analysers.ts';
import { readLines } from '../build/corpus/lines.ts';
import { formatConllu, readConllu } from '../build/train/conllu.ts';
import { scoreAnalyser } from '../build/train/score-analyser.ts';
import { InputError } from '../core/errors.ts';
import { getLanguage, LANGUAGE_CODES } from '../core/lang/index.ts';
import { printResult } from './output.ts';

export const parseCommand = new Command('parse')
  .description('analyse each line of stdin and print it as CoNLL-U')
  .requiredOption('--lang <code>', `the language: ${LANGUAGE_CODES.join(', ')}`)
  .option('--gold <file>', 'score the analyser on the raw text of this CoNLL-U file instead')
  .option('--json', 'print the scores as one JSON value')
  .addHelpText('after', '\nExample:\n  echo 我想订一个房间。 | reibun parse --lang zh')
  .action(async ({ lang, gold, json }: { lang: string; gold?: string; json?: boolean }) => {
    const language = getLanguage(lang);
    const analyser = loadAnalyser(lang);
    if (gold !== undefined) {
      printResult(scoreAnalyser(await readConllu(gold), language, analyser), json);
      return;
    }
    if (json) throw new InputError('--json prints scores, so it needs --gold');
    for await (const line of readLines(process.stdin)) {
      const tokens = language.tokenise(line, analyser);
      if (tokens.length > 0) process.stdout.write(formatConllu(line, tokens, analyser.parse(tokens)));
    }
  });
