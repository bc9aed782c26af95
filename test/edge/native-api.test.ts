import { once } from 'node:events';
import { get } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { sendGeneratedRequests } from '../../bench/robustness.ts';
import { postJson, send } from './support/requests.ts';
import { toyWorker } from './support/toy-worker.ts';

const COFFEE = '我喜欢咖啡。';
/** Not a line of the corpus. */
const NOVEL = '玛丽需要面包。';
const worker = toyWorker();

const post = (fields: object) => postJson(`${worker.url}/v1/translate`, { target: 'en', ...fields });
const translated = async (fields: object) => {
  const { body } = await post(fields);
  expect(body.error).toBeUndefined();
  return body.translations[0];
};

describe('translation', () => {
  test('detects each source, and leaves alone what needs no translation', async () => {
    const unchanged = ['the  room ,please', '12:30 🙂', ''];
    const { body } = await post({ text: [...unchanged, COFFEE] });
    expect(body.translations).toEqual([
      ...unchanged.map((text, i) => ({ text, source: i === 0 ? 'en' : 'zxx', confidence: 1 })),
      { text: 'I like coffee.', source: 'zh', confidence: expect.any(Number) },
    ]);
  });

  test.each([
    ['We buy beer in London.', 'EN-us', 'zh_CN', '我们在伦敦买啤酒。'],
    ['We buy beer in London.', 'AUTO', 'zh-Hans', '我们在伦敦买啤酒。'],
    ['We buy beer in London.', 'en', 'zh-TW', '我們在倫敦買啤酒。'],
    ['We buy beer in London.', 'en', 'zt', '我們在倫敦買啤酒。'],
    ['我們在倫敦買啤酒。', 'zh-Hant', 'en-GB', 'We buy beer in London.'],
    ['我们在伦敦买啤酒。', 'auto', 'zh-Hant', '我們在倫敦買啤酒。'],
    ['我們在倫敦買啤酒。', 'zh-TW', 'zh-CN', '我们在伦敦买啤酒。'],
    ['we  buy beer ,in London', 'zh', 'en', 'we  buy beer ,in London'],
    ['we  buy beer ,in London', 'en', 'en-US', 'we  buy beer ,in London'],
  ])('reads the codes of %s from %s to %s', async (text, source, target, expected) => {
    expect((await translated({ text, source, target })).text).toBe(expected);
  });

  test.each([
    ['html', `<p class="a">${COFFEE}</p><code>茶</code>`, '<p class="a">I like coffee.</p><code>茶</code>'],
    ['markdown', `# ${COFFEE}\n\n\`茶\`\n`, '# I like coffee.\n\n`茶`\n'],
  ])('keeps the structure of %s', async (format, text, expected) => {
    expect((await translated({ text, format })).text).toBe(expected);
  });

  test('adds alignment and pinyin', async () => {
    const { text, alignment, pinyin } = await translated({ text: NOVEL, alignment: true, pinyin: true });
    const pairs = alignment.map(({ source, target }: Record<string, number[]>) => [
      NOVEL.slice(...source),
      text.slice(...target),
    ]);
    expect(pairs).toContainEqual(['面包', 'bread']);
    expect(pinyin).toContain('xū');
  });

  test('never answers from what was cached for another glossary or other options', async () => {
    const variants = [
      {},
      { glossary: { 咖啡: 'espresso' } },
      { glossary: { 咖啡: 'mocha' } },
      { pinyin: true },
      { alignment: true },
      { alternatives: 2 },
      { explain: true },
      { format: 'html' },
      { effort: 'fast' },
    ];
    for (const cache of ['miss', 'memory']) {
      const answers = [];
      for (const variant of variants) answers.push(await post({ text: '他们卖咖啡。', ...variant }));
      expect(answers.map(({ timing }) => timing!.split(',')[0])).toEqual(
        variants.map(() => `cache;desc=${cache}`),
      );
      expect(answers.slice(0, 3).map(({ body }) => body.translations[0].text)).toEqual(
        ['coffee', 'espresso', 'mocha'].map((drink) => expect.stringContaining(`sell ${drink}`)),
      );
    }
  });

  test('takes the same fields as a query', async () => {
    const options = {
      alternatives: 3,
      explain: true,
      alignment: true,
      pinyin: true,
      glossary: { 茶: 'chai' },
    };
    const query = Object.entries(options).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
    const { body } = await send(
      `${worker.url}/v1/translate?text=${NOVEL}&text=1&target=en&${query.join('&')}`,
    );
    expect(body).toEqual((await post({ text: [NOVEL, '1'], ...options })).body);
    const [{ text, alternatives }] = body.translations;
    expect(alternatives.length).toBeOneOf([1, 2, 3]);
    expect(alternatives).not.toContain(text);
  });

  test('explains without quoting the corpus', async () => {
    const { explanation } = await translated({ text: NOVEL, explain: true });
    expect(explanation[0].rules).not.toHaveLength(0);
    expect(JSON.stringify(explanation)).not.toMatch(/"example":|"reference":/);
  });

  test('lists languages, detects them and reports health', async () => {
    expect((await send(`${worker.url}/v1/languages`)).body).toMatchObject({
      languages: ['en', 'zh'],
      directions: expect.arrayContaining([expect.objectContaining({ source: 'zh', target: 'en' })]),
    });
    const text = ['<a class="it is in the">好</a>', 'ok'];
    const detected = await postJson(`${worker.url}/v1/detect`, { text, format: 'html' });
    expect(detected.body.detections).toMatchObject([{ language: 'zh' }, { language: 'en' }]);
    expect((await send(`${worker.url}/health`)).body).toEqual({
      status: 'ok',
      model: worker.manifest.version,
    });
  });
});

