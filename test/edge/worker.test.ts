// Everything that needs a model is in one file, so that the model is built once.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { buildDirection, readAllPairs } from '../../src/build/build.ts';
import { translateLines } from '../../src/build/evaluate/translate-lines.ts';
import { packagePath } from '../../src/build/paths.ts';
import { silentProgress } from '../../src/build/progress.ts';
import { startLocalWorker, type LocalWorker } from '../../src/build/publish/local-worker.ts';
import { locateDirection } from '../../src/build/publish/model-folder.ts';
import { withThreads } from '../../src/build/threads.ts';
import { STARTING_WEIGHTS } from '../../src/core/decode/features/features.ts';
import { EFFORTS, type Effort } from '../../src/core/decode/settings.ts';

const ROOM = '我想订一个房间。';
/** Most of so small a model is in its core. */
const NEEDS_SHARDS = '长颈鹿喜欢吃树叶。';
let model: string;
let sentences: string[];
let worker: LocalWorker;

beforeAll(async () => {
  model = await mkdtemp(join(tmpdir(), 'reibun-'));
  const direction = { from: 'zh', to: 'en' };
  const train = [packagePath('corpus/train/hotels.tsv')];
  const weights = { fast: STARTING_WEIGHTS, default: STARTING_WEIGHTS };
  await withThreads((threads) =>
    buildDirection({ ...direction, train, model, weights }, threads, silentProgress),
  );
  const pairs = await readAllPairs([packagePath('corpus/dev.tsv')], direction, silentProgress);
  sentences = pairs.map(({ source }) => source);
  worker = await startLocalWorker({ model });
});

afterAll(async () => {
  await worker?.stop();
  await rm(model, { recursive: true });
});

async function send(url: string, init?: RequestInit) {
  const response = await fetch(url, init);
  const { status, headers } = response;
  // oxlint-disable-next-line typescript/no-explicit-any
  return { status, headers, timing: headers.get('Server-Timing'), body: (await response.json()) as any };
}

const post = (base: string, fields: object, init?: RequestInit) =>
  send(`${base}/v1/translate`, {
    method: 'POST',
    body: JSON.stringify({ target: 'en', ...fields }),
    ...init,
  });

const textsOf = ({ body }: { body: { translations: { text: string }[] } }) =>
  body.translations.map(({ text }) => text);

async function translateHere(lines: string[], effort?: Effort) {
  const stored = await locateDirection(model, 'zh', 'en');
  return (await translateLines({ model: stored, options: { effort }, lines })).map(({ text }) => text);
}

