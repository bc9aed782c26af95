import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/build/paths.ts';
import { runProgram } from '../support/run-program.ts';
import { scratchFolder } from '../support/scratch-files.ts';

const lockfile = (packages: object) => JSON.stringify({ packages });
const WANTED = { 'node_modules/a': { version: '2.0.0' } };

/** A checkout whose CLI is `main`, on a machine where npm and micromamba are shell scripts. */
function checkout(main: string, programs: Record<string, string> = {}) {
  const root = scratchFolder({
    'package.json': '{ "type": "module" }',
    'package-lock.json': lockfile({ '': {}, ...WANTED, 'node_modules/other-os': { optional: true } }),
    'node_modules/.package-lock.json': lockfile(WANTED),
    'src/cli/main.ts': main,
    'old-node.js': "Object.defineProperty(process.versions, 'node', { value: '20.11.0' });",
    'path/.keep': '',
    'node_modules/.bin/.keep': '',
  });
  cpSync(packagePath('bin'), join(root, 'bin'), { recursive: true });
  const provide = (name: string, script: string) => {
    writeFileSync(join(root, name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`);
    chmodSync(join(root, name), 0o755);
  };
  for (const [name, script] of Object.entries(programs)) provide(name, script);
  const options = { cwd: root, env: { PATH: join(root, 'path'), XDG_CACHE_HOME: join(root, 'cache') } };
  const oldNode = ['--import', './old-node.js', 'bin/reibun.js'];
  return {
    root,
    provide,
    run: () => runProgram(process.execPath, ['bin/reibun.js'], options),
    runOnOldNode: (...args: string[]) => runProgram(process.execPath, [...oldNode, ...args], options),
    startOnOldNode: () => spawn(process.execPath, oldNode, options),
  };
}

/** The fifth argument is the prefix. */
const INSTALL = `echo installing; mkdir -p "$5/bin"; ln -s '${process.execPath}' "$5/bin/node"`;
const WITH_MICROMAMBA = { 'path/micromamba': INSTALL };

test('an old Node gets a new one once, and passes on arguments, output and exit code', async () => {
  const main =
    'console.log(process.argv.slice(2).join("|"), process.env.WRANGLER_SEND_METRICS); process.exit(7)';
  const { runOnOldNode } = checkout(main, WITH_MICROMAMBA);
  const expected = { stdout: 'a b|--c false\n', code: 7 };
  expect(await runOnOldNode('a b', '--c')).toMatchObject({
    ...expected,
    stderr: expect.stringContaining('installing'),
  });
  expect(await runOnOldNode('a b', '--c')).toMatchObject({ ...expected, stderr: '' });
});

test('an install that was killed halfway is not taken for a good one', async () => {
  const { runOnOldNode, provide } = checkout('console.log("ran")', {
    'path/micromamba': 'mkdir -p "$5/bin"; touch "$5/bin/node"; kill -9 $PPID',
  });
  expect((await runOnOldNode()).signal).toBe('SIGKILL');
  provide('path/micromamba', INSTALL);
  expect(await runOnOldNode()).toMatchObject({ stdout: 'ran\n', code: 0 });
});

test('without micromamba it says which Node to install, and leaves nothing behind', async () => {
  const { root, runOnOldNode } = checkout('');
  expect(await runOnOldNode()).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/Install Node 24/),
    code: 1,
  });
  expect(readdirSync(join(root, 'cache/reibun'))).toEqual([]);
});

test.each([
  ['handles it', 'process.on("SIGTERM", () => process.exit(3));', [3, null]],
  ['dies of it', '', [null, 'SIGTERM']],
])('a signal reaches a command that %s', async (_, handler, ending) => {
  const main = `${handler} console.log("ready"); setInterval(() => {}, 1000);`;
  const launcher = checkout(main, WITH_MICROMAMBA).startOnOldNode();
  await once(launcher.stdout, 'data');
  launcher.kill('SIGTERM');
  expect(await once(launcher, 'close')).toEqual(ending);
});

test.each([
  ['a package is missing', {}],
  ['a package is of another version', { 'node_modules/a': { version: '1.0.0' } }],
])('npm ci runs only when %s', async (_, installed) => {
  const { root, run } = checkout('console.log("ran")', {
    'node_modules/.bin/npm': 'echo noise; echo "$@" > npm-arguments',
  });
  await run();
  expect(existsSync(join(root, 'npm-arguments'))).toBe(false);
  writeFileSync(join(root, 'node_modules/.package-lock.json'), lockfile(installed));
  expect(await run()).toMatchObject({ stdout: 'ran\n', code: 0 });
  expect(readFileSync(join(root, 'npm-arguments'), 'utf8')).toMatch(/^ci .*--ignore-scripts/);
});
