import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/build/bots/stand-ins/index.ts';
import { packagePath } from '../../src/build/paths.ts';
import { startLocalWorker, type LocalWorker } from '../../src/build/publish/local-worker.ts';
import { localFallback } from '../../src/cli/fallback-options.ts';
import { libreTranslate } from '../../src/core/others/libretranslate.ts';
import { modelWorkshop } from '../support/models.ts';
import { serveOtherTranslator } from '../support/other-server.ts';
import { TOY_PAIRS } from '../support/toy-corpus.ts';
import { postJson } from './support/requests.ts';

const { path, write, build } = modelWorkshop();
const model = path('model');
const other = await serveOtherTranslator();
const KEY = 'open-sesame';
/** Everything but a stored translation is unsure. */
const ALWAYS = { REIBUN_FALLBACK_BELOW: '1', REIBUN_FALLBACK_TIMEOUT: '20' };
const IMPATIENT = { REIBUN_FALLBACK_TIMEOUT: '1' };
const EXACT = '我喜欢咖啡。';
let worker: LocalWorker;

beforeAll(async () => {
  await build({ model, train: [write('toy.tsv', TOY_PAIRS)] });
  const vars = { ...ALWAYS, REIBUN_FALLBACK: other.url, REIBUN_FALLBACK_KEY: KEY };
  const entry = fileURLToPath(new URL('support/fallback-worker.ts', import.meta.url));
  worker = await startLocalWorker({ model, vars, entry, storeless: false });
});
beforeEach(() => void Object.assign(other, { requests: [], respond: undefined, translate: () => 'Theirs.' }));
afterAll(async () => {
  other.stop();
  await worker?.stop();
});

async function translate(text: unknown, fields = {}, url = worker.url, headers = {}) {
  const answer = await postJson(
    `${url}/v1/translate`,
    { text, source: 'zh', target: 'en', ...fields },
    headers,
  );
  return { ...answer.body.translations[0], ...answer };
}
const ours = (text: string, fields = {}) =>
  translate(text, fields, worker.url, { 'Reibun-No-Fallback': '1' });
const translateWith = (vars: object, text: string) =>
  translate(text, {}, worker.url, { Vars: JSON.stringify(vars) });
const sent = () => other.requests.flatMap(({ q }) => q);

test('only the unsure sentence is sent, and its answer is marked and cached', async () => {
  const text = `${EXACT}汤姆卖茶。\n汤姆卖茶。`;
  const expected = {
    text: 'I like coffee. Theirs.\nTheirs.',
    fallback: {
      translator: 'libretranslate',
      sentences: [
        [6, 11],
        [12, 17],
      ],
    },
  };
  expect(await translate(text)).toMatchObject(expected);
  const again = await translate(text);
  expect(again).toMatchObject({ ...expected, timing: expect.stringContaining('cache;desc=memory') });
  expect(again.headers.get('Reibun-Fallback')).toBe('libretranslate');
  expect(other.requests).toEqual([
    { q: ['汤姆卖茶。'], source: 'zh', target: 'en', format: 'text', api_key: KEY },
  ]);

  const own = await ours(text);
  expect([own.text, own.fallback, own.headers.get('Reibun-Fallback')]).toEqual([
    expect.stringContaining('Tom'),
    undefined,
    null,
  ]);
});

test('our rules do not claim to explain its answer', async () => {
  const { explanation } = await translate(`玛丽卖茶。${EXACT}`, { explain: true });
  expect(explanation).toMatchObject([{ rules: [{ origin: 'exact' }] }]);
});

test('a single word is sent only if the model does not know it', async () => {
  await translate(['住', '咖啡。', '鼹']);
  expect(sent()).toEqual(['鼹']);
});

test('a correction stays, and so does a sentence that draws on it', async () => {
  const correction = {
    source: 'zh',
    target: 'en',
    text: '约翰在上海卖豆浆。',
    translation: 'John sells soymilk in Shanghai.',
  };
  await postJson(`${worker.url}/v1/examples`, correction);
  expect((await translate(correction.text)).text).toBe(correction.translation);
  expect((await translate('约翰在上海卖豆浆和茶。')).text).toContain('soymilk');
  expect(sent()).toEqual([]);
});

