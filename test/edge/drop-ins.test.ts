// Each service's own client library, given only our URL and key.
import { v2 } from '@google-cloud/translate';
import Cloudflare from 'cloudflare';
import * as deepl from 'deepl-node';
import { Translate } from 'translate';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/build/paths.ts';
import { postJson, send } from './support/requests.ts';
import { KEYS } from './support/test-keys.ts';
import { toyWorker } from './support/toy-worker.ts';

const [COFFEE, IN_ENGLISH] = ['我喜欢咖啡。', 'I like coffee.'];
const [BEER, SIMPLIFIED, TRADITIONAL] = [
  'We buy beer in London.',
  '我们在伦敦买啤酒。',
  '我們在倫敦買啤酒。',
];
const TOO_LONG = 'a'.repeat(300_001);
const worker = toyWorker({ entry: packagePath('test/edge/support/keyed-worker.ts') });

describe('LibreTranslate', () => {
  const client = (key = KEYS.good) => Translate({ engine: 'libre', url: `${worker.url}/translate`, key });
  const post = (path: string, fields: object) =>
    postJson(worker.url + path, { api_key: KEYS.good, ...fields });

  test('translates for its client, and tells it what went wrong', async () => {
    expect(await client()(COFFEE, { from: 'zh', to: 'en' })).toBe(IN_ENGLISH);
    expect(await client()(BEER, { to: 'zt' })).toBe(TRADITIONAL);
    await expect(client()(BEER, { to: 'fr' })).rejects.toThrow('unsupported language "fr"');
    await expect(client(KEYS.wrong)('tea', { to: 'zh' })).rejects.toThrow('Invalid API key');
  });

  test('answers a batch with arrays', async () => {
    const fields = {
      q: [`<b>${COFFEE}</b>`, '12'],
      source: 'auto',
      target: 'en',
      format: 'html',
      alternatives: 99,
    };
    expect((await post('/translate', fields)).body).toEqual({
      translatedText: [`<b>${IN_ENGLISH}</b>`, '12'],
      detectedLanguage: [
        { language: 'zh-Hans', confidence: 100 },
        { language: 'en', confidence: 0 },
      ],
      alternatives: [expect.any(Array), []],
    });
  });

  test('takes a form, a multipart form and a query', async () => {
    const form = new URLSearchParams({
      q: COFFEE,
      source: 'zh',
      target: 'en',
      alternatives: '0',
      api_key: KEYS.good,
    });
    const multipart = new FormData();
    form.forEach((value, name) => multipart.append(name, value));
    for (const [query, body] of [['', form], ['', multipart], [`?${form.toString()}`]] as const) {
      const answer = await send(`${worker.url}/translate${query}`, { method: 'POST', body });
      expect(answer.body).toEqual({ translatedText: IN_ENGLISH });
    }
  });

  test('detects, and lists its languages and settings with no key', async () => {
    expect((await post('/detect', { q: BEER })).body).toEqual([{ language: 'en', confidence: 100 }]);
    expect((await post('/detect', { q: '謝謝你' })).body).toEqual([{ language: 'zh-Hant', confidence: 100 }]);
    expect((await send(`${worker.url}/languages`)).body).toEqual([
      { code: 'en', name: 'English', targets: ['zh-Hans', 'zh-Hant'] },
      { code: 'zh-Hans', name: 'Chinese (Simplified)', targets: ['en'] },
      { code: 'zh-Hant', name: 'Chinese (Traditional)', targets: ['en'] },
    ]);
    expect((await send(`${worker.url}/frontend/settings`)).body).toMatchObject({
      keyRequired: true,
      charLimit: 100_000,
      suggestions: false,
    });
  });

  test.each([
    ['/translate', { q: '' }, 400, '"q"'],
    ['/translate', { source: null }, 400, '"source"'],
    ['/translate', { format: 'pdf' }, 400, 'text or html'],
    ['/translate', { alternatives: 'many' }, 400, 'a whole number'],
    ['/suggest', { s: '茶' }, 403, 'stores no'],
    ['/translate_file', {}, 400, 'multipart'],
  ])('refuses %s with %o', async (path, fields, status, message) => {
    expect(await post(path, { q: 'tea', source: 'en', target: 'zh', ...fields })).toMatchObject({
      status,
      body: { error: expect.stringContaining(message) },
    });
  });
});

