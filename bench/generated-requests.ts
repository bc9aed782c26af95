// Requests for every route and protocol: valid ones, and ones with something wrong with them.
import * as fc from 'fast-check';

export interface GeneratedRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: Uint8Array<ArrayBuffer>;
  chunked: boolean;
}

type Fields = Record<string, unknown>;
type Encoding = 'json' | 'form' | 'multipart' | 'query';

const mostly = <Value>(
  usual: fc.Arbitrary<Value>,
  odd: fc.Arbitrary<Value>,
  weight = 12,
): fc.Arbitrary<Value> => fc.oneof({ arbitrary: usual, weight }, odd);
const among = <const Value>(...values: Value[]): fc.Arbitrary<Value> => fc.constantFrom(...values);
const oneOfWords = (list: string): fc.Arbitrary<string> => among(...list.split(' '));

const word = oneOfWords(
  "我 你们 喜欢 咖啡 不 在 北京 买 三 美元 吗 們 長頸鹿 I you like coffee not in Tom dollars DON'T",
);
const piece = fc.oneof(
  { arbitrary: word, weight: 8 },
  {
    arbitrary: among(' ', ' ', '\n', '\r\n', '\n\n', '\t', '。', '，', '？', '. ', ', ', '“', '"', '（', ')'),
    weight: 4,
  },
  oneOfWords(
    'https://example.com/a?b=1&c a@example.com @tom #tag {0} %s {{name}} US$1,284.50 9:45pm 三万五 1/2 👩‍👩‍👧',
  ),
  oneOfWords(
    '<b> </b> <p> </p> <br> <code> </code> <script> <!-- --> <![CDATA[ &amp; &#x0; < > <a\thref="x"> </a> <i\ttranslate=no>',
  ),
  among(
    '**',
    '*',
    '_',
    '`',
    '```',
    '[',
    '](x)',
    '![',
    '\n# ',
    '\n- ',
    '\n> ',
    '\n1. ',
    ' | ',
    '\n|-|-|\n',
    '\\',
    '~~',
    '[^1]',
  ),
  among(
    '\0',
    '\uD800',
    '\uDC00',
    '\uFEFF',
    '\uFFFD',
    '\u200B',
    '\u202E',
    '\u2028',
    '\uE000',
    'İ',
    'ß',
    'ﬁ',
    '㍿',
    '𠮷',
    'e\u0301',
  ),
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const phrase = fc.array(piece, { maxLength: 24, size: 'max' }).map((pieces) => pieces.join(''));
const run = fc.tuple(piece, piece, fc.nat(400)).map(([a, b, count]) => (a + b).repeat(count));
const text = mostly(phrase, run, 40);
const texts = fc.oneof(text, fc.array(text, { maxLength: 4 }));
const language = mostly(
  oneOfWords('zh en ZH EN-US zh-CN zh-TW zh_Hant zt'),
  fc.oneof(oneOfWords('auto fr english constructor __proto__ zh- x-y und'), fc.string()),
);
const glossary = fc.dictionary(mostly(word, piece, 2), mostly(word, phrase, 2), { maxKeys: 4 });
const flag = among<unknown>(true, false, '0', '1');

function fieldsOf(
  required: Record<string, fc.Arbitrary<unknown>>,
  optional: Record<string, fc.Arbitrary<unknown>> = {},
): fc.Arbitrary<Fields> {
  const sometimes = Object.entries(optional).map(([name, value]) => [
    name,
    fc.oneof(fc.constant(undefined), value),
  ]);
  return fc.record({ ...required, ...(Object.fromEntries(sometimes) as typeof optional) });
}

const format = oneOfWords('text html markdown');
const nativeFields = fieldsOf(
  { text: texts, target: language },
  {
    source: language,
    format,
    effort: oneOfWords('fast default best'),
    alternatives: fc.nat(10),
    glossary,
    alignment: fc.boolean(),
    pinyin: fc.boolean(),
    explain: fc.boolean(),
  },
);
const deeplFields = fieldsOf(
  { text: texts, target_lang: language },
  {
    source_lang: language,
    tag_handling: oneOfWords('html xml'),
    ignore_tags: among<unknown>('b', 'a, code', ['p']),
    split_sentences: oneOfWords('1 1 0 nonewlines'),
    formality: oneOfWords('default prefer_more prefer_less less'),
    model_type: oneOfWords('latency_optimized quality_optimized'),
    show_billed_characters: flag,
  },
);
const libreFields = fieldsOf(
  { q: texts, source: fc.oneof(language, among('auto')), target: language },
  { format: oneOfWords('text html'), alternatives: fc.integer({ min: -1, max: 12 }), api_key: fc.string() },
);
const googleFields = fieldsOf(
  { q: texts, target: language },
  { source: language, format: oneOfWords('text html'), model: among('nmt') },
);
const listFields = fieldsOf(
  {},
  { target: language, type: among('target'), resource: among('translate_text') },
);

const GOOGLE = '/language/translate/v2';
const ANY: Encoding[] = ['json', 'form', 'multipart', 'query'];
const ROUTES: [weight: number, methods: string, paths: string, Encoding[], fc.Arbitrary<Fields>][] = [
  [8, 'POST', '/v1/translate', ['json'], nativeFields],
  [2, 'GET', '/v1/translate', ['query'], nativeFields],
  [1, 'POST', '/v1/detect', ['json'], fieldsOf({ text: texts }, { format })],
  [3, 'POST', '/translate', ANY, libreFields],
  [3, 'POST', '/v2/translate', ANY, deeplFields],
  [3, 'POST GET', GOOGLE, ANY, googleFields],
  [1, 'POST', `/detect ${GOOGLE}/detect`, ANY, fieldsOf({ q: texts })],
  [
    2,
    'POST',
    '/client/v4/accounts/a/ai/run/@cf/meta/m2m100-1.2b /client/v4/accounts/a/ai/run/@cf%2Fmeta%2Fm2m100-1.2b',
    ['json'],
    fieldsOf({ text, target_lang: language }, { source_lang: language }),
  ],
  [
    2,
    'GET',
    `/health /docs /openapi.json /v1/languages /languages /frontend/settings /v2/languages /v3/languages /v2/usage ${GOOGLE}/languages`,
    ['query'],
    listFields,
  ],
  [
    1,
    'POST GET',
    '/suggest /translate_file /v2/glossaries /v3/glossaries/1 /v2/document /v1/none',
    ANY,
    libreFields,
  ],
];

const fieldName = oneOfWords(
  'text q target source target_lang format glossary alternatives explain ignore_tags context key api_key __proto__ toString',
);
const oddValue = fc.oneof(
  { arbitrary: fc.jsonValue({ maxDepth: 2 }), weight: 40 },
  { arbitrary: among<unknown>(undefined, null, '', [], {}, 1e308, -1, { toString: 1 }), weight: 40 },
  among<unknown>(Array(1001).fill('a'), 'a'.repeat(300_001), ' '.repeat(2 ** 20), '<div>'.repeat(3000)),
);
const oddHeader = fc.tuple(
  oneOfWords('Content-Type Authorization Origin Accept Content-Encoding Access-Control-Request-Method'),
  fc.oneof(
    among(
      'multipart/form-data',
      'multipart/form-data; boundary=',
      'application/json',
      'Bearer',
      'Bearer x',
      'null',
    ),
    fc.string(),
  ),
);

type Damage = (request: GeneratedRequest) => GeneratedRequest;
const damage: fc.Arbitrary<Damage> = fc.oneof(
  oneOfWords('GET POST PUT DELETE PATCH HEAD OPTIONS').map((method): Damage => (request) => ({
    ...request,
    method,
  })),
  oneOfWords('/ % %C4%E3 /.. ? &text=%FF /%00').map((end): Damage => (request) => ({
    ...request,
    path: request.path + end,
  })),
  oddHeader.map(([name, value]): Damage => (request) => ({
    ...request,
    headers: { ...request.headers, [name]: value },
  })),
  fc.nat(200).map((end): Damage => (request) => ({ ...request, body: request.body?.slice(0, end) })),
  fc.tuple(fc.nat(200), fc.nat(255)).map(([at, byte]): Damage => (request) => ({
    ...request,
    body: request.body?.map((old, i) => (i === at ? byte : old)),
  })),
);

export const generatedRequest: fc.Arbitrary<GeneratedRequest> = fc
  .record({
    route: fc.oneof(
      ...ROUTES.map(([weight, methods, paths, encodings, fields]) => ({
        weight,
        arbitrary: fc.tuple(oneOfWords(methods), oneOfWords(paths), among(...encodings), fields),
      })),
    ),
    oddFields: mostly(fc.constant({}), fc.dictionary(fieldName, oddValue, { minKeys: 1, maxKeys: 2 }), 4),
    damaged: mostly(
      fc.constant<Damage>((request) => request),
      damage,
      5,
    ),
    chunked: mostly(fc.constant(false), fc.constant(true), 5),
  })
  .map(({ route: [method, path, encoding, fields], oddFields, damaged, chunked }) =>
    damaged({
      method,
      chunked,
      ...encode(path, method === 'GET' ? 'query' : encoding, { ...fields, ...oddFields }),
    }),
  );

function encode(
  path: string,
  encoding: Encoding,
  fields: Fields,
): Omit<GeneratedRequest, 'method' | 'chunked'> {
  const withBody = (type: string, body: string): ReturnType<typeof encode> => ({
    path,
    headers: { 'Content-Type': type },
    body: new TextEncoder().encode(body),
  });
  if (encoding === 'json') return withBody('application/json', JSON.stringify(fields));
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    [value ?? []]
      .flat()
      .map((item): [string, string] => [name, typeof item === 'string' ? item : JSON.stringify(item)]),
  );
  const form = new URLSearchParams(pairs).toString();
  if (encoding === 'form') return withBody('application/x-www-form-urlencoded', form);
  // Cloudflare refuses a URL of over 16 KB before it reaches a Worker.
  if (encoding === 'query') return { path: `${path}?${form.slice(0, 15_000)}`, headers: {} };
  const parts = pairs.map(
    ([name, value]) => `--=\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`,
  );
  return withBody('multipart/form-data; boundary="="', `${parts.join('')}--=--\r\n`);
}