test('an answer must have the glossary terms', async () => {
  const glossary = { 面包: 'Brioche' };
  expect(await translate('汤姆卖面包。', { glossary })).toMatchObject({
    text: expect.stringContaining('Brioche'),
  });
  other.translate = () => 'Mary has brioche for sale.';
  expect((await translate('玛丽卖面包。', { glossary })).text).toBe('Mary has Brioche for sale.');
});

test.each(
  [
    ['To {2}: {0} and {1}.', 'To ann@example.com: %s and %d.'],
    ['To {2}: {1} and {0}.', undefined],
    ['To {2}: {0}.', undefined],
    ['To {2}: {0}, {0} and {1}.', undefined],
    ['To {2}: {0} and {1} %s.', undefined],
    ['To {2}: {0} and {1} @everyone <script>', undefined],
    [`{0}{1}{2}${' again'.repeat(99)}`, undefined],
    ['', undefined],
  ].map((row, index) => [...row, index] as const),
)('placeholders are masked, and must come back: case %#', async (answer, expected, index) => {
  other.translate = () => answer as string;
  const text = `我卖 %s 和 %d 给 ann@example.com 。${' '.repeat(index as number)}`;
  const result = await translate(text);
  expect(sent()).toEqual(['我卖 {0} 和 {1} 给 {2} 。']);
  expect(result.text.trim()).toBe(expected ?? (await ours(text)).text.trim());
  expect('fallback' in result).toBe(expected !== undefined);
});

test.each([
  [
    'html',
    '<p>汤姆卖<b>茶</b>和<code>a</code>和<code>b</code>。</p>',
    '<p>Tom: <code>b</code>, <code>a</code> &amp; <b>tea</b> &lt; *1* [x](y)</p>',
  ],
  ['markdown', '汤姆卖**茶**和`a`和`b`。', 'Tom: `b`, `a` & **tea** \\< \\*1\\* \\[x\\]\\(y)'],
])('%s keeps its markup, and the answer stays text', async (format, text, expected) => {
  other.translate = () => 'Tom: {1}, {0} & tea\n\n< *1* [x](y)';
  expect((await translate(text, { format })).text).toBe(expected);
});

test.each<[string, NonNullable<typeof other.respond>]>([
  ['fails', (response) => response.writeHead(500).end('{"error":"no"}')],
  ['hangs up', (response) => response.destroy()],
  ['stalls in its body', (response) => response.write('{')],
  ['drops a sentence', (response) => response.end('{"translatedText":[]}')],
  ['redirects', (response) => response.writeHead(307, { Location: '/translate' }).end()],
])('when it %s, ours is served and not cached', async (name, respond) => {
  const text = `汤姆卖水果。\n${name}`;
  other.respond = respond;
  expect((await translateWith(IMPATIENT, text)).body).toEqual((await ours(text)).body);
  expect(other.requests).toHaveLength(1);
  other.respond = undefined;
  expect((await translate(text)).text).toMatch(/^Theirs/);
});

test('a long request makes six calls, and keeps ours for the rest', async () => {
  const { body } = await translate(Array.from({ length: 320 }, (_, count) => `汤姆卖${count}咖啡。`));
  expect(other.requests.map(({ q }) => q.length)).toEqual(Array(6).fill(50));
  expect(body.translations.findIndex((each: object) => !('fallback' in each))).toBe(300);
});

test('Workers AI gets a call for each sentence, and a failure or a stall costs only that one', async () => {
  const result = await translateWith(
    { ...IMPATIENT, REIBUN_FALLBACK: 'workers-ai' },
    '汤姆卖啤酒。汤姆卖茶。汤姆卖牛奶。',
  );
  expect(result.text).toMatch(/beer.* From zh to en\. .*milk/);
  expect(result.fallback).toEqual({ translator: 'workers-ai', sentences: [[6, 11]] });
});

test.each([
  { REIBUN_FALLBACK: '' },
  { REIBUN_FALLBACK: 'libretranslate' },
  { REIBUN_FALLBACK_BELOW: '0.01' },
  { REIBUN_FALLBACK_BELOW: 'high' },
])('with %o nothing is sent, and its cached answer is not served', async (vars) => {
  expect((await translate('约翰卖茶。')).text).toBe('Theirs.');
  other.requests = [];
  expect((await translateWith(vars, '约翰卖茶。')).body).toEqual((await ours('约翰卖茶。')).body);
  expect(sent()).toEqual([]);
});

