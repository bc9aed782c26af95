import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cachePath } from './cache-folder.js';
import { runStep, SetupError } from './child.js';

/** Node 23 is left out: it is past its end of life, and began without type stripping. */
function isUsable(version) {
  const [major, minor] = version.split('.').map(Number);
  return major >= 24 || (major === 22 && minor >= 19);
}

/** The path of a Node that can run Reibun, after installing one if there is none. */
export async function ensureNode() {
  if (isUsable(process.versions.node)) return process.execPath;
  const link = cachePath('node-24');
  const node = join(link, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  if (!existsSync(node)) await installNode(link, node);
  return node;
}

/** A conda environment cannot be moved, so it is made in a folder of its own and linked to once it is whole. */
async function installNode(link, node) {
  console.error(`Node ${process.versions.node} is too old. Getting Node 24 with micromamba, once.`);
  mkdirSync(cachePath(), { recursive: true });
  const folder = mkdtempSync(`${link}-`);
  const [prefix, downloads] = [join(folder, 'env'), join(folder, 'downloads')];
  const installed = await runStep(
    'micromamba',
    [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      'nodejs=24',
    ],
    { env: { ...process.env, MAMBA_ROOT_PREFIX: downloads } },
  );
  // Another start may have finished first.
  if (installed && !existsSync(node)) {
    rmSync(downloads, { recursive: true, force: true });
    rmSync(link, { recursive: true, force: true });
    symlinkSync(prefix, link, 'junction');
    return;
  }
  rmSync(folder, { recursive: true, force: true });
  if (!existsSync(node)) {
    throw new SetupError(
      'micromamba is missing or failed. Install Node 24 (or 22.19 or later) from https://nodejs.org',
    );
  }
}
