import { readdirSync } from 'node:fs';
import { convertV4MiniflareOptions, Miniflare, type MiniflareOptions, type V4WorkerOptions } from 'miniflare';
import { InputError } from '../../core/errors.ts';
import { isLoopback, LOOPBACK_HOSTS } from '../../core/loopback.ts';
import type { LanguagePair, Manifest } from '../../core/model/manifest.ts';
import { linkDataFolder } from './data-folder.ts';
import { openGateway, type Gateway } from './gateway.ts';
import { mirrorKeys } from './local-keys.ts';
import { readManifest } from './model-folder.ts';
import { modelLoader } from './model-loader.ts';
import { bundleWorker } from './worker-bundle.ts';
import { readWorkerConfig, type AccessSettings, type WorkerConfig } from './worker-config.ts';

const ASSET_SERVER = 'assets';

export interface LocalWorkerOptions extends AccessSettings {
  /** A model folder. */
  model: string;
  /** The directions that it is still to get. */
  pending?: readonly LanguagePair[];
  /** By default, loopback. On any other address, callers need a key unless `public` is set. */
  host?: string;
  /** By default, any free port. */
  port?: number;
  /** A file of keys. With it or with `public`, callers are checked and limited as they are once deployed. */
  keys?: string;
  /** The folder that keeps glossaries and corrections. Without one, they last until the Worker stops. */
  data?: string;
  /** Binds no store, so that writes are refused. By default that is so for an `entry` with no `data`. */
  storeless?: boolean;
  /** Variables to set besides those of wrangler.toml. */
  vars?: Record<string, string>;
  /** Whether the Cache API stores anything. */
  edgeCache?: boolean;
  /** Opens the inspector on a free port. */
  inspect?: boolean;
  /** A Worker that mounts ours, to run in its place. To have a store, it exports `ReibunStore`. */
  entry?: string;
}

export interface LocalWorker {
  /** With no slash at the end. */
  url: string;
  manifest: Manifest;
  miniflare: Miniflare;
  /** Serves what the model folder now holds, within the seconds for which a Worker keeps its manifest. */
  reload(pending: readonly LanguagePair[]): Promise<void>;
  stop(): Promise<void>;
}

/** Runs the real Worker on workerd, with the model in a temporary R2 bucket and KV namespace. */
export async function startLocalWorker(options: LocalWorkerOptions, tries = 3): Promise<LocalWorker> {
  const { model, host = '127.0.0.1', port = 0, storeless = options.entry && !options.data } = options;
  const manifest = await readManifest(model);
  const [config, modules] = await Promise.all([readWorkerConfig(options), bundleWorker(options.entry)]);
  const stores = { bucket: config.r2_buckets[0].binding, namespace: config.kv_namespaces[0].binding };
  const loader = modelLoader(model, stores);
  const checksCallers = options.keys !== undefined || options.public || !isLoopback(host);
  const worker: V4WorkerOptions = {
    name: config.name,
    modules,
    kvNamespaces: [stores.namespace],
    r2Buckets: [stores.bucket],
    cacheAPI: options.edgeCache ?? true,
    serviceBindings: { [config.assets.binding]: ASSET_SERVER },
    ...(checksCallers && accessBindings(config)),
    ...(!storeless && storeBinding(config)),
    bindings: {
      // Unlike a deployed Worker, this one is behind a firewall that a browser's pages must not get round.
      REIBUN_ORIGINS: '',
      ...(isLoopback(host) && { REIBUN_HOSTS: LOOPBACK_HOSTS.join() }),
      ...config.vars,
      ...(!checksCallers && { REIBUN_ACCESS: 'local' }),
      ...options.vars,
    },
  };
  // The platform's limit on an isolate. With none, V8 lets garbage pile up as it never could there.
  process.env.MINIFLARE_WORKERD_V8_FLAGS ??= '--max-heap-size=128';
  const state = options.data === undefined ? undefined : linkDataFolder(options.data);
  const listeningOn = (chosenPort: number): MiniflareOptions =>
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      port: chosenPort,
      inspectorPort: options.inspect ? 0 : undefined,
      cf: false,
      resourcePersistencePath: state?.path,
      workers: [worker, assetServer(config), loader.worker].map((each) => ({
        ...each,
        compatibilityDate: config.compatibility_date,
      })),
    });

  // The chosen port opens only once the model is loaded, so that a client waiting for it never meets a 503.
  const miniflare = new Miniflare(listeningOn(0));
  let stopMirroring: (() => void) | undefined;
  let gateway: Gateway | undefined;
  const stop = (): Promise<void> => {
    stopMirroring?.();
    gateway?.close();
    return miniflare.dispose().finally(state?.remove);
  };
  const load = (built: Manifest, pending: readonly LanguagePair[] = []): Promise<void> =>
    loader.load(miniflare, pending.length > 0 ? { ...built, pending } : built);
  const reload: LocalWorker['reload'] = async (pending) => load(await readManifest(model), pending);
  try {
    await load(manifest, options.pending);
    if (checksCallers)
      stopMirroring = await mirrorKeys(options.keys, miniflare, config.d1_databases[0].binding);
    if (host !== '127.0.0.1') gateway = await openGateway((await miniflare.ready).origin, host, port);
    else if (port !== 0) await miniflare.setOptions(listeningOn(port));
    return { url: gateway?.url ?? (await miniflare.ready).origin, manifest, miniflare, reload, stop };
  } catch (error) {
    // Disposing of a Miniflare that did not start rejects with the same error.
    await stop().catch(() => {});
    // Another server was opening the same data folder at that very moment.
    if (tries > 1 && (error as Error).message.includes('SQLITE_BUSY'))
      return startLocalWorker(options, tries - 1);
    const taken = ['ERR_ADDRESS_IN_USE', 'EADDRINUSE'].includes((error as { code: string }).code);
    throw taken ? new InputError(`port ${port} is taken; choose another with --port or PORT`) : error;
  }
}

/** As assets of our own Worker, the files would put Miniflare's router before every API call, at half a millisecond. */
function assetServer({ assets: { directory } }: WorkerConfig): V4WorkerOptions {
  return {
    name: ASSET_SERVER,
    routes: readdirSync(directory).map((entry) => `*/${entry}*`),
    modules: true,
    script: 'export default { fetch: (request, { files }) => files.fetch(request) };',
    assets: { directory, binding: 'files' },
  };
}

function storeBinding({ durable_objects }: WorkerConfig): Pick<V4WorkerOptions, 'durableObjects'> {
  const [{ name, class_name }] = durable_objects.bindings;
  return { durableObjects: { [name]: { className: class_name, useSQLite: true } } };
}

function accessBindings({
  d1_databases,
  ratelimits,
}: WorkerConfig): Pick<V4WorkerOptions, 'd1Databases' | 'ratelimits'> {
  return {
    d1Databases: [d1_databases[0].binding],
    ratelimits: Object.fromEntries(ratelimits.map(({ name, ...limit }) => [name, limit])),
  };
}
