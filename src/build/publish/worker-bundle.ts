import { build } from 'esbuild';
import { WORKER_ENTRY } from './worker-config.ts';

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
