// Everything in bin/ is plain JavaScript without dependencies, so that Node 20 can run it on a fresh clone.
import { existsSync } from 'node:fs';
import module from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { cachePath } from './cache-folder.js';
import { runChild, SetupError } from './child.js';
import { ensureDependencies } from './dependencies.js';
import { ensureNode } from './node-runtime.js';

export const root = fileURLToPath(new URL('..', import.meta.url));
/** npm never packs a lockfile. */
export const isCheckout = existsSync(join(root, 'package-lock.json'));

// Without a network, wrangler and Miniflare wait on telemetry and update checks unless these are set.
const QUIET_WRANGLER = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
};

/** Runs one of our own modules, in this process if this Node will do. */
export async function launchModule(path, args) {
  const node = await setUp();
  if (node !== process.execPath) return handOver(node, [path, ...args]);
  module.enableCompileCache(process.env.NODE_COMPILE_CACHE);
  process.argv = [node, path, ...args];
  await import(pathToFileURL(path).href);
}

/** Runs a program that a dependency provides. */
export async function launchTool(name, args) {
  await setUp();
  await handOver(name, args, { shell: process.platform === 'win32' });
}

async function setUp() {
  try {
    const node = await ensureNode();
    const defaults = { ...QUIET_WRANGLER, NODE_COMPILE_CACHE: cachePath('compiled') };
    for (const [name, value] of Object.entries(defaults)) process.env[name] ??= value;
    process.env.PATH = [join(root, 'node_modules/.bin'), dirname(node), process.env.PATH].join(delimiter);
    if (isCheckout) await ensureDependencies(root);
    return node;
  } catch (error) {
    if (!(error instanceof SetupError || 'syscall' in error)) throw error;
    console.error(`error: ${error.message}`);
    process.exit(1);
  }
}

/** Ends as the program ends: with its exit code, or by the signal that killed it. */
async function handOver(command, args, options) {
  const { code, signal } = await runChild(command, args, { ...options, stdio: 'inherit' });
  process.exitCode = code ?? 1;
  if (signal) process.kill(process.pid, signal);
}
