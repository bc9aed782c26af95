import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../src/build/paths.ts';
import { runProgram } from './support/run-program.ts';
import { scratchFolder } from './support/scratch-files.ts';

async function isRefused(part: string, specifier: string) {
  const cwd = scratchFolder({
    '.oxlintrc.json': readFileSync(packagePath('.oxlintrc.json')),
    [`src/${part}/folder/file.ts`]: `import { value } from '${specifier}';\nexport const copy = value;\n`,
  });
  const oxlint = packagePath('node_modules/oxlint/bin/oxlint');
  const { stdout, code } = await runProgram(process.execPath, [oxlint, '--format', 'json', 'src'], { cwd });
  const refused = /no-restricted-imports|no-nodejs-modules/.test(stdout);
  expect(code).toBe(Number(refused));
  return refused;
}

const within = (part: string) => `../../${part}/folder/other.ts`;

test.each([
  ['core', within('build')],
  ['core', within('edge')],
  ['core', within('cli')],
  ['core', 'node:fs'],
  ['core', '../lang/index.ts'],
  ['core', 'cloudflare:workers'],
  ['build', within('edge')],
  ['build', within('cli')],
  ['edge', within('build')],
  ['edge', within('cli')],
  ['edge', 'node:fs'],
  ['cli', within('edge')],
])('the linter refuses %s an import of %s', async (part, specifier) => {
  expect(await isRefused(part, specifier)).toBe(true);
});

test.each([
  ['build', within('core')],
  ['edge', within('core')],
  ['cli', within('core')],
  ['cli', within('build')],
])('the linter allows %s an import of %s', async (part, specifier) => {
  expect(await isRefused(part, specifier)).toBe(false);
});
