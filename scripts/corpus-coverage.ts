// Rewrites corpus/missing-words.txt and prints how much of a reference's vocabulary the starter corpus covers.
import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { measureCoverage } from '../src/build/corpus/coverage.ts';
import { packagePath } from '../src/build/paths.ts';

await new Command('corpus-coverage')
  .description('List the common words that the starter corpus uses fewer than three times')
  .argument(
    '<reference...>',
    'Chinese-English TSV files, or folders of them, that say which words are common',
  )
  .action(async (reference: string[]) => {
    const coverage = await measureCoverage([packagePath('corpus/train')], reference);
    const lines = coverage.flatMap(({ missing }) => missing.map((word) => `${word}\n`));
    await writeFile(packagePath('corpus/missing-words.txt'), lines.join(''));
    for (const { language, common, missing } of coverage)
      console.log(`${language}  ${common - missing.length} of ${common} words covered`);
  })
  .parseAsync();
