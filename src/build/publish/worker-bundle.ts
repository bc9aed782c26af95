import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { parse } from 'smol-toml';
import { packagePath } from '../paths.ts';

/** The part of wrangler.toml that running the Worker locally needs. */
export interface WorkerConfig {
  name: string;
  compatibility_date: string;
  assets: { directory: string; binding: string; run_worker_first: string[] };
  kv_namespaces: [{ binding: string }];
  r2_buckets: [{ binding: string }];
  vars: Record<string, string>;
}

// The source is TypeScript in a checkout, and JavaScript once installed.
const WORKER_ENTRY = fileURLToPath(new URL(`../../edge/index${extname(import.meta.url)}`, import.meta.url));

/** Wrangler's own reader would add over a second to every start. */
export async function readWorkerConfig(): Promise<WorkerConfig> {
  return parse(await readFile(packagePath('wrangler.toml'), 'utf8')) as unknown as WorkerConfig;
}

/** One module, resolved as wrangler resolves it. Names are kept for stack traces and profiles. */
export async function bundleWorker(entry = WORKER_ENTRY): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2024',
    conditions: ['workerd', 'worker', 'browser'],
  });
  return outputFiles[0].text;
}
