import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { packagePath } from '../src/build/paths.ts';
import { bundleWorker } from '../src/build/publish/worker-bundle.ts';
import type { Row } from './section.ts';

export const BUNDLE_BUDGET_BYTES = 1.5e6;

const OFFLINE = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/** The gzipped size of what `wrangler deploy` would upload. Rejects if wrangler refuses the project. */
export async function deployedBytes(): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'reibun-bundle-'));
  try {
    await promisify(execFile)(
      process.execPath,
      [packagePath('node_modules/wrangler/bin/wrangler.js'), 'deploy', '--dry-run', '--outdir', folder],
      { cwd: packagePath(''), env: { ...process.env, ...OFFLINE } },
    );
    return gzipSync(await readFile(join(folder, 'index.js'))).length;
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function* bundle(): AsyncIterable<Row> {
  const modules = (await bundleWorker()).map(({ contents }) => Buffer.from(contents));
  for (const [command, bytes] of [
    ['reibun deploy', gzipSync(Buffer.concat(modules)).length],
    ['wrangler deploy', await deployedBytes()],
  ] as const) {
    const what = `Worker bundle of ${command}, gzipped`;
    yield { what, value: bytes / 1e6, unit: 'MB', atMost: BUNDLE_BUDGET_BYTES / 1e6 };
  }
}
