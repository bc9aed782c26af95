// The real wrangler against a stand-in for Cloudflare. The tests follow one account through time.
import { cpSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { BUNDLE_BUDGET_BYTES, deployedBytes } from '../../bench/bundle.ts';
import { deploy, requireAccount, rollBack } from '../../src/build/deploy/index.ts';
import { prepareRelease } from '../../src/build/deploy/releases.ts';
import { deployedKeys, findStores } from '../../src/build/deploy/stores.ts';
import { createKey } from '../../src/build/keys/keys.ts';
import { silentProgress } from '../../src/build/progress.ts';
import { objectsPath, readManifest } from '../../src/build/publish/model-folder.ts';
import { startCloudflare, TOKEN } from '../support/cloudflare-stand-in.ts';
import { modelWorkshop, starterPairs } from '../support/models.ts';
import { runReibun } from '../support/run-program.ts';
import { postJson } from './support/requests.ts';

const { path, write, build } = modelWorkshop();
const [first, second] = [path('first'), path('second')];
const LIGHTHOUSE = '灯塔很亮。';
const BOT_TOKEN = '123:token-of-no-bot';
let cloudflare: Awaited<ReturnType<typeof startCloudflare>>;
let key: string;
let writersKey: string;

beforeAll(async () => {
  cloudflare = await startCloudflare();
  for (const name of Object.keys(process.env))
    if (/^(CLOUDFLARE|CF)_/.test(name)) vi.stubEnv(name, undefined);
  const env = {
    CLOUDFLARE_API_BASE_URL: cloudflare.url,
    CLOUDFLARE_API_TOKEN: TOKEN,
    CLOUDFLARE_CF_FETCH_ENABLED: 'false',
    WRANGLER_SEND_METRICS: 'false',
    WRANGLER_SEND_ERROR_REPORTS: 'false',
    WRANGLER_HIDE_BANNER: 'true',
    WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
    // Wrangler must not find a real login.
    HOME: path('home'),
    XDG_CONFIG_HOME: path('home'),
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  for (const [model, english] of [
    [first, 'The lighthouse is bright.'],
    [second, 'The beacon shines.'],
  ]) {
    await build({ model, train: [write('pairs.tsv', [[LIGHTHOUSE, english], ...starterPairs('dev', 20)])] });
  }
});

afterEach(() => {
  const { unknown } = cloudflare;
  Object.assign(cloudflare, { writes: [], unknown: [], interfere: () => undefined });
  if (unknown.length > 0) throw new Error(`the stand-in does not know ${unknown.join(', ')}`);
});
afterAll(() => cloudflare.stop());

async function translate(given?: string, text = LIGHTHOUSE) {
  const response = await fetch(`${await cloudflare.workerUrl()}/v1/translate?target=en&text=${text}`, {
    headers: given ? { Authorization: `Bearer ${given}` } : {},
  });
  const { translations, error } = await response.json();
  return translations?.[0].text ?? error.code;
}

const stored = async (name = 'manifest') => JSON.parse((await (await cloudflare.namespace()).get(name))!);
const versionOf = async (model: string) => (await readManifest(model)).version;
const deployHere = async (model: string) =>
  deploy({ model, name: 'reibun' }, await requireAccount(), silentProgress);
const uploads = () =>
  cloudflare.writes.flatMap((call) => /objects\/([a-z-]+)-\w+\.msgpack/.exec(call)?.[1] ?? []);

test('wrangler accepts the project, and the bundle is within its budget', async () => {
  expect(await deployedBytes()).toBeLessThan(BUNDLE_BUDGET_BYTES);
});

test('a dry run says what would be made, and writes nothing', async () => {
  const { stdout } = await runReibun('deploy', '--model', first, '--dry-run', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    dryRun: true,
    newStores: ['reibun-objects', 'reibun-manifest', 'reibun-database'],
    newObjects: readdirSync(objectsPath(first)).length,
  });
  expect(cloudflare.writes).toEqual([]);
});

test('a first deploy needs keys, says how to get one, and writes the manifest last', async () => {
  const { stdout, stderr } = await runReibun('deploy', '--model', first, '--json');
  expect(stderr).toContain('reibun keys create');
  expect(JSON.parse(stdout)).toMatchObject({ url: 'https://reibun.example.workers.dev', access: 'keys' });
  expect(cloudflare.writes.at(-1)).toMatch(/values\/manifest$/);
  expect(cloudflare.assets).toContain('/index.html');
  expect(await translate()).toBe('missing_key');

  key = (await runReibun('keys', 'create', "o'clock; --")).stdout.trim();
  writersKey = (await createKey(await deployedKeys((await requireAccount()).api, 'reibun'), 'writer')).key;
  expect(await translate(key)).toBe('The lighthouse is bright.');
  const correction = { source: 'zh', target: 'en', text: '起雾了。', translation: 'Fog is rolling in.' };
  const headers = { Authorization: `Bearer ${writersKey}` };
  expect((await postJson(`${await cloudflare.workerUrl()}/v1/examples`, correction, headers)).status).toBe(
    201,
  );
});

test('an interrupted upload leaves the old model serving', async () => {
  cloudflare.interfere = (call) => (/^PUT .*objects\/core/.test(call) ? 'refuse' : undefined);
  await expect(deployHere(second)).rejects.toThrow(/refused PUT .*core.*refused for the test/);
  expect(cloudflare.writes.join()).not.toMatch(/values|workers/);
  expect(await translate(key)).toBe('The lighthouse is bright.');
});

test('if the code cannot be deployed, the model is not switched', async () => {
  let drops = 0;
  cloudflare.interfere = (call) => {
    if (/^PUT .*objects\/core/.test(call) && drops++ === 0) return 'drop';
    return call.endsWith('/versions') ? 'refuse' : undefined;
  };
  const { stderr, code } = await runReibun('deploy', '--model', second);
  expect([code, stderr.trimEnd().split('\n').at(-1)]).toEqual([
    1,
    expect.stringMatching(/^error: wrangler failed/),
  ]);
  expect(uploads()).toContain('core');
  expect(uploads()).not.toContain('analyser');
  expect((await stored()).version).toBe(await versionOf(first));
});

test('a later deploy reuses the stores, the objects, the keys and their corrections', async () => {
  vi.stubEnv('REIBUN_TELEGRAM_TOKEN', BOT_TOKEN);
  const { stdout, stderr } = await runReibun(
    'deploy',
    '--model',
    second,
    '--public',
    '--address-limit',
    '7',
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ replaced: await versionOf(first), newStores: [], liveKeys: 2 });
  expect(uploads()).toEqual([]);
  expect(cloudflare.metadata!.bindings).toContainEqual(
    expect.objectContaining({ name: 'REIBUN_ADDRESS_LIMIT', simple: { limit: 7, period: 60 } }),
  );

  expect(cloudflare.sqliteClasses).toEqual(['ReibunStore']);

  vi.stubEnv('REIBUN_TELEGRAM_TOKEN', undefined);
  const secret = { type: 'secret_text', name: 'REIBUN_TELEGRAM_TOKEN', text: BOT_TOKEN };
  expect(cloudflare.metadata!.bindings).toContainEqual(secret);
  const logs = readdirSync(path('home'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.log'))
    .map((log) => readFileSync(join(path('home'), log), 'utf8'));
  expect(logs).not.toEqual([]);
  expect([stdout, stderr, ...logs].join()).not.toContain(BOT_TOKEN);

  const revoked = JSON.parse((await runReibun('keys', 'revoke', "o'clock; --", '--json')).stdout);
  expect(JSON.parse((await runReibun('keys', 'list', '--json')).stdout)).toEqual([
    revoked,
    expect.objectContaining({ label: 'writer' }),
  ]);
  expect([await translate(), await translate(key)]).toEqual(['The beacon shines.', 'invalid_key']);
  expect(await translate(writersKey, '起雾了。')).toBe('Fog is rolling in.');
});

test('a rollback is one write, and stops at the first model', async () => {
  const { api } = await requireAccount();
  await rollBack(api, 'reibun', true);
  expect(cloudflare.writes).toEqual([]);
  const { stdout } = await runReibun('deploy', '--rollback', '--json');
  expect(JSON.parse(stdout)).toEqual({ model: await versionOf(first), replaced: await versionOf(second) });
  expect(cloudflare.writes).toHaveLength(1);
  expect(await stored()).toEqual(await readManifest(first));
  await expect(rollBack(api, 'reibun')).rejects.toThrow('no earlier model');
});

test('across a change of format, old and new code each have a model before either is needed', async () => {
  const { api } = await requireAccount();
  const [live, next] = [await stored(), { ...(await readManifest(second)), format: 99 }];
  await prepareRelease(api, (await findStores(api, 'reibun')) as never, next, live);
  expect([
    await stored(),
    await stored(`manifest-format-${live.format}`),
    await stored('manifest-format-99'),
  ]).toEqual([live, live, next]);
});

test("forgetting --model does not replace the owner's model", async () => {
  const options = { model: second, isDefault: true, name: 'reibun' };
  await expect(deploy(options, await requireAccount(), silentProgress)).rejects.toThrow(
    'a model of your own',
  );
});

test('a fallback is deployed only when it is named, with its key as a secret for that server', async () => {
  const bindings = async (...flags: string[]) => {
    const { stdout, stderr } = await runReibun('deploy', '--model', first, ...flags);
    expect(stdout + stderr).not.toContain('sesame');
    return cloudflare.metadata!.bindings.filter(({ name }) => /FALLBACK|_AI$/.test(name));
  };
  expect(JSON.stringify(cloudflare.metadata!.bindings)).not.toMatch(/FALLBACK|REIBUN_AI/);
  vi.stubEnv('REIBUN_FALLBACK_KEY', 'sesame');
  // Nothing is translated in this test, so neither translator is called.
  expect(await bindings('--fallback', 'https://mt.invalid', '--fallback-below', '0.3')).toEqual(
    expect.arrayContaining([
      { type: 'plain_text', name: 'REIBUN_FALLBACK', text: 'https://mt.invalid/translate' },
      { type: 'plain_text', name: 'REIBUN_FALLBACK_BELOW', text: '0.3' },
      { type: 'secret_text', name: 'REIBUN_FALLBACK_KEY', text: 'sesame https://mt.invalid' },
    ]),
  );
  expect(await bindings('--fallback', 'workers-ai')).toContainEqual({ type: 'ai', name: 'REIBUN_AI' });
  const local = { model: first, name: 'reibun', fallback: 'http://localhost:5000' };
  await expect(deploy(local, await requireAccount(), silentProgress)).rejects.toThrow(
    'cannot reach this machine',
  );
}, 120_000);

test('a damaged model or a wrong token is refused before anything is written', async () => {
  cpSync(first, path('damaged'), { recursive: true });
  const { core } = (await readManifest(first)).directions[0].objects;
  truncateSync(join(objectsPath(path('damaged')), core), 100);
  await expect(deployHere(path('damaged'))).rejects.toThrow(`${core} is truncated or corrupt`);
  vi.stubEnv('CLOUDFLARE_API_TOKEN', 'wrong');
  await expect(deployHere(first)).rejects.toThrow('Authentication error');
  vi.stubEnv('CLOUDFLARE_API_TOKEN', undefined);
  await expect(deployHere(first)).rejects.toThrow('wrangler login');
  expect(cloudflare.writes).toEqual([]);
});
