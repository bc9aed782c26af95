import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { EFFORTS } from '../../../src/core/decode/settings.ts';
import {
  Corrections,
  openTranslator,
  translate,
  translateDocument,
  type TranslateOptions,
  type Translator,
} from '../../../src/index.ts';
import { runReibun } from '../../support/run-program.ts';
import { toyLegs } from '../../support/toy-legs.ts';

const { model, write } = toyLegs();
const choice = { from: 'zh', to: 'es', model };
let translator: Translator;
beforeAll(async () => void (translator = await openTranslator(choice)));

const one = async (text: string, options?: TranslateOptions) =>
  (await translator.translate([text], options))[0];
/** Neither leg's corpus has it. */
const NOVEL = '我们在伦敦买咖啡。';
const NOVEL_IN_SPANISH = 'Nosotros compramos café en Londres.';

test.each(EFFORTS)('at effort %s, a pair with no model goes through English, and says so', async (effort) => {
  const { text, via, confidence } = await one(NOVEL, { effort });
  expect({ text, via }).toEqual({ text: NOVEL_IN_SPANISH, via: 'en' });
  expect(confidence).toBeGreaterThan(0);
  expect(confidence).toBeLessThan(1);
});

test('a sentence that both corpora have is certain, and text with nothing to translate goes nowhere', async () => {
  expect(await one('汤姆住在北京。')).toMatchObject({ text: 'Tom vive en Pekín.', confidence: 1, via: 'en' });
  expect(await one('https://example.com/a')).toMatchObject({ text: 'https://example.com/a', via: undefined });
});

test('a sentence with no words only gets the marks of the target', async () => {
  expect((await one(`${NOVEL}404。`)).text).toBe(`${NOVEL_IN_SPANISH} 404.`);
});

test('a direction of its own goes through nothing, and a pair with no route is refused', async () => {
  const direct = await openTranslator({ from: 'zh', to: 'en', model });
  expect((await direct.translate([NOVEL]))[0].via).toBeUndefined();
  await expect(openTranslator({ from: 'es', to: 'zh', model })).rejects.toThrow('does not translate es→zh');
  await expect(openTranslator({ ...choice, via: 'none' })).rejects.toThrow('does not translate zh→es');
  await expect(openTranslator({ ...choice, via: 'ja' })).rejects.toThrow('does not translate zh→ja');
  await expect(openTranslator({ ...choice, via: 'es-MX' })).rejects.toThrow('cannot go through es');
});

test('lines, list marks and the space around them are kept, in a batch of many sentences', async () => {
  const text = `  1. ${NOVEL}汤姆住在北京。\r\n\n- 你需要茶吗？ `;
  const translations = await translator.translate(Array(80).fill(text));
  expect(new Set(translations.map((each) => each.text))).toEqual(
    new Set([`  1. ${NOVEL_IN_SPANISH} Tom vive en Pekín.\r\n\n- ¿Tú necesitas té? `]),
  );
});

test('tags go around the words that translate theirs, in a decoded sentence and in a stored one', async () => {
  const html = '<p>我们在<a href="/x?a&amp;b">伦敦</a>买<b>咖啡</b>。<i>汤姆</i>住在北京。</p>';
  expect((await one(html, { format: 'html' })).text).toBe(
    '<p>Nosotros compramos <b>café</b> en <a href="/x?a&amp;b">Londres</a>. <i>Tom</i> vive en Pekín.</p>',
  );
  expect((await one('我们需要`a < b`和**牛奶**。', { format: 'markdown' })).text).toMatch(
    /`a < b` y \*\*leche\*\*/,
  );
});

test('alignment links the source to the final target', async () => {
  const source = `汤姆住在北京。${NOVEL}`;
  const { text, alignment } = await one(source, { alignment: true });
  expect(alignment!.map((link) => `${source.slice(...link.source)} ${text.slice(...link.target)}`)).toEqual(
    expect.arrayContaining(['北京 Pekín', '伦敦 Londres', '咖啡 café', '买 compramos']),
  );
});

test('placeholders, addresses and borrowed words come through once, and amounts are written in Spanish', async () => {
  const literals = [
    '{name}',
    '%s',
    '{{count}}',
    'https://example.com/a?b=1',
    '@anna',
    '`milk`',
    '🙂',
    'bread',
  ];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(literals, { minLength: 2, maxLength: 2 }), async ([a, b]) => {
      const { text } = await one(`我们在 ${a} 买 ${b} 和咖啡。`);
      for (const literal of [a, b]) expect(text.split(literal)).toHaveLength(2);
    }),
    { seed: 1, numRuns: 25 },
  );
  expect((await one('我们在2024年3月5日买茶。')).text).toContain('5 de marzo de 2024');
});

