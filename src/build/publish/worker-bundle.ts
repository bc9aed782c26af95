import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { packagePath } from '../paths.ts';
import { WORKER_ENTRY, type WorkerConfig } from './worker-config.ts';

const MAIN = 'index';

export type WorkerModule =
  | { type: 'ESModule'; path: string; contents: string }
  | { type: 'CompiledWasm'; path: string; contents: Uint8Array };

/**
 * The Worker's modules, the main one first. Wrangler would put them all in one, which every isolate must parse.
 * Here, what `import()` brings is a module of its own, which workerd compiles only if a request needs it.
 */
export async function bundleWorker(entry = WORKER_ENTRY): Promise<WorkerModule[]> {
  const { outputFiles } = await build({
    entryPoints: { [MAIN]: entry },
    outdir: '.',
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2024',
    conditions: ['workerd', 'worker', 'browser'],
    // The Worker packs no objects, and the half of msgpackr that does takes 4 ms to load.
    alias: { 'msgpackr/index-no-eval': 'msgpackr/unpack-no-eval' },
    absWorkingDir: packagePath(''),
    loader: { '.wasm': 'copy' },
    charset: 'utf8',
    // Names are kept for stack traces and profiles.
    minifySyntax: true,
    minifyWhitespace: true,
  });
  const isMain = ({ path }: WorkerModule): number => Number(path === `${MAIN}.js`);
  return outputFiles
    .map(({ path, text, contents }): WorkerModule =>
      path.endsWith('.wasm')
        ? { type: 'CompiledWasm', path: basename(path), contents }
        : { type: 'ESModule', path: basename(path), contents: text },
    )
    .sort((a, b) => isMain(b) - isMain(a));
}

/** Writes the modules within `folder`, and returns a configuration that has wrangler upload them as they are. */
export async function writeBundle(config: WorkerConfig, folder: string): Promise<object> {
  const modules = join(folder, 'modules');
  await mkdir(modules);
  for (const { path, contents } of await bundleWorker(config.main))
    await writeFile(join(modules, path), contents);
  return {
    ...config,
    main: join(modules, `${MAIN}.js`),
    minify: false,
    no_bundle: true,
    rules: [
      { type: 'ESModule', globs: ['*.js'] },
      { type: 'CompiledWasm', globs: ['*.wasm'] },
    ],
  };
}
