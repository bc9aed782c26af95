import { createHash } from 'node:crypto';
import { botsIn, type BotName, type BotSettings } from '../../core/bots/settings.ts';
import { InputError } from '../../core/errors.ts';
import { isLoopback } from '../../core/loopback.ts';
import type { Release } from '../../core/model/release.ts';
import { WORKERS_AI } from '../../core/others/fallback-settings.ts';
import type { Progress } from '../progress.ts';
import { readWorkerConfig, type AccessSettings, type WorkerConfig } from '../publish/worker-config.ts';
import type { Account } from './account.ts';
import type { CloudflareApi } from './cloudflare-api.ts';
import { fallbackSettings, type FallbackOptions } from './fallback.ts';
import { prepareRelease, readLiveRelease, switchRelease } from './releases.ts';
import {
  completeStores,
  findStores,
  keysIn,
  objectPath,
  objectSizes,
  storeNames,
  type StoreIds,
  type StoreKind,
} from './stores.ts';
import { packModel, totalBytes, type Upload } from './uploads.ts';
import { checkWorker, deployWorker } from './wrangler.ts';

export interface DeployOptions extends AccessSettings, FallbackOptions {
  /** A model folder. */
  model: string;
  /** Whether the folder is the starter model's, for want of `--model`. */
  isDefault?: boolean;
  /** The Worker's name, with which its stores' names begin. */
  name: string;
  /** Uploaded as secrets. Those of earlier deploys stay. */
  botSettings?: BotSettings;
}

export interface DeploySummary {
  worker: string;
  access: 'keys' | 'public';
  model: string;
  /** The model that was live before. */
  replaced?: string;
  newStores: string[];
  newObjects: number;
  newBytes: number;
  /** Those whose secrets this deploy sets. */
  bots?: BotName[];
  /** Where unsure sentences are sent. */
  fallback?: string;
}

/** What `deploy` would do. With no account, it is what a first deploy would do. */
export async function rehearseDeploy(
  options: DeployOptions,
  account: Account | undefined,
): Promise<DeploySummary> {
  const { summary } = await planDeploy(options, account?.api);
  await checkWorker(await configFor(options, {}));
  return summary;
}

/** Callers meet nothing new until the code is deployed, and no new model until the last write. */
export async function deploy(
  options: DeployOptions,
  { id, credentials, api }: Account,
  progress: Progress,
): Promise<DeploySummary & { url?: string; liveKeys: number }> {
  const { summary, found, missing, release, live } = await planDeploy(options, api);
  const stores = await completeStores(api, options.name, found);
  const keys = await (await keysIn(api, stores.database)).list();
  if (missing.length > 0) await upload(api, stores.bucket, missing, progress);
  const prepared = await prepareRelease(api, stores, release, live);
  // Code goes first: new code reads an old model, and a Worker that is to need keys must do so before it gets this one.
  const secrets = { ...options.botSettings, ...fallbackSettings(options).secrets };
  const [url] = await deployWorker(await configFor(options, stores), id, credentials, secrets);
  await switchRelease(api, stores.namespace, prepared);
  return { url, ...summary, liveKeys: keys.filter(({ revoked }) => !revoked).length };
}

interface Plan {
  summary: DeploySummary;
  found: Partial<StoreIds>;
  missing: Upload[];
  release: Release;
  live?: Release;
}

async function planDeploy(options: DeployOptions, api: CloudflareApi | undefined): Promise<Plan> {
  const fallback = fallbackSettings(options).vars?.REIBUN_FALLBACK;
  if (isLoopback(URL.parse(fallback ?? '')?.hostname ?? ''))
    throw new InputError('a deployed Worker cannot reach this machine; give --fallback a public URL');
  const { release, uploads } = await packModel(options.model);
  const found = api ? await findStores(api, options.name) : {};
  const sizes = api && found.bucket ? await objectSizes(api, found.bucket) : undefined;
  const live = api && found.namespace ? await readLiveRelease(api, found.namespace) : undefined;
  if (options.isDefault && live && !live.isDefault && live.version !== release.version) {
    throw new InputError(
      `a model of your own is live; name it with --model, or replace it with --model ${options.model}`,
    );
  }
  const missing = uploads.filter(({ key, content }) => sizes?.get(key) !== content.size);
  const names = Object.entries(storeNames(options.name)) as [StoreKind, string][];
  const bots = botsIn(options.botSettings ?? {});
  const summary: DeploySummary = {
    worker: options.name,
    access: options.public ? 'public' : 'keys',
    model: release.version,
    replaced: live?.version,
    newStores: names.filter(([kind]) => !found[kind]).map(([, name]) => name),
    newObjects: missing.length,
    newBytes: totalBytes(missing),
    bots: bots.length > 0 ? bots : undefined,
    fallback,
  };
  return { summary, found, missing, release: { ...release, isDefault: options.isDefault }, live };
}

function upload(api: CloudflareApi, bucket: string, uploads: Upload[], progress: Progress): Promise<void> {
  return progress.stage('Uploading', async (advance) => {
    for (const [index, { key, content }] of uploads.entries()) {
      advance(totalBytes(uploads.slice(0, index)) / totalBytes(uploads), `${index + 1} of ${uploads.length}`);
      await api.put(objectPath(bucket, key), content);
    }
  });
}

async function configFor(options: DeployOptions, stores: Partial<StoreIds>): Promise<WorkerConfig> {
  const config = await readWorkerConfig(options);
  const names = storeNames(options.name);
  config.name = options.name;
  config.r2_buckets[0].bucket_name = names.bucket;
  config.kv_namespaces[0].id = stores.namespace;
  Object.assign(config.d1_databases[0], { database_name: names.database, database_id: stores.database });
  Object.assign(config.vars, fallbackSettings(options).vars);
  // Workers of one account share the counters of limits that have the same number.
  for (const limit of config.ratelimits) {
    const digest = createHash('sha256').update(`${options.name} ${limit.name}`).digest();
    limit.namespace_id = String(1 + digest.readUIntBE(0, 3));
  }
  return { ...config, ...(options.fallback === WORKERS_AI && { ai: { binding: 'REIBUN_AI' } }) };
}
