import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { getLanguage } from '../../../src/core/lang/index.ts';
import { findTerms } from '../../../src/core/translate/glossary.ts';
import { Corrections, Glossary, translate, type TranslateOptions } from '../../../src/index.ts';
import { modelWorkshop, type TextPair } from '../../support/models.ts';
import { TOY_PAIRS } from '../../support/toy-corpus.ts';

const { path, write, build } = modelWorkshop();
const model = path('model');
const toEnglish = (text: string, glossary: Record<string, string>, options?: TranslateOptions) =>
  translate(text, { from: 'zh', to: 'en', model, glossary, ...options });

const OWNERS = ['我=I', '你=You', '他们=They'].map((pair) => pair.split('='));
const NOUN_PAIRS = OWNERS.flatMap(([zh, en]): TextPair[] => [
  [`${zh}需要一个房间。`, `${en} need a room.`],
  [`${zh}买一个房间。`, `${en} buy a room.`],
  [`${zh}喜欢饼干。`, `${en} like biscuits.`],
  [`${zh}卖饼干。`, `${en} sell biscuits.`],
]);
const STORED: TextPair[] = [
  ['茶很好。', 'Nothing beats Tea!'],
  ['我买茶。你买牛奶。', 'Tea for me, milk for you.'],
];

beforeAll(() => build({ train: [write('toy.tsv', [...TOY_PAIRS, ...NOUN_PAIRS, ...STORED])], model }));

describe('finding terms', () => {
  const found = (line: string, ...glossaries: Record<string, string>[]) =>
    findTerms(
      glossaries.map((each) => new Glossary(Object.entries(each))),
      line,
      { source: getLanguage('en'), analyser: loadAnalyser('en') },
    ).map(({ start, end, translation }) => `${line.slice(start, end)}=${translation}`);

  test.each([
    ['サーバー', 'ｻｰﾊﾞｰ'],
    ['ﾃﾞｰﾀ', 'データ'],
    ['ガス', 'ガス'.normalize('NFD')],
    ['café', 'café'.normalize('NFD')],
    ['café'.normalize('NFD'), 'café'],
  ])('finds %s in %s, whose marks are stored another way', (term, written) => {
    expect(found(`(${written})`, { [term]: '1' })).toEqual([`${written}=1`]);
  });

  test('does not part a letter from its mark', () => {
    expect(found('ﾊﾞ', { ハ: '1' })).toEqual([]);
  });

  test('takes the longest, and then that of the earlier glossary', () => {
    expect(
      found('a web server, a port', { server: '1', port: '2' }, { 'web server': '3', port: '4' }),
    ).toEqual(['web server=3', 'port=2']);
  });

  test('takes plurals, unless they are terms or other words', () => {
    const glossary = { 'mail box': '1', library: '2', Pod: 'Pod', new: '3', setting: '4', settings: '5' };
    expect(found('Mail boxes, libraries, Pods, pods, news, settings', glossary)).toEqual([
      'Mail boxes=1',
      'libraries=2',
      'Pods=Pods',
      'settings=5',
    ]);
  });

  test('takes the forms of a verb, but not what only looks like one', () => {
    const glossary = { delete: '1', commit: '2', train: '3', build: '4' };
    expect(found('He deleted it after committing, and trained in a building.', glossary)).toEqual([
      'deleted=1',
      'committing=2',
    ]);
  });

  test('finds each of 5,000 terms, which take under 60 bytes each', () => {
    const entries = Array.from({ length: 5000 }, (_, n) => [`term${n}x`, `词${n}`] as const);
    const glossary = new Glossary([...entries, [' term0x\0', 'again'], ['', 'nothing']]);
    const terms = findTerms([glossary], entries.map(([term]) => `${term} ${term}y`).join(' '), {
      source: getLanguage('en'),
      analyser: loadAnalyser('en'),
    });
    expect(terms.map(({ translation }) => translation)).toEqual(entries.map((entry) => entry[1]));
    expect(glossary.size).toBe(5000);
    expect(glossary.byteLength).toBeLessThan(60 * 5000);
  });
});

describe('the sentence around a term', () => {
  test.each([
    ['我们需要一个房间。', { 房间: 'apartment' }, 'We need an apartment.'],
    ['我们需要一个房间。', { 房间: 'SSD' }, 'We need an SSD.'],
    ['我需要饼干。', { 饼干: 'cracker' }, 'I need crackers.'],
    ['我需要饼干。', { 饼干: 'Oreo' }, 'I need Oreo.'],
    ['汤姆喜欢茶。', { 汤姆: 'the boss' }, 'The boss likes tea.'],
    ['汤姆喜欢茶。', { 汤姆: 'iPhone' }, 'iPhone likes tea.'],
    ['我们在北京买牛奶。', { 北京: 'Peking', 买: 'order' }, 'We order milk in Peking.'],
    ['房间', { 房间: 'suite' }, 'suite'],
  ])('%s with %j', async (text, glossary, expected) => {
    expect(await toEnglish(text, glossary)).toBe(expected);
  });
});

describe('a stored translation', () => {
  test("is kept if it has the term, which gets the glossary's case", async () => {
    expect(await toEnglish('茶很好。', { 茶: 'tea' })).toBe('Nothing beats tea!');
    expect(await toEnglish('我买茶。你买牛奶。', { 茶: 'tea' })).toBe('Tea for me, milk for you.');
  });

  test('gives way to a term that it lacks', async () => {
    expect(await toEnglish('我买茶。你买牛奶。', { 茶: 'chai' })).toMatch(/^I buy chai\. .*milk\.$/);
  });

  test('from a correction is treated alike', async () => {
    const corrections = new Corrections();
    corrections.add({ text: '我卖茶。', translation: 'Teas for sale!', alignment: '' });
    expect(await toEnglish('我卖茶。', { 茶: 'tea' }, { corrections })).toBe('Teas for sale!');
    expect(await toEnglish('我卖茶。', { 茶: 'chai' }, { corrections })).toContain('chai');
    corrections.add({ text: '我卖茶。', translation: 'I run Tea Factories.', alignment: '' });
    expect(await toEnglish('我卖茶。', { 茶: 'tea factory' }, { corrections })).toBe('I run tea factories.');
  });
});

test('any stretch of a text can be a term, and is written once for each time that it occurs', async () => {
  const sentence = fc.constantFrom(
    ...[...TOY_PAIRS, ...STORED].map(([zh]) => zh).filter((zh) => !/\d/.test(zh)),
  );
  const text = fc.array(sentence, { minLength: 1, maxLength: 14 }).chain((sentences) => {
    const whole = sentences.join('');
    return fc.constantFrom(whole, whole.replace(/[。？]/g, ''));
  });
  const effort = fc.constantFrom('fast' as const, 'default' as const);
  const format = fc.constantFrom('text' as const, 'html' as const);
  await fc.assert(
    fc.asyncProperty(text, fc.nat(), fc.nat(8), effort, format, async (line, at, more, effort, format) => {
      const term = line.slice(at % line.length).slice(0, 1 + more);
      const output = await toEnglish(line, { [term]: 'Qux Pro' }, { effort, format });
      expect(output.split('Qux Pro').length).toBe(line.split(term).length);
    }),
    { seed: 8, numRuns: 100 },
  );
});
