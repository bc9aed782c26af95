// The part of Cloudflare's API that `reibun deploy`, `reibun keys` and wrangler call, on loopback.
// Its stores are Miniflare's, and it runs the script that it is sent with the bindings that it is sent.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type Cloudflare from 'cloudflare';
import { Hono, type Context } from 'hono';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';

export const TOKEN = 'token-for-the-stand-in';
const ACCOUNT = '0123456789abcdef0123456789abcdef';
const [NAMESPACE, DATABASE] = ['a'.repeat(32), '11111111-2222-3333-4444-555555555555'];
const OBJECTS_A_PAGE = 3;

const ok = (result: unknown, result_info?: object) =>
  Response.json({ success: true, errors: [], messages: [], result, result_info });
const fail = (status: number, code: number, message: string) =>
  Response.json({ success: false, errors: [{ code, message }], messages: [], result: null }, { status });

function pageOf(c: Context, items: object[]) {
  const [page, size] = [Number(c.req.query('page') ?? 1), Number(c.req.query('per_page') ?? 20)];
  return ok(items.slice((page - 1) * size, page * size));
}

type Binding = Record<string, string>;

export async function startCloudflare() {
  const state = {
    bucket: undefined as string | undefined,
    // Other projects' stores, so that ours is not on the first page.
    namespaces: Array.from({ length: 60 }, (_, i): Cloudflare.KV.Namespace => ({
      id: `${i}`,
      title: `other-${i}`,
    })),
    databases: [] as Cloudflare.D1.DatabaseListResponse[],
    assets: [] as string[],
    metadata: undefined as
      | { bindings: Binding[]; compatibility_date: string; main_module: string }
      | undefined,
    sqliteClasses: [] as string[],
    migrationTag: undefined as string | undefined,
    /** Each call that changes something, as "METHOD /path". */
    writes: [] as string[],
    /** Calls that the stand-in does not know. */
    unknown: [] as string[],
    /** May answer a call in the API's place, or break its connection. */
    interfere: (_call: string): 'refuse' | 'drop' | undefined => undefined,
  };

  const stores = () => ({
    name: 'stores',
    modules: true,
    script: '',
    r2Buckets: { bucket: state.bucket ?? 'none' },
    kvNamespaces: { namespace: NAMESPACE },
    d1Databases: { database: DATABASE },
  });
  const miniflare = new Miniflare(convertV4MiniflareOptions({ cf: false, workers: [stores()] }));
  const run = (...workers: object[]) =>
    miniflare.setOptions(
      convertV4MiniflareOptions({ cf: false, handleStructuredLogs() {}, workers: [...workers, stores()] }),
    );
  const bucket = () => miniflare.getR2Bucket('bucket', 'stores');
  const namespace = () => miniflare.getKVNamespace('namespace', 'stores');

  async function receiveScript(c: Context) {
    const form = await c.req.formData();
    const metadata = (state.metadata = JSON.parse(form.get('metadata') as string));
    for (const step of metadata.migrations?.steps ?? []) state.sqliteClasses.push(...step.new_sqlite_classes);
    state.migrationTag = metadata.migrations?.new_tag ?? state.migrationTag;
    const bound = (type: string, value: (binding: Binding) => unknown) =>
      Object.fromEntries(
        metadata.bindings
          .filter((each: Binding) => each.type === type)
          .map((each: Binding) => [each.name, value(each)]),
      );
    const paths = new Set([metadata.main_module, ...form.keys().filter((name) => name.endsWith('.js'))]);
    const moduleAt = async (path: string) => ({
      type: 'ESModule',
      path,
      contents: await (form.get(path) as File).text(),
    });
    await run({
      modules: await Promise.all(Array.from(paths, moduleAt)),
      compatibilityDate: metadata.compatibility_date,
      bindings: bound('plain_text', ({ text }) => text),
      r2Buckets: bound('r2_bucket', ({ bucket_name }) => bucket_name),
      kvNamespaces: bound('kv_namespace', ({ namespace_id }) => namespace_id),
      d1Databases: bound('d1', ({ database_id }) => database_id),
      durableObjects: bound('durable_object_namespace', ({ class_name }) => ({
        className: class_name,
        useSQLite: state.sqliteClasses.includes(class_name),
      })),
      ratelimits: bound('ratelimit', ({ namespace_id, simple }) => ({ namespace_id, simple })),
    });
    const id = crypto.randomUUID();
    return ok({ id, deployment_id: id, resources: { script: { etag: id } } });
  }

  const forWorker = (result: unknown) => () =>
    state.metadata ? ok(result) : fail(404, 10007, 'no such Worker');
  const subdomain = { enabled: true, previews_enabled: false };
  const values = `/storage/kv/namespaces/${NAMESPACE}/values/:key`;
  const account = new Hono()
    .post('/r2/buckets', async (c) => {
      if (state.bucket) return fail(400, 10004, 'the bucket exists');
      state.bucket = (await c.req.json<Cloudflare.R2.BucketCreateParams>()).name;
      await run();
      return ok({ name: state.bucket });
    })
    .use('/r2/buckets/:name/*', async (c, next) =>
      c.req.param('name') === state.bucket ? next() : fail(404, 10006, 'no such bucket'),
    )
    .get('/r2/buckets/:name', () => ok({ name: state.bucket }))
    .get('/r2/buckets/:name/objects', async (c) => {
      const page = await (await bucket()).list({ limit: OBJECTS_A_PAGE, cursor: c.req.query('cursor') });
      const objects = page.objects.map(({ key, size }): Cloudflare.R2.Buckets.ObjectListResponse => ({
        key,
        size,
      }));
      return ok(objects, { cursor: page.truncated ? page.cursor : '' });
    })
    .get('/r2/buckets/:name/objects/:key', async (c) => {
      const object = await (await bucket()).get(c.req.param('key'));
      return object ? c.body(await object.arrayBuffer()) : fail(404, 10007, 'no such object');
    })
    .put('/r2/buckets/:name/objects/:key', async (c) => {
      if (!c.req.header('Content-Length')) return fail(411, 10033, 'the length is missing');
      await (await bucket()).put(c.req.param('key'), new Blob([await c.req.arrayBuffer()]));
      return ok({ key: c.req.param('key') });
    })
    .get('/storage/kv/namespaces', (c) => pageOf(c, state.namespaces))
    .post('/storage/kv/namespaces', async (c) => {
      state.namespaces.push({
        id: NAMESPACE,
        title: (await c.req.json<Cloudflare.KV.NamespaceCreateParams>()).title,
      });
      return ok(state.namespaces.at(-1));
    })
    .get(values, async (c) => {
      const value = await (await namespace()).get(c.req.param('key'));
      return value === null ? fail(404, 10009, 'no such key') : c.body(value);
    })
    .put(values, async (c) => ok(await (await namespace()).put(c.req.param('key'), await c.req.text())))
    .get('/d1/database', (c) => pageOf(c, state.databases))
    .post('/d1/database', async (c) => {
      state.databases.push({
        uuid: DATABASE,
        name: (await c.req.json<Cloudflare.D1.DatabaseCreateParams>()).name,
      });
      return ok(state.databases.at(-1));
    })
    .post(`/d1/database/${DATABASE}/query`, async (c) => {
      const { sql, params = [] } = await c.req.json<Cloudflare.D1.DatabaseQueryParams.D1SingleQuery>();
      const database = await miniflare.getD1Database('database', 'stores');
      return ok([
        await database
          .prepare(sql)
          .bind(...params)
          .all(),
      ]);
    })
    .get('/workers/services/:name', () => {
      const script = { last_deployed_from: 'wrangler', migration_tag: state.migrationTag };
      return forWorker({ default_environment: { script } })();
    })
    .get('/workers/scripts/:name/deployments', forWorker({ deployments: [] }))
    .get('/workers/scripts/:name/settings', forWorker({ bindings: [] }))
    .get('/workers/scripts/:name/secrets', forWorker([]))
    .post('/workers/scripts/:name/assets-upload-session', async (c) => {
      state.assets = Object.keys((await c.req.json()).manifest);
      return ok({ buckets: [], jwt: `e30.${btoa('{}')}.e30` });
    })
    .put('/workers/scripts/:name', receiveScript)
    .post('/workers/scripts/:name/versions', receiveScript)
    .post('/workers/scripts/:name/deployments', forWorker({ id: 'deployment' }))
    .patch('/workers/scripts/:name/script-settings', forWorker({}))
    .get('/workers/subdomain', () => ok({ subdomain: 'example' }))
    .get('/workers/workers/:name', forWorker({ subdomain }))
    .post('/workers/scripts/:name/subdomain', forWorker(subdomain));
  const api = new Hono()
    .use(async (c, next) =>
      c.req.header('Authorization') === `Bearer ${TOKEN}` ? next() : fail(403, 10000, 'Authentication error'),
    )
    .get('/accounts', (c) => pageOf(c, [{ id: ACCOUNT, name: 'Example' }]))
    .route(`/accounts/${ACCOUNT}`, account)
    .notFound((c) => (state.unknown.push(`${c.req.method} ${c.req.path}`), fail(404, 7003, 'no such route')));

  const server = createServer((incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const call = `${method} ${url!.replace(`/accounts/${ACCOUNT}`, '').split('?')[0]}`;
    const interference = state.interfere(call);
    if (interference === 'drop') return void incoming.once('data', () => incoming.socket.destroy());
    if (method !== 'GET') state.writes.push(call);
    void buffer(incoming).then(async (bytes) => {
      const body = bytes.length > 0 ? bytes : undefined;
      const answer = interference
        ? fail(400, 10001, 'refused for the test')
        : await api.request(url!, { method, headers: headers as Record<string, string>, body });
      outgoing.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.bytes());
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(state, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    workerUrl: async () => (await miniflare.ready).origin,
    namespace,
    stop() {
      server.close().closeAllConnections();
      return miniflare.dispose();
    },
  });
}
