import { beforeAll, describe, expect, test } from 'vitest';
import { translate, openTranslator, type TranslateOptions } from '../../../src/index.ts';
import { modelWorkshop } from '../../support/models.ts';
import { TOY_PAIRS } from '../../support/toy-corpus.ts';

const { path, write, build } = modelWorkshop();
const model = path('model');
const toEnglish = (text: string, options?: TranslateOptions) =>
  translate(text, { from: 'zh', to: 'en', model, ...options });
const toChinese = (text: string, options?: TranslateOptions) =>
  translate(text, { from: 'en', to: 'zh', model, ...options });

beforeAll(async () => {
  const train = [write('toy.tsv', TOY_PAIRS)];
  await build({ train, model });
  await build({ train, model, from: 'en', to: 'zh' });
});

describe('markup', () => {
  test.each([
    ['a sentence of the corpus', 'milk', '牛奶'],
    ['a new sentence', 'coffee', '咖啡'],
  ])('tags follow their words in %s', async (_, english, chinese) => {
    expect(
      await toEnglish(`<p>我们在<a href="x">北京</a>买<b>${chinese}</b>。</p>`, { format: 'html' }),
    ).toContain(`e buy <b>${english}</b> in <a href="x">Beijing</a>.</p>`);
    expect(await toChinese(`We buy _${english}_ in [Beijing](x).`, { format: 'markdown' })).toBe(
      `我们在[北京](x)买*${chinese}*。`,
    );
  });

  test('an element can hold several sentences, and a line break between them stays there', async () => {
    expect(await toEnglish('我买茶。<i>你卖茶。\n他们买茶。</i>我喜欢茶。', { format: 'html' })).toBe(
      'I buy tea. <i>You sell tea.\nThey buy tea.</i> I like tea.',
    );
  });

  test('what is copied keeps its bytes, and a bare address does not swallow the next word', async () => {
    expect(await toEnglish('我喜欢https://a.example/?x=1&y=2&amp;z', { format: 'html' })).toContain(
      'https://a.example/?x=1&y=2&amp;z',
    );
    expect(await toChinese('I like https://a.example/a_b_ and {first_}.', { format: 'markdown' })).toMatch(
      /https:\/\/a\.example\/a_b_ .*\{first_\}/,
    );
    expect(await toEnglish('我喜欢H<sub>2</sub>O。', { format: 'html' })).toContain(' H<sub>2</sub>O');
  });

  test('every alternative has the markup', async () => {
    const translator = await openTranslator({ from: 'zh', to: 'en', model });
    const [{ candidates }] = await translator.translate(['<p>汤姆需要<b>咖啡</b></p>'], {
      format: 'html',
      alternatives: 3,
    });
    expect(candidates.length).toBeGreaterThan(1);
    for (const { text } of candidates) expect(text).toMatch(/^<p>.*<b>\w.*<\/b>.*<\/p>$/);
    expect(candidates[0].text).toContain('<b>coffee</b>');
  });
});

describe('structure within plain text', () => {
  test('a pair of tags follows its words, and nothing is escaped', async () => {
    expect(await toEnglish('我们在<0>北京</0>买<b>牛奶</b>。')).toBe('We buy <b>milk</b> in <0>Beijing</0>.');
    expect(await toEnglish('我喜欢<b>茶</b>。<name> &amp; `<i>  </i>`')).toBe(
      'I like <b>tea</b>. <name> &amp; `<i>  </i>`',
    );
  });

  test("no word crosses a template's statement or a written line break", async () => {
    expect(await toChinese('{{#a}}I buy tea.{{else}}You sell tea.{{/a}}\\nI like tea.')).toBe(
      '{{#a}}我买茶。{{else}}你卖茶。{{/a}}\\n我喜欢茶。',
    );
  });

  test.each([
    ['1、', '1. '],
    ['三、', '3. '],
    ['（2）', '(2) '],
    ['①', '① '],
    ['a) ', 'a) '],
    ['- [x] ', '- [x] '],
    ['@tom @小明 ', '@tom @小明 '],
    ['#周末# ', '#周末# '],
  ])('%j before a sentence becomes %j', async (lead, expected) => {
    expect(await toEnglish(`${lead}我买茶。`)).toBe(`${expected}I buy tea.`);
  });

  test.each(['`x`', '{}', '@bob'])('%s as a subject takes the capital', async (subject) => {
    expect(await toEnglish(`${subject} 喜欢茶。`, { format: 'markdown' })).toMatch(/^\S+ likes? tea\.$/);
  });

  test('a run of emoji stays one', async () => {
    expect(await toEnglish('我喜欢茶😂😂')).toContain('😂😂');
  });
});

