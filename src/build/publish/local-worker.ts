import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { convertV4MiniflareOptions, Miniflare, MiniflareCoreError } from 'miniflare';
import { InputError, ModelError } from '../../core/errors.ts';
import { MANIFEST_KEY, type Manifest } from '../../core/model/manifest.ts';
import { isMissing, objectsPath, readManifest } from './model-folder.ts';
import { namesOf } from './staging.ts';
import { bundleWorker, readWorkerConfig } from './worker-bundle.ts';

export interface LocalWorkerOptions {
  /** A model folder. */
  model: string;
  /** By default, any free port. */
  port?: number;
  /** Variables to set besides those of wrangler.toml. */
  vars?: Record<string, string>;
  /** Whether the Cache API stores anything. */
  edgeCache?: boolean;
  /** Opens the inspector on a free port. */
  inspect?: boolean;
  /** A Worker that mounts ours, to run in its place. */
  entry?: string;
}

export interface LocalWorker {
  /** With no slash at the end. */
  url: string;
  manifest: Manifest;
  miniflare: Miniflare;
  stop(): Promise<void>;
}

/** Runs the real Worker on workerd, on loopback, with the model in a temporary R2 bucket and KV namespace. */
export async function startLocalWorker(options: LocalWorkerOptions): Promise<LocalWorker> {
  const { model, port = 0 } = options;
  const manifest = await readManifest(model);
  const [config, script] = await Promise.all([readWorkerConfig(), bundleWorker(options.entry)]);
  const [{ binding: namespaceName }] = config.kv_namespaces;
  const [{ binding: bucketName }] = config.r2_buckets;
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      port,
      inspectorPort: options.inspect ? 0 : undefined,
      cf: false,
      modules: true,
      script,
      compatibilityDate: config.compatibility_date,
      kvNamespaces: [namespaceName],
      r2Buckets: [bucketName],
      cacheAPI: options.edgeCache ?? true,
      bindings: { ...config.vars, REIBUN_HOSTS: '127.0.0.1,localhost', ...options.vars },
    }),
  );
  try {
    const { origin } = await miniflare.ready;
    const bucket = await miniflare.getR2Bucket(bucketName);
    for (const name of namesOf(manifest.directions)) await bucket.put(name, await readObject(model, name));
    await (await miniflare.getKVNamespace(namespaceName)).put(MANIFEST_KEY, JSON.stringify(manifest));
    return { url: origin, manifest, miniflare, stop: () => miniflare.dispose() };
  } catch (error) {
    // Disposing of a Miniflare that did not start rejects with the same error.
    await miniflare.dispose().catch(() => {});
    const taken = error instanceof MiniflareCoreError && error.code === 'ERR_ADDRESS_IN_USE';
    throw taken ? new InputError(`port ${port} is taken; choose another with --port or PORT`) : error;
  }
}

function readObject(model: string, name: string): Promise<Uint8Array> {
  const path = join(objectsPath(model), name);
  return readFile(path).catch((error: unknown) => {
    throw isMissing(error) ? new ModelError(`${path} is missing; build the model again`) : error;
  });
}
