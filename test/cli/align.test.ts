import { expect, test } from 'vitest';
import { runReibun } from '../support/run-program.ts';
import { scratchFile } from '../support/scratch-files.ts';

const PAIRS = [
  '我\tI',
  '你\tyou',
  '猫\tcats',
  '狗\tdogs',
  '喜欢\tlike',
  '我喜欢狗。\tI like dogs.',
  '好\tgood',
];

test('align scores each stage on the gold tokens, in either direction', async () => {
  const train = scratchFile('train.tsv', `${PAIRS.join('\n')}\n`.repeat(5));
  // The first pair is cut into two segments, and the second has gold tokens of two words.
  const gold = scratchFile(
    'gold.tsv',
    '好 。 你 喜欢 猫 。\tGood . You like cats .\t0-0 1-1 2-2 3-3 4-4 5-5\n我喜欢 狗 。\tI like dogs.\t0-0 0-1 1-2 2-2\n',
  );
  const align = async (...args: string[]) =>
    JSON.parse(
      (await runReibun('align', '--train', train, '--gold', gold, '--no-dictionary', '--json', ...args))
        .stdout,
    );
  const perfect = { precision: 100, recall: 100, aer: 0 };
  expect(await align('--from', 'zh', '--to', 'en')).toEqual({
    ...perfect,
    stage1: perfect,
    stage2: perfect,
    stage3: perfect,
  });
  expect(await align('--from', 'en', '--to', 'zh', '--stages', '1')).toEqual({ ...perfect, stage1: perfect });
});