test('a fallback that points back at the Worker goes round once', async () => {
  const { body } = await translateWith({ REIBUN_FALLBACK: worker.url }, '玛丽买啤酒。');
  expect(body).toEqual((await ours('玛丽买啤酒。')).body);
  expect(sent()).toEqual([]);
});

test('a key that was set for another server is not sent', async () => {
  await translateWith({ REIBUN_FALLBACK_KEY: `${KEY} ${worker.url}` }, '约翰买茶。');
  expect(other.requests.map((request) => request.api_key)).toEqual([undefined]);
});

test('the parts of a file share their request’s calls', async () => {
  const entries = Array.from({ length: 1010 }, (_, count) => `msgid "约翰卖${count}咖啡。"\nmsgstr ""\n`);
  const form = new FormData();
  form.set('file', new File([entries.join('\n')], 'menu.po'));
  form.set('source', 'zh');
  form.set('target', 'en');
  const response = await fetch(`${worker.url}/translate_file`, { method: 'POST', body: form });
  expect([response.status, response.headers.get('Reibun-Fallback')]).toEqual([200, 'libretranslate']);
  expect(other.requests).toHaveLength(6);
});

test('in a chat the answer pings nobody, and says whose it is', async () => {
  const slack = await startStandIn('slack');
  onTestFinished(() => slack.close());
  const vars = { ...slack.settings, ...ALWAYS, REIBUN_FALLBACK: other.url };
  const entry = packagePath('src/edge/bots/trial-worker.ts');
  const bot = await startLocalWorker({ model, entry, storeless: false, vars });
  onTestFinished(() => bot.stop());
  other.translate = (text) => (text.includes('茶') ? 'Tea & cake < 5.' : 'Beer <!channel>');
  expect(await slack.say(bot.url, '汤姆卖茶。')).toEqual([
    expect.stringMatching(/^Tea & cake < 5\. \(LibreTranslate\)$/),
  ]);
  expect(await slack.say(bot.url, '汤姆卖啤酒。')).toEqual([
    expect.not.stringMatching(/channel|LibreTranslate/),
  ]);
}, 60_000);

test('reibun serve can use a second Reibun Worker, and logs neither key nor text', async () => {
  const correction = { source: 'zh', target: 'en', text: '雾很浓。', translation: 'The fog is thick.' };
  await postJson(`${worker.url}/v1/examples`, correction);
  const args = ['serve', '--model', model, '--port', '0', '--data', path('served')];
  const flags = ['--fallback', other.url, '--fallback-below', '1', '--fallback-timeout', '20'];
  const server = spawn(process.execPath, [packagePath('src/cli/main.ts'), ...args, ...flags], {
    env: { ...process.env, REIBUN_FALLBACK_KEY: KEY },
  });
  onTestFinished(() => void server.kill());
  let log = '';
  server.stderr.on('data', (chunk) => (log += chunk));
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;

  const second = libreTranslate(worker.url, undefined, fetch);
  other.respond = async (response, { q, source: from, target: to }) =>
    response.end(
      JSON.stringify({
        translatedText: await second.translate(q, { from, to }, AbortSignal.timeout(20_000)),
      }),
    );
  expect((await translate(correction.text, {}, url)).text).toBe(correction.translation);

  other.respond = (response, request) =>
    response.writeHead(403).end(JSON.stringify({ error: JSON.stringify(request) }));
  const { body } = await translate('鼹鼠掘隧道。', {}, url);
  expect(other.requests.at(-1)).toMatchObject({ q: ['鼹鼠掘隧道。'], api_key: KEY });
  await expect.poll(() => log).toContain('the translator answered with status 403');
  expect(log + JSON.stringify(body)).not.toMatch(/sesame|鼹/);
}, 60_000);

test.each([
  [{ fallback: 'workers-ai' }, /only on Cloudflare/],
  [{ fallback: 'localhost:5000' }, /starts with http/],
  [{ fallback: 'http://me:sesame@localhost' }, /^(?!.*sesame).*no password/],
  [{ fallbackBelow: 0.3 }, /name the other translator with --fallback/],
])('reibun serve refuses %o', (options, message) => {
  expect(() => localFallback(options)).toThrow(message);
});
