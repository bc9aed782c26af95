import { convertV4MiniflareOptions, Miniflare, MiniflareCoreError, type MiniflareOptions } from 'miniflare';
import { InputError } from '../../core/errors.ts';
import type { Manifest } from '../../core/model/manifest.ts';
import { packagePath } from '../paths.ts';
import { readManifest } from './model-folder.ts';
import { modelLoader } from './model-loader.ts';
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
  const stores = { bucket: config.r2_buckets[0].binding, namespace: config.kv_namespaces[0].binding };
  const loader = modelLoader(model, manifest, stores);
  const worker = {
    name: config.name,
    modules: true,
    script,
    kvNamespaces: [stores.namespace],
    r2Buckets: [stores.bucket],
    cacheAPI: options.edgeCache ?? true,
    bindings: {
      ...config.vars,
      REIBUN_ACCESS: 'local',
      REIBUN_HOSTS: '127.0.0.1,localhost',
      ...options.vars,
    },
    assets: {
      ...config.assets,
      directory: packagePath(config.assets.directory),
      routerConfig: { has_user_worker: true },
    },
  };
  // The platform's limit on an isolate. With none, V8 lets garbage pile up as it never could there.
  process.env.MINIFLARE_WORKERD_V8_FLAGS ??= '--max-heap-size=128';
  const listeningOn = (chosenPort: number): MiniflareOptions =>
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      port: chosenPort,
      inspectorPort: options.inspect ? 0 : undefined,
      cf: false,
      workers: [worker, loader.worker].map((each) => ({
        ...each,
        compatibilityDate: config.compatibility_date,
      })),
    });
  // The chosen port opens only once the model is loaded, so that a client waiting for it never meets a 503.
  const miniflare = new Miniflare(listeningOn(0));
  try {
    await loader.load(miniflare);
    if (port !== 0) await miniflare.setOptions(listeningOn(port));
    const { origin } = await miniflare.ready;
    return { url: origin, manifest, miniflare, stop: () => miniflare.dispose() };
  } catch (error) {
    // Disposing of a Miniflare that did not start rejects with the same error.
    await miniflare.dispose().catch(() => {});
    const taken = error instanceof MiniflareCoreError && error.code === 'ERR_ADDRESS_IN_USE';
    throw taken ? new InputError(`port ${port} is taken; choose another with --port or PORT`) : error;
  }
}
