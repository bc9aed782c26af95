import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep, SetupError } from './child.js';

/** Whether a package that the lockfile asks for is missing or of another version. */
function areStale(root) {
  // npm writes this record last, so an interrupted install has none.
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return true;
  const installed = readPackages(record);
  return Object.entries(readPackages(join(root, 'package-lock.json'))).some(([path, wanted]) =>
    installed[path] ? installed[path].version !== wanted.version : path !== '' && !isOptional(wanted),
  );
}

export async function ensureDependencies(root) {
  if (!areStale(root)) return;
  console.error('Installing dependencies.');
  const options = { cwd: root, shell: process.platform === 'win32' };
  if (
    !(await runStep('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], options))
  )
    throw new SetupError(`npm ci failed in ${root}`);
}

function readPackages(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

function isOptional({ optional, devOptional }) {
  return optional || devOptional;
}