describe('limits and errors', () => {
  const terms = (count: number, length = 0) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`词${i}`.padEnd(length, '字'), `t${i}`]));

  test('takes a large page, a full batch, a full glossary and a long run with no punctuation', async () => {
    const paragraph = (text: string) => `<p style="${'color:red;'.repeat(150)}">${text}</p>`.repeat(190);
    expect((await translated({ text: paragraph(COFFEE), format: 'html' })).text).toBe(
      paragraph('I like coffee.'),
    );
    expect((await post({ text: Array(1000).fill('茶') })).body.translations).toHaveLength(1000);
    expect((await translated({ text: COFFEE, glossary: terms(5000) })).text).toBe('I like coffee.');
    expect((await translated({ text: '我喜欢咖啡'.repeat(1000) })).text.match(/coffee/gi)).toHaveLength(1000);
  });

  test.each([
    [{ text: undefined }, 400, 'invalid_request', '"text" must be a string or an array'],
    [{ text: ['a', 1] }, 400, 'invalid_request', '"text" must be a string or an array'],
    [{ target: undefined }, 400, 'invalid_request', '"target" must be a language code'],
    [{ target: 'x'.repeat(99) }, 400, 'invalid_request', '"target" must be a language code'],
    [{ effort: 'most' }, 400, 'invalid_request', 'one of fast, default, best'],
    [{ alternatives: 11 }, 400, 'invalid_request', 'from 0 to 10'],
    [{ alternatives: 1.5 }, 400, 'invalid_request', 'from 0 to 10'],
    [{ format: 'pdf' }, 400, 'invalid_request', 'one of text, html, markdown'],
    [{ glossary: { ' ': 'suite' } }, 400, 'invalid_request', '"glossary" must be an object of terms'],
    [{ glossary: { 茶: 'a'.repeat(201) } }, 400, 'invalid_request', '1 to 200 characters'],
    [{ text: `${'<div>'.repeat(513)}茶`, format: 'html' }, 400, 'invalid_request', '512'],
    [{ text: undefined, q: COFFEE }, 400, 'unsupported', 'unknown field "q"'],
    [{ target: 'fr' }, 400, 'unsupported_language', '"fr"; use one of en, zh'],
    [{ text: [COFFEE, 'Привет'] }, 400, 'unsupported_language', 'text 2'],
    [{ text: Array(1001).fill('') }, 413, 'too_large', '1001 texts'],
    [{ text: '茶'.repeat(100_001) }, 413, 'too_large', '300003 bytes'],
    [{ text: 'a'.repeat(5001), explain: true }, 413, 'too_large', 'to explain'],
    [{ glossary: terms(400, 200) }, 413, 'too_large', '80000 characters of terms'],
    [{ text: 'a\n'.repeat(10_001) }, 413, 'too_large', '10001 lines and sentences'],
    [{ text: 'a'.repeat(50_001), alignment: true }, 413, 'too_large', 'to align'],
    [{ text: 'a'.repeat(30_001), alternatives: 10 }, 413, 'too_large', 'with 10 alternatives'],
    [{ text: 'a\\n'.repeat(10_001) }, 413, 'too_large', '10001 lines and sentences'],
    [{ glossary: terms(5001) }, 413, 'too_large', '5001 terms'],
    [{ text: '茶'.repeat(30_000), glossary: { 茶: 'a'.repeat(200) } }, 413, 'too_large', 'this glossary'],
    [{ text: 'a'.repeat(2 ** 20) }, 413, 'too_large', 'the body'],
  ])('refuses bad fields %#', async (fields, status, code, message) => {
    expect(await post({ text: COFFEE, ...fields })).toMatchObject({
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
    ['GET', '/v1/none', undefined, 404, 'not_found'],
  ])('refuses %s %s %s', async (method, path, body, status, code) => {
    expect(await send(worker.url + path, { method, body })).toMatchObject({
      status,
      body: { error: { code } },
    });
  });

  test.each([
    ['/v1/translate', false, 413],
    ['/v1/translate', true, 413],
    ['/v1/none', false, 404],
  ])('keeps the connection after a large body for %s, chunked %s', async (path, chunked, status) => {
    const large = new Blob([JSON.stringify({ text: 'a'.repeat(2 ** 21) })]);
    for (let round = 0; round < 3; round++) {
      const init = { method: 'POST', body: chunked ? large.stream() : large, duplex: 'half' } as const;
      expect((await send(worker.url + path, init)).status).toBe(status);
      expect((await post({ text: '' })).status).toBe(200);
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

  test('answers generated requests, valid and not, with no 5xx', async () => {
    const { accepted, refused, faults } = await sendGeneratedRequests(worker.url, 300, 2);
    expect(faults).toEqual([]);
    expect(Math.min(accepted, refused)).toBeGreaterThan(75);
  });
});

describe('the reference', () => {
  test('describes every field of the answers to its own examples', async () => {
    const { servers, paths, components } = (await send(`${worker.url}/openapi.json`)).body;
    const everything = {
      text: [COFFEE, NOVEL],
      alternatives: 2,
      alignment: true,
      pinyin: true,
      explain: true,
    };
    const answers = [['Error', (await post({})).body]];
    let id = '';
    for (const [path, methods] of Object.entries<Record<string, Operation>>(paths)) {
      for (const [method, { requestBody, responses }] of Object.entries(methods)) {
        const content = (responses[200] ?? responses[201]).content['application/json'];
        if (!content || (path === '/v1/translate' && method === 'get')) continue;
        const example = requestBody?.content['application/json'].example;
        const fields = { ...example, ...(path === '/v1/translate' && everything) };
        const { body } = await send(servers[0].url + path.replace('{id}', id), {
          method: method.toUpperCase(),
          ...(example && { body: JSON.stringify(fields) }),
        });
        id = body.id ?? id;
        answers.push([content.schema.$ref.split('/')[3], body]);
      }
    }
    expect(answers).toHaveLength(13);
    for (const [name, body] of answers) {
      // A field that the document lacks would be refused.
      const strict = JSON.stringify(components.schemas[name]).replaceAll(
        '"properties":',
        '"additionalProperties":false,"properties":',
      );
      expect(z.fromJSONSchema(JSON.parse(strict)).safeParse(body).error).toBeUndefined();
    }
  });

  test('has a page that names every field and loads nothing', async () => {
    const { components } = (await send(`${worker.url}/openapi.json`)).body;
    const response = await fetch(`${worker.url}/docs`);
    const page = await response.text();
    for (const name of Object.keys(components.schemas.TranslateRequest.properties)) {
      expect(page).toContain(`<code>${name}</code>`);
    }
    expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
    expect(page).not.toMatch(/<script|src=|href="http|undefined/);
  });
});

type Content = { content: { 'application/json': { example: object; schema: { $ref: string } } } };
type Operation = { requestBody?: Content; responses: Record<number, Content> };