describe('the API', () => {
  test('reports the shards that it read, then answers from memory', async () => {
    const first = await post(worker.url, { text: '长颈鹿喜欢吃树叶。' });
    const second = await post(worker.url, { text: '长颈鹿喜欢吃树叶。' });
    expect(first.timing).toMatch(
      /^cache;desc=miss, shards;desc=[1-9]\d*, bytes;desc=[1-9]\d*, rounds;desc=1$/,
    );
    expect(second.timing).toMatch(/^cache;desc=memory, shards;desc=0,/);
    expect(second.body).toEqual(first.body);
    expect(first.body.model).toBe(worker.manifest.version);
    expect(first.headers.has('Access-Control-Allow-Origin')).toBe(false);
  });

  test.each(EFFORTS)("gives the Translator's text at effort %s", async (effort) => {
    const text = [...sentences.slice(0, 20), ' 你好。\n\n谢谢！ ', '', 'OK 123'];
    const response = await post(worker.url, { text, source: 'ZH', target: 'En', effort });
    expect(textsOf(response)).toEqual(await translateHere(text, effort));
  });

  test('detects each source, and leaves alone what needs no translation', async () => {
    const unchanged = ['the  room ,please', '12:30 🙂', ''];
    const { body } = await post(worker.url, { text: [...unchanged, ROOM] });
    expect(body.translations).toEqual([
      ...unchanged.map((text, i) => ({ text, source: i === 0 ? 'en' : 'zxx', confidence: 1 })),
      { text: expect.stringMatching(/room/), source: 'zh', confidence: expect.any(Number) },
    ]);
  });

  test('takes the same fields as a query', async () => {
    const query = `text=${ROOM}&text=谢谢&target=en&alternatives=3&explain=true&format=text&glossary={}`;
    const { body } = await send(`${worker.url}/v1/translate?${query}`);
    expect(body).toEqual(
      (await post(worker.url, { text: [ROOM, '谢谢'], alternatives: 3, explain: true })).body,
    );
    const [{ text, alternatives }] = body.translations;
    expect(alternatives.length).toBeOneOf([1, 2, 3]);
    expect(alternatives).not.toContain(text);
  });

  test('explains without quoting the corpus', async () => {
    const { body } = await post(worker.url, { text: ROOM, explain: true });
    expect(body.translations[0].explanation[0].rules).not.toHaveLength(0);
    expect(JSON.stringify(body)).not.toMatch(/"example":|"reference":|hotels/);
  });

  test('lists languages, detects them and reports health', async () => {
    expect((await send(`${worker.url}/v1/languages`)).body).toMatchObject({
      languages: ['en', 'zh'],
      directions: [{ source: 'zh', target: 'en' }],
    });
    const detected = await send(`${worker.url}/v1/detect`, { method: 'POST', body: '{"text":["好","ok"]}' });
    expect(detected.body.detections).toMatchObject([{ language: 'zh' }, { language: 'en' }]);
    expect((await send(`${worker.url}/health`)).body).toEqual({
      status: 'ok',
      model: worker.manifest.version,
    });
  });

  test.each([
    [{ text: undefined }, 400, 'invalid_request', '"text" must be a string or an array'],
    [{ text: ['a', 1] }, 400, 'invalid_request', '"text" must be a string or an array'],
    [{ target: undefined }, 400, 'invalid_request', '"target" must be a language code'],
    [{ target: 'x'.repeat(99) }, 400, 'invalid_request', '"target" must be a language code'],
    [{ effort: 'most' }, 400, 'invalid_request', 'one of fast, default, best'],
    [{ alternatives: 11 }, 400, 'invalid_request', 'from 0 to 10'],
    [{ alternatives: 1.5 }, 400, 'invalid_request', 'from 0 to 10'],
    [{ format: 'html' }, 400, 'unsupported', 'format'],
    [{ glossary: { 房间: 'suite' } }, 400, 'unsupported', 'glossary'],
    [{ text: undefined, q: ROOM }, 400, 'unsupported', 'unknown field "q"'],
    [{ target: 'fr' }, 400, 'unsupported_language', '"fr"; use one of en, zh'],
    [{ text: 'Hello', target: 'zh' }, 400, 'unsupported_language', 'does not translate en→zh'],
    [{ text: [ROOM, 'Привет'] }, 400, 'unsupported_language', 'text 2'],
    [{ text: Array(1001).fill('') }, 413, 'too_large', '1001 texts'],
    [{ text: 'a'.repeat(100_001) }, 413, 'too_large', '100001 characters'],
    [{ text: 'a'.repeat(5001), explain: true }, 413, 'too_large', 'to explain'],
    [{ text: 'a'.repeat(2 ** 20) }, 413, 'too_large', 'the body'],
  ])('refuses bad fields %#', async (fields, status, code, message) => {
    expect(await post(worker.url, { text: ROOM, ...fields })).toMatchObject({
      status,
      body: { error: { code, message: expect.stringContaining(message) } },
    });
  });

  test.each([
    ['POST', '/v1/translate', '{"text":', 400, 'invalid_request'],
    ['POST', '/v1/translate', 'null', 400, 'invalid_request'],
    ['POST', '/v1/detect', Buffer.from('{"text":"\xc4\xe3"}', 'latin1'), 400, 'invalid_request'],
    ['GET', '/v1/translate?target=en&text=%C4%E3', undefined, 400, 'invalid_request'],
    ['GET', '/v1/translate?target=en&text=a&explain=maybe', undefined, 400, 'invalid_request'],
    ['DELETE', '/v1/translate', undefined, 405, 'method_not_allowed'],
    ['GET', '/v2/translate', undefined, 404, 'not_found'],
  ])('refuses %s %s %s', async (method, path, body, status, code) => {
    expect(await send(worker.url + path, { method, body })).toMatchObject({
      status,
      body: { error: { code } },
    });
  });

  test('keeps the connection after refusing a large body', async () => {
    for (let round = 0; round < 5; round++) {
      expect((await post(worker.url, { text: 'a'.repeat(2 ** 21) })).status).toBe(413);
      expect((await post(worker.url, { text: '' })).status).toBe(200);
    }
  });

  test('refuses a foreign Host', async () => {
    const [response] = await once(
      get(`${worker.url}/health`, { headers: { Host: 'example.com' } }),
      'response',
    );
    expect(response.statusCode).toBe(403);
    expect(await readText(response)).toContain('forbidden_host');
  });
});