test('a glossary goes from the source to the final target', async () => {
  const glossary = { 咖啡: 'cortado doble', 北京: 'Beijing', 星河牌: 'Galaxia', 伦敦: '伦敦' };
  const translateWith = async (text: string) => (await one(text, { glossary })).text;
  expect(await translateWith(NOVEL)).toBe('Nosotros compramos cortado doble en 伦敦.');
  expect(await translateWith('汤姆住在北京。')).toBe('Tom vive en Beijing.');
  expect(await translateWith('我们需要星河牌和咖啡。我卖咖啡。')).toMatch(
    /Galaxia y cortado doble\. .*cortado doble\.$/,
  );
  expect(await translateWith('咖啡')).toBe('cortado doble');
});

test('a correction is used for its own text and for near matches, unless it lacks a term', async () => {
  const corrections = new Corrections();
  corrections.add(
    await translator.align({ text: '汤姆有20美元。', translation: 'A Tom le quedan 20 dólares.' }),
  );
  corrections.add(
    await translator.align({ text: '我需要茶。你卖牛奶。', translation: 'Mi té por tu leche.' }),
  );
  expect(await one('汤姆有20美元。', { corrections })).toMatchObject({
    text: 'A Tom le quedan 20 dólares.',
    confidence: 1,
    via: undefined,
  });
  expect((await one(`约翰有35美元。${NOVEL}`, { corrections })).text).toBe(
    `A John le quedan 35 dólares. ${NOVEL_IN_SPANISH}`,
  );
  expect((await one('我需要茶。你卖<b>牛奶</b>。', { corrections, format: 'html' })).text).toBe(
    'Mi té por tu <b>leche</b>.',
  );
  expect((await one('我需要茶。你卖牛奶。', { corrections, glossary: { 茶: 'mate' } })).text).toBe(
    'Yo necesito mate. Tú ofertas leche.',
  );
});

test('alternatives are distinct, and leave the best translation as it was', async () => {
  const source = '我们不在伦敦买咖啡和茶。';
  const { text, candidates } = await one(source, { alternatives: 2, effort: 'best' });
  expect(text).toBe((await one(source, { effort: 'best' })).text);
  expect(new Set(candidates.map((each) => each.text)).size).toBe(3);
  expect(candidates.map(({ score }) => score)).toEqual(
    candidates.map(({ score }) => score).sort((a, b) => b - a),
  );
});

test('an explanation has both legs, each with the examples of its own corpus', async () => {
  const { explanation } = await one(NOVEL, { explain: true });
  expect(explanation!.map(({ leg }) => leg)).toEqual([
    { source: 'zh', target: 'en' },
    { source: 'en', target: 'es' },
  ]);
  const corpora = explanation!.map(
    ({ rules }) => new Set(rules.flatMap(({ example }) => example?.corpus ?? [])),
  );
  expect(corpora).toEqual([new Set(['zh-en.tsv']), new Set(['en-es.tsv'])]);
  expect(explanation![1].words.map(({ text }) => text).join(' ')).toBe('We buy coffee in London .');
});

test('any string is translated, line for line', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...Array.from('我们买茶咖啡。，？\n <>')),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 20 }), fc.boolean(), async (text, alignment) => {
      const translation = await one(text, {
        alignment,
        glossary: alignment ? { 茶: '', 咖啡: 'café solo' } : undefined,
      });
      expect(translation.text.split('\n')).toHaveLength(text.split('\n').length);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('the library translates a text and a document', async () => {
  expect(await translate(NOVEL, { ...choice, via: 'en-US' })).toBe(NOVEL_IN_SPANISH);
  const cue = '1\n00:00:01,000 --> 00:00:02,000\n';
  expect((await translateDocument(`${cue}${NOVEL}\n`, { ...choice, format: 'srt' })).text).toBe(
    `${cue}${NOVEL_IN_SPANISH}\n`,
  );
});

test('the command line names the pivot on stderr, and in JSON', async () => {
  const flags = ['--from', 'zh', '--to', 'es', '--model', model];
  expect(await runReibun('translate', ...flags, '--file', write('text.md', `# ${NOVEL}\n`))).toMatchObject({
    stdout: `# ${NOVEL_IN_SPANISH}\n`,
    stderr: 'Translated via en\n',
  });
  const translated = await runReibun('translate', ...flags, '--json', NOVEL);
  expect(JSON.parse(translated.stdout).translations).toMatchObject([{ text: NOVEL_IN_SPANISH, via: 'en' }]);
  const scored = await runReibun(
    'eval',
    ...flags,
    '--json',
    '--test',
    write('test.tsv', [[NOVEL, NOVEL_IN_SPANISH]]),
  );
  expect(JSON.parse(scored.stdout)).toMatchObject({ via: 'en', bleu: 100 });
});
