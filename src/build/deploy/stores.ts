// The bucket, the namespace and the database of one Worker, which are found by its name.
import { InputError } from '../../core/errors.ts';
import { openKeyTable } from '../keys/key-table.ts';
import type { KeyStore } from '../keys/keys.ts';
import type { CloudflareApi } from './cloudflare-api.ts';

export type StoreKind = 'bucket' | 'namespace' | 'database';

/** What the API knows each by. */
export type StoreIds = Record<StoreKind, string>;

const [BUCKETS, NAMESPACES, DATABASES] = ['/r2/buckets', '/storage/kv/namespaces', '/d1/database'];

export function storeNames(worker: string): Record<StoreKind, string> {
  return { bucket: `${worker}-objects`, namespace: `${worker}-manifest`, database: `${worker}-database` };
}

export async function findStores(api: CloudflareApi, worker: string): Promise<Partial<StoreIds>> {
  const names = storeNames(worker);
  const [bucket, namespaces, database] = await Promise.all([
    api.read(`${BUCKETS}/${names.bucket}`),
    api.listByPage<{ id: string; title: string }>(NAMESPACES),
    findDatabase(api, worker),
  ]);
  return {
    bucket: bucket === undefined ? undefined : names.bucket,
    namespace: namespaces.find(({ title }) => title === names.namespace)?.id,
    database,
  };
}

/** Creates those that were not found. */
export async function completeStores(
  api: CloudflareApi,
  worker: string,
  found: Partial<StoreIds>,
): Promise<StoreIds> {
  const names = storeNames(worker);
  if (!found.bucket) await api.post(BUCKETS, { name: names.bucket });
  const namespace =
    found.namespace ?? (await api.post<{ id: string }>(NAMESPACES, { title: names.namespace })).id;
  const database =
    found.database ?? (await api.post<{ uuid: string }>(DATABASES, { name: names.database })).uuid;
  return { bucket: names.bucket, namespace, database };
}

export function keysIn(api: CloudflareApi, database: string): Promise<KeyStore> {
  return openKeyTable(async <Row>(sql: string, ...params: string[]) => {
    const [{ results }] = await api.post<[{ results: Row[] }]>(`${DATABASES}/${database}/query`, {
      sql,
      params,
    });
    return results;
  });
}

export async function deployedKeys(api: CloudflareApi, worker: string): Promise<KeyStore> {
  const database = await findDatabase(api, worker);
  if (database) return keysIn(api, database);
  throw new InputError(
    `the account has no database ${storeNames(worker).database}; run reibun deploy first, or add --local`,
  );
}

async function findDatabase(api: CloudflareApi, worker: string): Promise<string | undefined> {
  const databases = await api.listByPage<{ uuid: string; name: string }>(DATABASES);
  return databases.find(({ name }) => name === storeNames(worker).database)?.uuid;
}

/** In bytes, by name. */
export async function objectSizes(api: CloudflareApi, bucket: string): Promise<Map<string, number>> {
  const objects = await api.listByCursor<{ key: string; size: number }>(`${BUCKETS}/${bucket}/objects`);
  return new Map(objects.map(({ key, size }) => [key, size]));
}

export const objectPath = (bucket: string, key: string): string => `${BUCKETS}/${bucket}/objects/${key}`;
export const valuePath = (namespace: string, key: string): string =>
  `${NAMESPACES}/${namespace}/values/${key}`;