describe.each([true, false])('mounted in another Worker, with edge cache %s', (edgeCache) => {
  let host: LocalWorker;
  let base: string;
  const withFault = (Fault: string, text: string | string[], signal?: AbortSignal) =>
    post(base, { text, source: 'zh' }, { headers: { Fault }, signal });

  async function startHost() {
    host = await startLocalWorker({
      model,
      edgeCache,
      entry: packagePath('test/edge/support/host-worker.ts'),
    });
    base = `${host.url}/mt`;
  }
  beforeAll(startHost);
  afterAll(() => host?.stop());

  test('answers 503 for each damaged part, remembers none of them, and recovers', async () => {
    const text = NEEDS_SHARDS;
    for (const [fault, message] of [
      ['core corrupt', /^core-.* corrupt/],
      ['core missing', /^core-.* missing/],
      ['manifest missing', /manifest is missing/],
      ['manifest corrupt', /manifest is truncated or corrupt/],
      ['shards missing', /^shards-.* missing/],
      ['shards failing', /the bucket is down/],
      ['shards truncated', /^shard \d+ of .* truncated/],
      ['shards corrupt', /^shard \d+ of .* corrupt/],
    ] as const) {
      const { status, body, headers } = await withFault(fault, text);
      expect([status, headers.get('Cache-Control')]).toEqual([503, 'no-store']);
      expect(body.error).toEqual({ code: 'model_unavailable', message: expect.stringMatching(message) });
    }
    expect(textsOf(await post(base, { text }))).toEqual(await translateHere([text]));
    expect(await (await fetch(host.url)).text()).toBe('home');
  });

  test('finds a result in the edge cache, if that stores anything', async () => {
    await post(base, { text: ROOM });
    await expect
      .poll(async () => (await post(base, { text: ROOM })).timing, { timeout: 10_000 })
      .toContain(`cache;desc=${edgeCache ? 'edge' : 'miss'}`);
  });

  test.runIf(!edgeCache)('gives up on a stuck read, and frees its pins', async () => {
    const text = NEEDS_SHARDS;
    // An earlier test has loaded them.
    await host.stop();
    await startHost();
    expect(await withFault('shards stuck', text)).toMatchObject({
      status: 503,
      body: { error: { code: 'timeout' } },
    });
    expect(textsOf(await post(base, { text }))).toEqual(await translateHere([text]));
  });

  test.runIf(!edgeCache)('serves requests that wait on each other, though some of them leave', async () => {
    const long = Array.from({ length: 3 }, (_, i) => sentences[100 + i].padEnd(1500));
    const texts = [...sentences.slice(50, 60), ...sentences.slice(50, 60), ...long];
    const leaving = [...sentences.slice(50, 54), long[0]].map((text) =>
      withFault('shards slow', text, AbortSignal.timeout(40)).catch(() => {}),
    );
    const responses = await Promise.all(texts.map((text) => withFault('shards slow', text)));
    await Promise.all(leaving);
    expect(responses.map(({ body }) => body.error)).toEqual(texts.map(() => undefined));
    expect(responses.flatMap(textsOf)).toEqual(await translateHere(texts));
  });
});

describe('reibun serve', () => {
  function serve(PORT: string) {
    const command = [packagePath('src/cli/main.ts'), 'serve', '--model', model];
    const server = spawn(process.execPath, command, { env: { ...process.env, PORT } });
    onTestFinished(() => void server.kill());
    return server;
  }

  test('prints its URL, shows examples, and stops cleanly', async () => {
    const server = serve('0');
    const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
    expect(JSON.stringify((await post(url, { text: ROOM, explain: true })).body)).toContain('"example":{');
    server.kill('SIGTERM');
    expect(await once(server, 'close')).toEqual([0, null]);
    await expect(fetch(`${url}/health`)).rejects.toThrow('fetch failed');
  });

  test('has its model from the moment that its port opens', async () => {
    const other = await startLocalWorker({ model });
    const { url } = other;
    await other.stop();
    serve(new URL(url).port);
    const first = await vi.waitFor(() => post(url, { text: ROOM }), { timeout: 60_000, interval: 5 });
    expect(first.status).toBe(200);
  });

  test('says in one line that the port is taken', async () => {
    const server = serve(new URL(worker.url).port);
    const [message, [code]] = await Promise.all([readText(server.stderr), once(server, 'close')]);
    expect(message).toMatch(/^error: port \d+ is taken[^\n]*\n$/);
    expect(code).toBe(1);
  });
});
