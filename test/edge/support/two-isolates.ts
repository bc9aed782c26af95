// Two isolates of one deployment, which share its stores. Each has a clock of its own that a test can move.
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { openKeyTable } from '../../../src/build/keys/key-table.ts';
import { createKey } from '../../../src/build/keys/keys.ts';
import { packagePath } from '../../../src/build/paths.ts';
import { readManifest } from '../../../src/build/publish/model-folder.ts';
import { modelLoader } from '../../../src/build/publish/model-loader.ts';
import { bundleWorker } from '../../../src/build/publish/worker-bundle.ts';
import { readWorkerConfig } from '../../../src/build/publish/worker-config.ts';
import type { Conditions } from '../faulty-worker.ts';

export async function startTwoIsolates(model: string, vars: object = {}) {
  const config = await readWorkerConfig({ public: true });
  const modules = await bundleWorker(packagePath('test/edge/faulty-worker.ts'));
  const stores = { bucket: 'REIBUN_OBJECTS', namespace: 'REIBUN_MANIFEST' };
  const loader = modelLoader(model, stores);
  const isolate = (name: string) => ({
    name,
    routes: [`${name}/*`],
    modules,
    kvNamespaces: [stores.namespace],
    r2Buckets: [stores.bucket],
    d1Databases: ['REIBUN_DATABASE'],
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name: binding, ...limit }) => [binding, limit])),
    durableObjects: { REIBUN_STORE: { className: 'ReibunStore', scriptName: 'first', useSQLite: true } },
    bindings: { ...config.vars, ...vars },
  });
  const workers = [isolate('first'), isolate('second'), loader.worker].map((each) => ({
    ...each,
    compatibilityDate: config.compatibility_date,
  }));
  const logs: string[] = [];
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      cf: false,
      handleStructuredLogs: ({ message }) => void logs.push(message),
      workers,
    }),
  );
  await loader.load(miniflare, await readManifest(model));
  const database = await miniflare.getD1Database('REIBUN_DATABASE');
  const keys = await openKeyTable(
    async (sql, ...values) =>
      (
        await database
          .prepare(sql)
          .bind(...values)
          .all()
      ).results as never,
  );

  const clientOf = (name: string) => {
    // One host name for both, so that they share the edge cache too.
    const headers = { 'MF-Route-Override': name };
    const call = async (
      key: string | undefined,
      method: string,
      path: string,
      fields?: object,
      more = {},
    ) => {
      const response = await miniflare.dispatchFetch(`http://reibun.test${path}`, {
        method,
        headers: { ...headers, ...(key && { Authorization: `Bearer ${key}` }), ...more },
        body: fields && JSON.stringify(fields),
      });
      const text = await response.text();
      const body = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : text;
      return { status: response.status, headers: response.headers, body };
    };
    /** Returns how often each store was called since the last time. */
    const set = async (conditions: Conditions = {}) =>
      (await call(undefined, 'PUT', '/conditions', conditions)).body;
    return { call, set };
  };
  const [first, second] = [clientOf('first'), clientOf('second')];
  async function newKey() {
    const { key } = await createKey(keys, '');
    for (const each of [first, second]) await each.set({ skipSeconds: 60 });
    return key;
  }
  return { first, second, newKey, logs, miniflare, stop: () => miniflare.dispose() };
}