describe('DeepL', () => {
  const client = (key = KEYS.good) => new deepl.DeepLClient(key, { serverUrl: worker.url, maxRetries: 0 });

  test('translates for its client', async () => {
    expect(await client().translateText([COFFEE, '👍'], null, 'en-US')).toMatchObject([
      { text: IN_ENGLISH, detectedSourceLang: 'zh', billedCharacters: 6 },
      { text: '👍', detectedSourceLang: 'en', billedCharacters: 1 },
    ]);
    const options = {
      formality: 'prefer_more',
      modelType: 'prefer_quality_optimized',
      splitSentences: 'off',
    } as const;
    expect(await client().translateText(BEER, 'en', 'zh-HANT', options)).toMatchObject({
      text: TRADITIONAL,
      modelTypeUsed: 'quality_optimized',
    });
    expect(await client().translateText(BEER + ' '.repeat(30_000), 'en', 'zh-HANT', options)).toMatchObject({
      modelTypeUsed: 'latency_optimized',
    });
  });

  test('handles XML, and leaves ignored tags alone', async () => {
    const xml = (text: string) => `<Doc><code>${text}</code> <x>茶</x><keep>茶</keep></Doc>`;
    const options = { tagHandling: 'xml', ignoreTags: ['x', 'keep'] } satisfies deepl.TranslateTextOptions;
    expect((await client().translateText(xml(COFFEE), 'zh', 'en-GB', options)).text).toBe(xml(IN_ENGLISH));
  });

  test('lists languages and usage', async () => {
    const codes = (languages: readonly deepl.Language[]) => languages.map(({ code }) => code);
    expect(codes(await client().getSourceLanguages())).toEqual(['en', 'zh']);
    expect(codes(await client().getTargetLanguages())).toEqual(['en', 'en-US', 'zh', 'zh-HANS', 'zh-HANT']);
    expect((await client().getUsage()).anyLimitReached()).toBe(false);
    expect((await send(`${worker.url}/v2/languages?auth_key=${KEYS.good}`)).body).toEqual([
      { language: 'EN', name: 'English' },
      { language: 'ZH', name: 'Chinese' },
    ]);
  });

  test('takes JSON, and the query of older clients', async () => {
    const expected = { translations: [{ detected_source_language: 'EN', text: SIMPLIFIED }] };
    const fields = { text: [BEER], target_lang: 'ZH', source_lang: null, context: '', glossary_ids: [] };
    const headers = { Authorization: `DeepL-Auth-Key ${KEYS.good}` };
    expect((await postJson(`${worker.url}/v2/translate`, fields, headers)).body).toEqual(expected);
    const query = `auth_key=${KEYS.good}&text=${BEER}&target_lang=zh`;
    expect((await send(`${worker.url}/v2/translate?${query}`, { method: 'POST' })).body).toEqual(expected);
  });

  test.each<[deepl.TranslateTextOptions, string]>([
    [{ formality: 'more' }, 'formality'],
    [{ context: 'a café' }, 'context'],
    [{ customInstructions: ['be brief'] }, 'custom_instructions'],
    [{ tagHandling: 'xml', splittingTags: 'a' }, 'splitting_tags'],
    [{ tagHandling: 'xml', outlineDetection: false }, 'outline_detection'],
    [{ splitSentences: 'nonewlines' }, 'across lines'],
  ])('refuses %o', async (options, message) => {
    await expect(client().translateText('I like\ntea', 'en', 'zh', options)).rejects.toThrow(
      new RegExp(`^Bad request.*${message}`),
    );
  });

  test("raises its client's own errors", async () => {
    await expect(client(KEYS.wrong).getUsage()).rejects.toThrow(deepl.AuthorizationError);
    await expect(client(KEYS.overused).getUsage()).rejects.toThrow(deepl.TooManyRequestsError);
  });
});

describe('Google', () => {
  const root = () => `${worker.url}/language/translate/v2`;
  function client(key = KEYS.good) {
    process.env.GOOGLE_CLOUD_TRANSLATE_ENDPOINT = root();
    return new v2.Translate({ key });
  }

  test('translates for its client', async () => {
    const [text, { data }] = await client().translate(COFFEE, 'en');
    expect([text, data.translations[0].detectedSourceLanguage]).toEqual([IN_ENGLISH, 'zh-CN']);
    const [texts] = await client().translate([`<p>${BEER}</p>`, BEER], {
      from: 'en',
      to: 'zh-TW',
      model: 'nmt',
    });
    expect(texts).toEqual([`<p>${TRADITIONAL}</p>`, TRADITIONAL]);
  });

  test('detects and lists languages', async () => {
    const [detections] = await client().detect([COFFEE, '謝謝你', BEER, '12']);
    expect(detections.map(({ language }) => language)).toEqual(['zh-CN', 'zh-TW', 'en', 'und']);
    expect((await client().getLanguages())[0]).toContainEqual({ code: 'zh', name: 'Chinese' });
    expect((await client().getLanguages('zh-TW'))[0]).toContainEqual({ code: 'en', name: '英文' });
  });

  test('takes a query, which is HTML by default', async () => {
    const headers = { 'X-Goog-Api-Key': KEYS.good };
    expect(
      (await send(`${root()}?q=<code>茶</code>&q=${COFFEE}&source=zh&target=en`, { headers })).body,
    ).toEqual({
      data: { translations: [{ translatedText: '<code>茶</code>' }, { translatedText: IN_ENGLISH }] },
    });
  });

  test("raises its client's own errors", async () => {
    await expect(client().translate(BEER, { to: 'zh', model: 'mine' })).rejects.toMatchObject({
      code: 400,
      errors: [{ reason: 'invalid', message: expect.stringContaining('"model"') }],
    });
    await expect(client(KEYS.wrong).detect(BEER)).rejects.toThrow('API key');
  });
});

