// Prints how often a tagged token has its equal in the other side of its pair. One without teaches no rule.
import { Command } from 'commander';
import { loadAnalyser } from '../src/build/analysers.ts';
import { listCorpusFiles, readPairs, SkipReport } from '../src/build/corpus/read-pairs.ts';
import { getLanguage } from '../src/core/lang/index.ts';
import { tokeniseForModel, valueOfTag } from '../src/core/text/numbers.ts';
import { isTag } from '../src/core/text/token.ts';

function tagsOf(code: string, line: string): { tag: string; value: string }[] {
  const language = getLanguage(code);
  return tokeniseForModel(language, line, loadAnalyser(code))
    .filter(({ word }) => isTag(word))
    .map((token) => ({ tag: token.word, value: valueOfTag(language, token) }));
}

await new Command('tag-agreement')
  .description('Count the tagged tokens of a corpus that both sides of a pair agree on')
  .argument('<corpus...>', 'files, or folders of them')
  .option('--from <code>', 'the language of the first column', 'zh')
  .option('--to <code>', 'the language of the second', 'en')
  .action(async (paths: string[], format: { from: string; to: string }) => {
    const counts = new Map<string, { agreed: number; total: number }>();
    for await (const pair of readPairs(await listCorpusFiles(paths), format, new SkipReport())) {
      const sides = [tagsOf(format.from, pair.source), tagsOf(format.to, pair.target)];
      for (const [side, tags] of sides.entries()) {
        const others = sides[1 - side].map(({ value }) => value);
        for (const { tag, value } of tags) {
          const isAgreed = others.includes(value);
          if (isAgreed) others.splice(others.indexOf(value), 1);
          for (const name of ['all', tag]) {
            const { agreed, total } = counts.get(name) ?? { agreed: 0, total: 0 };
            counts.set(name, { agreed: agreed + Number(isAgreed), total: total + 1 });
          }
        }
      }
    }
    for (const [name, { agreed, total }] of counts)
      console.log(`${name.padEnd(11)} ${((100 * agreed) / total).toFixed(1)}% of ${total}`);
  })
  .parseAsync();
