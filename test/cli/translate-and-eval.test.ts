import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../src/build/paths.ts';
import { modelWorkshop, snapshotOf } from '../support/models.ts';
import { TOY_PAIRS } from '../support/toy-corpus.ts';

const { path, write, build } = modelWorkshop();
const toy = write('toy.tsv', TOY_PAIRS);
const model = path('model');
const ZH_EN = ['--from', 'zh', '--to', 'en'];

// Not through the launcher, so that the process that is killed is the one that builds.
const start = (args: string[]) => spawn(process.execPath, [packagePath('src/cli/main.ts'), ...args]);

async function run(args: string[], input = '') {
  const child = start(args);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { stdout, stderr, code };
}

beforeAll(async () => {
  await build({ train: [toy], model });
});

test('translate gives one line for each line of stdin, the same with two jobs', async () => {
  const lines = [
    '',
    '  我喜欢茶。 ',
    '我买茶。你卖咖啡。',
    '\t',
    ...TOY_PAIRS.slice(0, 250).map(([zh]) => `汤姆说${zh}`),
  ];
  const args = ['translate', ...ZH_EN, '--model', model];
  const input = lines.join('\r\n');
  const alone = await run(args, input);
  const output = alone.stdout.split('\n');
  expect(output).toHaveLength(lines.length + 1);
  expect(output.slice(0, 4)).toEqual(['', '  I like tea. ', 'I buy tea. You sell coffee.', '\t']);
  expect(await run([...args, '--jobs', '2'], input)).toEqual({ stdout: alone.stdout, stderr: '', code: 0 });
});

test('translate --explain shows the parse, the rules, their features and their examples', async () => {
  const { stdout } = await run(['translate', ...ZH_EN, '--model', model, '--explain', '他们不喜欢水果。']);
  expect(stdout).toMatch(/^They do not like fruit\.\n/);
  expect(stdout).toMatch(/^ +水果\tNOUN\tobj of /m);
  expect(stdout).toMatch(/^ +\w+: .*水果.* → .*fruit.*\n +from toy\.tsv: .*水果.* → .*fruit.*\n +.*\w=-?\d/m);
});

test('translate --format takes stdin as one document, and codes in any usual spelling', async () => {
  const args = ['translate', '--from', 'zh_CN', '--to', 'en-US', '--model', model, '--format', 'markdown'];
  const { stdout } = await run(args, '# 茶\r\n\r\n```\r\n茶\r\n```\r\n我喜欢**茶**。');
  expect(stdout).toBe('# tea\r\n\r\n```\r\n茶\r\n```\r\nI like **tea**.');
});

test('translate --json gives one value for all lines', async () => {
  const { stdout } = await run(['translate', ...ZH_EN, '--model', model, '--json'], '我喜欢茶。\n\n');
  expect(JSON.parse(stdout)).toMatchObject({
    translations: [{ text: 'I like tea.', source: 'zh', confidence: 1 }, { text: '' }],
  });
});

test('eval scores a test set in either column order, and writes its translations', async () => {
  const references = ['They do not like fruit.', 'I like tea.'];
  const testSet = write(
    'test.tsv',
    `${references[0]}\t他们不喜欢水果。\nno tab\n${references[1]}\t我喜欢茶。\n`,
  );
  const flags = ['--test', testSet, '--columns', 'en,zh', '--output', path('output.txt'), '--json'];
  const { stdout, stderr } = await run(['eval', ...ZH_EN, '--model', model, ...flags]);
  expect(JSON.parse(stdout)).toMatchObject({ sentences: 2, bleu: 100, chrf: 100, ter: 0 });
  expect(stderr).toContain(`${testSet}:2`);
  expect(readFileSync(path('output.txt'), 'utf8')).toBe(`${references.join('\n')}\n`);
});

test.each([
  [/holds no model/, ['translate', ...ZH_EN, '--model', path('absent'), '你好']],
  [/does not translate en→zh/, ['translate', '--from', 'en', '--to', 'zh', '--model', model, 'Hi']],
  [/--jobs/, ['translate', ...ZH_EN, '--model', model, '--jobs', '0', '你好']],
  [/absent\.tsv/, ['eval', ...ZH_EN, '--model', model, '--test', path('absent.tsv')]],
  [/unsupported language "xx"/, ['build', '--from', 'xx', '--to', 'en', '--train', toy, '--model', model]],
  [/toy\.tsv/, ['build', ...ZH_EN, '--train', toy, '--model', toy]],
])('bad input fails with one line that matches %s', async (message, args) => {
  const { stdout, stderr, code } = await run(args);
  expect({ stdout, code }).toEqual({ stdout: '', code: 1 });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
});

test('a build that is killed leaves the model whole, and the next one replaces it', async () => {
  const folder = path('killed');
  await build({ train: [write('greeting.tsv', [['你好。', 'Hello.']])], model: folder });
  const before = snapshotOf(folder);
  const args = ['build', ...ZH_EN, '--train', toy, '--model', folder, '--without', 'dictionary'];

  // Tuning keeps the build busy once its objects are staged.
  const dev = write(
    'dev.tsv',
    TOY_PAIRS.map(([zh, en]) => [`汤姆说${zh}`, `Tom says ${en}`]),
  );
  const child = start([...args, '--dev', dev]);
  const exit = once(child, 'exit');
  const staging = join(folder, '.staging-zh-en');
  while (child.exitCode === null && !(existsSync(staging) && readdirSync(staging).length > 0))
    await setTimeout(20);
  child.kill('SIGKILL');
  expect(await exit).toEqual([null, 'SIGKILL']);
  expect(snapshotOf(folder)).toEqual(before);

  const { stdout, code } = await run([...args, '--no-tune']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^pairs +\d{3}$/m);
  expect(stdout).not.toContain('undefined');
  expect(snapshotOf(folder)).toEqual(snapshotOf(model));
  expect(existsSync(staging)).toBe(false);
});
