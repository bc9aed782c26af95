import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../src/build/paths.ts';
import { startLocalWorker, type LocalWorker } from '../../src/build/publish/local-worker.ts';
import { responseSchemas } from '../../src/edge/api/native/responses.ts';
import { runProgram } from '../support/run-program.ts';
import { toyLegs } from '../support/toy-legs.ts';
import { postJson, send } from './support/requests.ts';

const { model } = toyLegs();
let worker: LocalWorker;
beforeAll(async () => void (worker = await startLocalWorker({ model })));
afterAll(() => worker?.stop());

const [NOVEL, IN_ENGLISH, IN_SPANISH] = [
  '我们在伦敦买咖啡。',
  'We buy coffee in London.',
  'Nosotros compramos café en Londres.',
];
const translate = (fields: object, { url } = worker) =>
  postJson(`${url}/v1/translate`, { text: NOVEL, source: 'zh', target: 'es', ...fields });

test('the answer names the pivot, fits its schema, and is cached apart from that of a leg', async () => {
  const { body } = await translate({ explain: true, alignment: true, alternatives: 2 });
  expect(responseSchemas().Translations.parse(body)).toEqual(body);
  expect(body.translations).toMatchObject([{ text: IN_SPANISH, source: 'zh', via: 'en' }]);
  expect((await translate({ target: 'en' })).body.translations).toEqual([
    { text: IN_ENGLISH, source: 'zh', confidence: expect.any(Number) },
  ]);
  const [first, second] = [await translate({}), await translate({})];
  expect(second.timing).not.toMatch(/cache;desc=miss/);
  expect([first.body, first.body.translations[0].via]).toEqual([second.body, 'en']);
});

test('the pair is listed, with the credits of both legs, and one with no route is not', async () => {
  const { directions } = (await send(`${worker.url}/v1/languages`)).body;
  expect(directions).toMatchObject([
    { source: 'en', target: 'es' },
    { source: 'zh', target: 'en' },
    { source: 'zh', target: 'es', via: 'en', credits: expect.arrayContaining(['First', 'Second']) },
  ]);
  expect(await translate({ source: 'es', target: 'zh' })).toMatchObject({
    status: 400,
    body: { error: { code: 'unsupported_language' } },
  });
});

test('a drop-in lists the pair and translates it', async () => {
  const { body } = await send(`${worker.url}/languages`);
  expect(body.find(({ code }: { code: string }) => code.startsWith('zh')).targets).toContain('es');
  const answer = await postJson(`${worker.url}/translate`, { q: NOVEL, source: 'zh', target: 'es' });
  expect([answer.body.translatedText, answer.headers.get('Reibun-Via')]).toEqual([IN_SPANISH, 'en']);
});

test("the pair's stored glossary and correction apply, and a leg's correction does not", async () => {
  const pair = { source: 'zh', target: 'es' };
  const text = '他们在上海买茶。';
  const textOf = async (fields = {}) => (await translate({ text, ...fields })).body.translations[0].text;
  const usual = await textOf();
  const stored = await postJson(`${worker.url}/v1/glossaries`, {
    ...pair,
    name: 'Terms',
    entries: { 茶: 'mate' },
  });
  expect(await textOf({ glossaryId: stored.body.id })).toBe(usual.replace('té', 'mate'));
  await postJson(`${worker.url}/v1/examples`, {
    ...pair,
    target: 'en',
    text,
    translation: 'They sell beer.',
  });
  expect(await textOf()).toBe(usual);
  await postJson(`${worker.url}/v1/examples`, { ...pair, text, translation: 'Van a por té a Shanghái.' });
  expect(await textOf()).toBe('Van a por té a Shanghái.');
});

test('an isolate with room for one route at a time serves a transfer and its legs together', async () => {
  const cramped = await startLocalWorker({
    model,
    entry: packagePath('test/edge/support/cramped-worker.ts'),
  });
  try {
    const requests = [
      [{}, IN_SPANISH],
      [{ target: 'en' }, IN_ENGLISH],
      [{ source: 'en', text: IN_ENGLISH }, IN_SPANISH],
    ] as const;
    const all = [0, 1, 2].flatMap((alternatives) =>
      requests.map(([fields]) => translate({ ...fields, alternatives }, cramped)),
    );
    const texts = (await Promise.all(all)).map(({ body }) => body.translations[0].text);
    expect(texts).toEqual([0, 1, 2].flatMap(() => requests.map(([, text]) => text)));
  } finally {
    await cramped.stop();
  }
});

test('a bot translates the pair', async () => {
  const args = [packagePath('bin/reibun.js'), 'bot', 'try', 'telegram', '--model', model];
  const { stdout } = await runProgram(process.execPath, args, { input: `/languages zh es\n${NOVEL}\n` });
  expect(stdout).toContain(IN_SPANISH);
});
