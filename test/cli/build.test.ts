import { expect, test } from 'vitest';
import { runReibun } from '../support/run-program.ts';

test.each([
  ['--from zh --to en', /--train, or use --recipe/],
  ['--train pairs.tsv --from zh', /needs --from and --to/],
  ['--recipe open --train pairs.tsv', /cannot be used with/],
  ['--train pairs.tsv --from zh --to en --translator cat', /--synthetic-languages and --translator together/],
  ['--recipe open --from ja', /zh→en and en→zh only/],
  ['--base no-such-model', /--base needs your translations/],
  ['--base no-such-model --train pairs.tsv', /no-such-model holds no model/],
  ['--recipe open --data no-such-folder', /no-such-folder holds none of the open corpora/],
])('build %s is refused in one line', async (flags, message) => {
  const { stdout, stderr, code } = await runReibun('build', '--model', 'unmade', ...flags.split(' '));
  expect({ stdout, code }).toEqual({ stdout: '', code: 1 });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
});
