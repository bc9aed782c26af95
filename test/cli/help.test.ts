import { expect, test } from 'vitest';
import { runReibun } from '../support/run-program.ts';

test('every command has help with an example of itself', async () => {
  const { stdout } = await runReibun('--help');
  const listed = stdout.slice(stdout.indexOf('Commands:')).matchAll(/^ {2}(?!help)([a-z-]+)/gm);
  const commands = Array.from(listed, (match) => match[1]);
  expect(commands).toEqual(expect.arrayContaining(['translate', 'build', 'serve']));
  for (const command of commands)
    expect((await runReibun(command, '--help')).stdout).toMatch(
      new RegExp(`Examples?:\n[^]*reibun ${command}`),
    );
});

test('--version prints the version alone', async () => {
  expect((await runReibun('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