describe('Workers AI', () => {
  const run = (fields: object, model = '@cf/meta/m2m100-1.2b', apiToken = KEYS.good) =>
    new Cloudflare({ apiToken, baseURL: `${worker.url}/client/v4` }).ai.run(model, {
      account_id: 'any',
      text: BEER,
      target_lang: 'zh',
      ...fields,
    });

  test('translates for its client, from English unless told', async () => {
    expect(await run({})).toEqual({ translated_text: SIMPLIFIED });
    expect(await run({ text: COFFEE, source_lang: 'Chinese', target_lang: 'english' })).toEqual({
      translated_text: IN_ENGLISH,
    });
  });

  test("raises its client's own errors", async () => {
    await expect(run({}, '@cf/other')).rejects.toMatchObject({ status: 400, errors: [{ code: 5007 }] });
    await expect(run({ text: '' })).rejects.toThrow(Cloudflare.BadRequestError);
    await expect(run({}, undefined, KEYS.wrong)).rejects.toThrow(Cloudflare.AuthenticationError);
  });
});

test('a key holder sees the examples, which nobody else is then served from the cache', async () => {
  const explain = async (headers?: Record<string, string>) => {
    const fields = { text: COFFEE, target: 'en', explain: true };
    return JSON.stringify((await postJson(`${worker.url}/public/v1/translate`, fields, headers)).body);
  };
  expect(await explain({ Authorization: `Bearer ${KEYS.good}` })).toContain('"example":');
  expect(await explain()).toMatch(/^(?!.*"example":).*"explanation":/);
});

describe('errors', () => {
  const anyText = expect.any(String);
  const bearer = (key: string) => ({ Authorization: `Bearer ${key}` });
  const PROTOCOLS = [
    {
      name: 'native',
      path: '/v1/translate',
      request: (text: string, key: string) => [{ text, target: 'zh' }, bearer(key)],
      shape: () => ({ error: { code: anyText, message: anyText } }),
      statuses: [401, 401, 429, 413, 503, 500, 405],
    },
    {
      name: 'LibreTranslate',
      path: '/translate',
      request: (q: string, api_key: string) => [{ q, source: 'en', target: 'zh', api_key }],
      shape: () => ({ error: anyText }),
      statuses: [400, 403, 429, 400, 503, 500, 405],
    },
    {
      name: 'DeepL',
      path: '/v2/translate',
      request: (text: string, key: string) => [
        { text, target_lang: 'ZH' },
        { Authorization: `DeepL-Auth-Key ${key}` },
      ],
      shape: () => ({ message: anyText }),
      statuses: [403, 403, 429, 413, 503, 500, 405],
    },
    {
      name: 'Google',
      path: '/language/translate/v2',
      request: (q: string, key: string) => [{ q, target: 'zh', key }],
      shape: (code: number) => ({
        error: {
          code,
          message: anyText,
          status: anyText,
          errors: [{ message: anyText, domain: anyText, reason: anyText }],
        },
      }),
      statuses: [403, 400, 429, 400, 503, 500, 405],
    },
    {
      name: 'Workers AI',
      path: '/client/v4/accounts/any/ai/run/@cf/meta/m2m100-1.2b',
      request: (text: string, key: string) => [{ text, target_lang: 'zh' }, bearer(key)],
      shape: () => ({
        result: null,
        success: false,
        errors: [{ code: expect.any(Number), message: anyText }],
        messages: [],
      }),
      statuses: [401, 401, 429, 413, 503, 500, 405],
    },
  ];

  test.each(PROTOCOLS)('are in the words of $name', async ({ path, request, shape, statuses }) => {
    const call = (key: string, prefix = '', text = BEER) =>
      postJson(worker.url + prefix + path, ...(request(text, key) as [object, Record<string, string>?]));
    expect((await call(KEYS.good)).headers.get('Cache-Control')).toBe('private');
    const answers = [
      await call(''),
      await call(KEYS.wrong),
      await call(KEYS.overused),
      await call(KEYS.good, '', TOO_LONG),
      await call(KEYS.good, '/down'),
      await call(KEYS.good, '/broken'),
      await send(worker.url + path, { method: 'PUT' }),
    ];
    expect(answers.map(({ status, body }) => [status, body])).toEqual(
      statuses.map((code) => [code, shape(code)]),
    );
    expect(answers.map(({ headers }) => headers.get('Retry-After'))).toEqual([
      null,
      null,
      '60',
      null,
      '5',
      null,
      null,
    ]);
  });

  test('spare the pages that need no key', async () => {
    const statusOf = async (path: string) => (await fetch(worker.url + path, { method: 'HEAD' })).status;
    const paths = ['/health', '/openapi.json', '/docs', '/v1/languages'];
    expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 200, 401]);
  });
});
