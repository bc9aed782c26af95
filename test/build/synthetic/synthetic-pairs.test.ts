import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { silentProgress } from '../../../src/build/progress.ts';
import { makeSyntheticPairs, type SyntheticCorpus } from '../../../src/build/synthetic/synthetic-pairs.ts';
import { modelWorkshop, type TextPair } from '../../support/models.ts';
import { needsApertium } from '../../support/apertium.ts';
import { serveOtherTranslator } from '../../support/other-server.ts';

const { path, write } = modelWorkshop();
const SHOUT = 'tr a-z A-Z';
const PAIRS: TextPair[] = [
  ['猫在睡觉。', 'The cat sleeps.'],
  ['狗在跑。', 'The dog runs.'],
  ['鸟在唱歌。', 'The bird sings.'],
];
let caches = 0;

async function make(
  translator: string,
  { pairs = PAIRS, cache = `cache-${caches++}`, from = 'zh', to = 'es', ...changes } = {} as Partial<
    SyntheticCorpus & { pairs: TextPair[] | string; cache: string; from: string; to: string }
  >,
) {
  const corpus = {
    paths: [write('pets.tsv', pairs)],
    languages: 'zh,en',
    translator,
    seconds: 60,
    ...changes,
  };
  const made = await makeSyntheticPairs(corpus, { from, to }, path(cache), silentProgress);
  return {
    texts: made.pairs.map(({ source, target }) => [source, target]),
    skipped: made.skipped.describe(),
  };
}

test('either side of the direction is translated, from either column', async () => {
  expect((await make(SHOUT)).texts[1]).toEqual(['狗在跑。', 'THE DOG RUNS.']);
  expect((await make(SHOUT, { from: 'es', to: 'zh' })).texts[1]).toEqual(['THE DOG RUNS.', '狗在跑。']);
  const swapped = { pairs: 'The dog runs.\t狗在跑。\r\n', languages: 'EN, zh-CN' };
  expect((await make(SHOUT, swapped)).texts).toEqual([['狗在跑。', 'THE DOG RUNS.']]);
});

test.each(['zh', 'zh,es', 'en,ja', 'zh,zh', 'zh,en,ja', 'zh,'])(
  'languages %s are refused',
  async (languages) => {
    await expect(make(SHOUT, { languages })).rejects.toThrow(/must name zh or es and a third language/);
  },
);

test('the translator runs again only for other texts or another command', async () => {
  const counting = `echo >> ${path('runs')}; ${SHOUT}`;
  const runs = async (...[translator, changes]: Parameters<typeof make>) => {
    await make(translator, { cache: 'kept', ...changes });
    return readFileSync(path('runs')).length;
  };
  expect(await runs(counting)).toBe(1);
  expect(await runs(counting, { from: 'es', to: 'zh' })).toBe(1);
  expect(await runs(counting, { pairs: PAIRS.slice(0, 2) })).toBe(2);
  expect(await runs(`${counting} | cat`, { pairs: PAIRS.slice(0, 2) })).toBe(3);
});

test('shell syntax and line breaks in the corpus stay text, on one line', async () => {
  const pairs: TextPair[] = [['一', `a $(touch ${path('ran')}); 'b'\u2028c\vd`], ...PAIRS];
  const { texts } = await make(SHOUT, { pairs });
  expect(texts[0][1]).toMatch(/^A \$\(TOUCH .*\); 'B' C D$/);
  expect(texts[3]).toEqual(['鸟在唱歌。', 'THE BIRD SINGS.']);
  expect(existsSync(path('ran'))).toBe(false);
});

test.each([
  ['no-such-translator', /^the translator is not installed.*no-such-translator/],
  ['echo out of memory >&2; exit 3', /^the translator ended with status 3: out of memory$/],
  ['sed 5d', /wrote 11 lines for 12/],
  ['sed 5p', /wrote 13 lines for 12/],
  ['grep .', /wrote 6 lines for 12/],
  ["sed '1p;9d'", /out of step/],
  ['true', /wrote 0 lines for 12/],
  ['yes', /far more than it was given/],
  ["tr a '\\351'", /other than UTF-8/],
  ['cat', /no usable synthetic pairs: left untranslated by the translator: 3/],
])('%s stops the build with its cause', async (command, message) => {
  await expect(make(command)).rejects.toThrow(message);
});

test('a pipeline that hangs is ended, all of it', async () => {
  const hanging = `(sleep 1.5; touch ${path('survived')}) | cat`;
  await expect(make(hanging, { seconds: 1 })).rejects.toThrow(/took over 1 s for 3 texts/);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  expect(existsSync(path('survived'))).toBe(false);
});

describe('Apertium', () => {
  test('keeps each word in its own line', async (context) => {
    needsApertium(context);
    const lines = [
      'I like the red',
      'house',
      'I like the big U.S',
      'dog',
      'the [cat] ^ $ / \\ {} <',
      'table',
    ];
    const pairs = lines.map((line, index): TextPair => [`第${index}`, line]);
    expect((await make('apertium eng-spa', { pairs })).texts.map(([, spanish]) => spanish)).toEqual([
      'Me gusta el rojo',
      'Casa',
      expect.stringMatching(/^Me gustan? .*EE\.UU\./),
      'Perro',
      'El [gato] ^ $ / \\ {} <',
      'Mesa',
    ]);
  });

  test('gives no pair with a word that it does not know', async (context) => {
    needsApertium(context);
    const pairs: TextPair[] = [
      ['这只猫很怪。', 'The cat is zorbly.'],
      ['房间#3', 'The room #3'],
    ];
    expect(await make('apertium eng-spa', { pairs })).toEqual({
      texts: [['房间#3', expect.stringMatching(/^La \S+ #3$/)]],
      skipped: [expect.stringMatching(/^a word that the translator does not know: 1 \(.*pets.tsv:1\)$/)],
    });
    await expect(make('apertium eng-xyz')).rejects.toThrow(/status 1: .*eng-xyz does not exist/);
  });
});

describe('a LibreTranslate server', () => {
  const serve = async () => {
    const other = await serveOtherTranslator();
    onTestFinished(other.stop);
    return other;
  };

  test('gets batches, with the languages and the key', async () => {
    const other = await serve();
    other.translate = (text) => text.toUpperCase();
    const pairs = Array.from({ length: 70 }, (_, index): TextPair => [`${index}只猫`, `${index} cats`]);
    const { texts } = await make(`${other.url}/translate/`, { pairs, key: 'sesame' });
    expect(texts).toEqual(pairs.map(([zh, en]) => [zh, en.toUpperCase()]));
    const common = { source: 'en', target: 'es', format: 'text', api_key: 'sesame' };
    expect(other.requests.map(({ q, ...rest }) => [q.length, rest])).toEqual([
      [50, common],
      [20, common],
    ]);
  });

  test.each([
    [403, '{"error":"sesame is no key"}', /^the translator answered with status 403: … is no key$/],
    [307, '', /status 307$/],
    [200, '{"translatedText":["uno"]}', /gave 1 translations for 3 texts/],
    [200, '<html>', /did not answer as LibreTranslate does/],
    [200, 'null', /did not answer as LibreTranslate does/],
  ])('that answers %i %s stops the build', async (status, body, message) => {
    const other = await serve();
    other.respond = (response) => response.writeHead(status, { Location: '/translate' }).end(body);
    await expect(make(other.url, { key: 'sesame' })).rejects.toThrow(message);
    expect(other.requests).toHaveLength(1);
  });
});
