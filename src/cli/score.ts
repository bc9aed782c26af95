import { Command } from 'commander';
import { readLines } from '../build/corpus/lines.ts';
import { pairedBootstrap } from '../build/evaluate/bootstrap.ts';
import { describeSettings, scoreTranslations } from '../build/evaluate/score.ts';
import { InputError } from '../core/errors.ts';
import { jsonOption, languageOption } from './options.ts';
import { printResult } from './output.ts';

interface ScoreOptions {
  lang: string;
  hyp: string;
  ref: string;
  baseline?: string;
  json?: boolean;
}

export const scoreCommand = new Command('score')
  .description('score translations against references, one sentence a line')
  .addOption(languageOption('--lang <language>', 'language of the translations, such as en or zh'))
  .requiredOption('--hyp <file>', 'the translations')
  .requiredOption('--ref <file>', 'the references')
  .option('--baseline <file>', "another system's translations, to test the difference for significance")
  .addOption(jsonOption())
  .addHelpText(
    'after',
    '\nExample:\n  reibun score --lang en --hyp new.txt --ref reference.txt --baseline old.txt',
  )
  .action(async ({ lang, hyp, ref, baseline, json }: ScoreOptions) => {
    const references = await readAll(ref);
    async function readTranslations(file: string): Promise<string[]> {
      const lines = await readAll(file);
      if (lines.length === references.length) return lines;
      throw new InputError(`${file} has ${lines.length} lines, but ${ref} has ${references.length}`);
    }
    const hypotheses = await readTranslations(hyp);
    const comparison = baseline && {
      againstBaseline: pairedBootstrap(hypotheses, await readTranslations(baseline), references, lang),
    };
    const scores = scoreTranslations(hypotheses, references, lang);
    printResult({ ...scores, ...comparison, signature: describeSettings(lang) }, json);
  });

async function readAll(file: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of readLines(file)) lines.push(line);
  return lines;
}