test('more sentences than are decoded at once keep their order, in lines or in one', async () => {
  const translator = await openTranslator({ from: 'zh', to: 'en', model });
  const sentences = Array.from({ length: 450 }, (_, at) =>
    at % 3 ? '我喜欢茶。' : `汤姆需要咖啡和{n${at}}。`,
  );
  const alone = (await translator.translate(sentences)).map(({ text }) => text);
  const together = await translator.translate([sentences.join(''), sentences.join('\n')], {
    alternatives: 2,
  });
  expect(together.map(({ text }) => text)).toEqual([alone.join(' '), alone.join('\n')]);
  expect(new Set(together[0].candidates.map(({ text }) => text)).size).toBe(3);
});

describe('what needs no translation', () => {
  test.each(['', ' \n', '……？！', '４２', 'https://a.example/x.', '🎉 \u200B', 'It’s  the   end (of it)!'])(
    '%j comes back as it is',
    async (text) => {
      expect(await toEnglish(text)).toBe(text);
    },
  );

  test('a sentence in the target language stays among translated ones', async () => {
    expect(await toEnglish('我买茶。Mr. Li,  isn’t it?你卖茶。')).toBe(
      'I buy tea. Mr. Li,  isn’t it? You sell tea.',
    );
    expect(await toChinese('I buy tea. 我的iPhone，坏了！You sell tea.')).toBe(
      '我买茶。我的iPhone，坏了！你卖茶。',
    );
  });

  test('list markers and columns stay', async () => {
    expect(await toChinese('1. I buy tea.\n- tea\tmilk')).toBe('1. 我买茶。\n- 茶\t牛奶');
  });
});

describe('a glossary', () => {
  test('wins over an exact match, and the longest term wins', async () => {
    const glossary = { 咖: 'x', 咖啡: 'java' };
    expect(await toEnglish('我买咖啡。', { glossary })).toContain('java');
    expect(await toEnglish('我买咖啡豆', { glossary: { 买咖: 'x', 咖啡豆: 'beans' } })).toMatch(/buy.*beans/);
  });

  test('cuts through a Chinese word, in either script', async () => {
    expect(await toEnglish('我買麵包。', { glossary: { 面: 'NOODLE' } })).toContain('NOODLE');
  });

  test('takes whole English words in any case, unless the term is a name', async () => {
    const glossary = { tea: '茗', 'ice cream': '冰', Bread: '牌', can: '罐' };
    const output = await toChinese("Tea and ICE  CREAM and steam and bread can't https://a.example/tea", {
      glossary,
    });
    expect(output.match(/[茗冰牌罐]/g)?.sort()).toEqual(['冰', '茗']);
    expect(output).toContain('https://a.example/tea');
  });

  test('leaves a term that is mapped to itself, and knows no special names', async () => {
    const glossary = JSON.parse('{"milk": "milk", "__proto__": "原型"}');
    expect(await toChinese('I like MILK.', { glossary })).toContain('MILK');
    expect(await toChinese('__proto__ constructor', { glossary })).toMatch(
      /原型.*constructor|constructor.*原型/,
    );
  });

  test('cannot write markup', async () => {
    const glossary = { 茶: '<i>*a*|' };
    expect(await toEnglish('<b>茶</b>', { glossary, format: 'html' })).toBe('<b>&lt;i&gt;*a*|</b>');
    expect(await toEnglish('|茶|\n|-|', { glossary, format: 'markdown' })).toBe('|\\<i>\\*a\\*\\||\n|-|');
  });
});

test('a Traditional target converts all but protected spans and terms', async () => {
  const choice = { from: 'EN-us', to: 'zh-TW', model };
  expect(await translate('We buy bread. 这是头发。', choice)).toBe('我們買麵包。這是頭髮。');
  expect(await translate('We buy tea and `头发`', { ...choice, glossary: { tea: '红茶' } })).toMatch(
    /們.*红茶.*`头发`/,
  );
  expect(await translate('头发', { ...choice, from: 'zh' })).toBe('頭髮');
});

test('alignment and pinyin cover exact matches and new sentences', async () => {
  const translator = await openTranslator({ from: 'zh', to: 'en', model });
  const input = ' 我喜欢茶。\n汤姆卖牛奶。';
  const [{ text, alignment, pinyin }] = await translator.translate([input], {
    alignment: true,
    pinyin: true,
  });
  const pairs = alignment!.map(({ source, target }) => `${input.slice(...source)} ${text.slice(...target)}`);
  expect(pairs).toEqual(expect.arrayContaining(['我 I', '喜欢 like', '茶 tea', '汤姆 Tom', '牛奶 milk']));
  expect(pinyin).toMatch(/^ wǒ xǐ hu\S+ chá。\ntāng mǔ mài niú nǎi。$/);
});
