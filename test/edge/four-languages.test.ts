import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startStandIn, type StandIn } from '../../src/build/bots/stand-ins/index.ts';
import { readAllPairs } from '../../src/build/build.ts';
import { packagePath } from '../../src/build/paths.ts';
import { silentProgress } from '../../src/build/progress.ts';
import { startLocalWorker, type LocalWorker } from '../../src/build/publish/local-worker.ts';
import { bundleWorker } from '../../src/build/publish/worker-bundle.ts';
import { translateDocument } from '../../src/index.ts';
import { modelWorkshop } from '../support/models.ts';
import { postJson, send } from './support/requests.ts';

const { path, write, build } = modelWorkshop();
const model = path('model');
const SUBJECTS = [
  ['I need', '私は', 'が必要です', 'Necesito'],
  ['I have', '私は', 'を持っています', 'Tengo'],
  ['We want', '私たちは', 'が欲しいです', 'Queremos'],
  ['We sell', '私たちは', 'を売ります', 'Vendemos'],
];
const OBJECTS = [
  ['the book', '本', 'el libro'],
  ['the car', '車', 'el coche'],
  ['the books', '書籍', 'los libros'],
  ['the cars', '自動車', 'los coches'],
];
const TABLE = SUBJECTS.flatMap(([en, topic, verb, es]) =>
  OBJECTS.map((object) => `${en} ${object[0]}.\t${topic}${object[1]}${verb}。\t${es} ${object[2]}.\n`),
).join('');
const train = [write('toy.tsv', TABLE)];
const add = (from: string, to: string, files = train) =>
  build({ from, to, columns: 'en,ja,es', train: files, model });

let worker: LocalWorker;
let telegram: StandIn;
beforeAll(async () => {
  await add('en', 'ja', [write('more.tsv', `${TABLE}Good morning.\tおはようございます。\tBuenos días.\n`)]);
  await add('en', 'es');
  await add('es', 'en');
  telegram = await startStandIn('telegram');
  worker = await startLocalWorker({
    model,
    pending: [{ from: 'ja', to: 'en' }],
    entry: packagePath('src/edge/bots/trial-worker.ts'),
    storeless: false,
    vars: telegram.settings,
  });
});
afterAll(() => {
  telegram?.close();
  return worker?.stop();
});

const ask = (text: string, target: string, fields?: object) =>
  postJson(`${worker.url}/v1/translate`, { text, target, ...fields });
const translated = async (text: string, target: string, fields?: object) =>
  (await ask(text, target, fields)).body.translations[0].text;
const say = async (text: string) => (await telegram.say(worker.url, text)).join();

test('a direction that is still being built says so, and then answers without a restart', async () => {
  const text = '私は車が必要です。';
  const message = "the model's ja→en is still being built; try again in a minute";
  expect(await ask(text, 'en')).toMatchObject({ status: 503, body: { error: { message } } });
  expect(await say(text)).toMatch(/ja→en is still being built/);
  expect((await send(`${worker.url}/v1/languages`)).body.pending).toEqual([{ source: 'ja', target: 'en' }]);

  await add('ja', 'en');
  await worker.reload([]);
  await vi.waitFor(async () => expect(await translated(text, 'en')).toBe('I need the car.'), 20_000);
  expect((await send(`${worker.url}/v1/languages`)).body.pending).toBeUndefined();
});

test('an isolate starts without Japanese, Spanish or any recipe', async () => {
  const modules = new Map((await bundleWorker()).map(({ path: name, contents }) => [name, String(contents)]));
  const atStart = new Set(['index.js']);
  for (const name of atStart)
    for (const [, imported] of modules.get(name)!.matchAll(/(?:from|import)"\.\/([^"]+\.js)"/g))
      atStart.add(imported);
  const holding = (text: string) => [...modules.keys()].filter((name) => modules.get(name)!.includes(text));
  const startsWith = (text: string) => holding(text).map((name) => atStart.has(name));
  expect(['存疑', '要確認', 'dudoso', 'UD_English'].map(startsWith)).toEqual([[true], [false], [false], []]);
});

test('a sentence that is already Spanish stays, and French is refused', async () => {
  const own = 'Mañana no puedo ir a la oficina.';
  expect(await translated(`I need the book. ${own}`, 'es', { source: 'en' })).toBe(
    `Necesito el libro. ${own}`,
  );
  expect(await ask("Je n'ai pas besoin de cette voiture.", 'es')).toMatchObject({ status: 400 });
});

test.each([
  ['I need the car.', 'es', { car: 'furgoneta' }, 'Necesito la furgoneta.'],
  ['We sell the cars.', 'es', { car: 'camión de reparto' }, 'Vendemos los camiones de reparto.'],
  ['Vendemos los discos duros.', 'en', { 'disco duro': 'hard drive' }, 'We sell the hard drives.'],
  ['I need the car.', 'ja', { car: '軽トラック' }, '私は軽トラックが必要です。'],
  [
    '私は電動自転車が必要です。',
    'en',
    { 電動自転車: 'e-bike' },
    expect.stringMatching(/^I need .*e-bike\.$/),
  ],
])('%s into %s follows the glossary', async (text, target, glossary, expected) => {
  expect(await translated(text, target, { glossary })).toEqual(expected);
});

test('a correction lends its kanji unconverted, and its Spanish follows a count', async () => {
  const correct = (text: string, target: string, translation: string) =>
    postJson(`${worker.url}/v1/examples`, { source: 'en', target, text, translation });
  await correct('I need the telephone.', 'ja', '私は電話が必要です。');
  expect(await translated('We sell the telephone.', 'ja')).toContain('電話');
  await correct('You have 1 new message.', 'es', 'Tienes 1 mensaje nuevo.');
  expect(await translated('You have 4 new message.', 'es')).toBe('Tienes 4 mensajes nuevos.');
});

test("a bot goes into English, and from it into the model's largest language, until it is told otherwise", async () => {
  expect(await say('Tengo el libro.')).toMatch(/^I have the book\./);
  expect(await say('I have the book.')).toMatch(/^私は本を持っています。/);
  expect(await say('/translate es I have the book.')).toMatch(/^Tengo el libro\./);
  expect(await say('/translate es el libro que tengo')).toMatch(/book/);
  expect(await say('/term van = furgoneta pequeña')).toMatch(/en.es/);
  await say('/languages es ja');
  expect(await say('Tengo el libro.')).toMatch(/^私は本を持っています。/);
});

test.each([
  ['ja', /nplurals=1; plural=0;[^]*msgstr "私は本が必要です。?\(&N\)"/],
  ['es', /nplurals=2; plural=\(n != 1\);[^]*msgstr "&Necesito el libro/],
])('a catalogue in %s gets its plural forms and access keys', async (to, expected) => {
  const template =
    'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"\n\nmsgid "I &need the book"\nmsgstr ""\n';
  expect((await translateDocument(template, { from: 'en', to, model, format: 'po' })).text).toMatch(expected);
});

test.each([
  ['en', 'es', 'La puerta está cerrada\tThe door is closed\n', 'The door is closed'],
  ['en', 'es', 'Espanol,Inglés\nhotel,inn\n', 'inn'],
  ['zh', 'ja', '営業時間\t营业时间\n', '营业时间'],
])('a %s-%s table is read the right way round: %j', async (from, to, table, source) => {
  expect(await readAllPairs([write('table.csv', table)], { from, to }, silentProgress)).toMatchObject([
    { source },
  ]);
});
