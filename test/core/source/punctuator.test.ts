import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { trainPunctuator } from '../../../src/build/source/train-punctuator.ts';
import { Punctuator } from '../../../src/core/source/punctuator.ts';
import { asTyped } from '../../../src/core/text/pieces.ts';
import { splitSentences } from '../../../src/core/text/sentences.ts';
import { analysedCorpus, piecesOfLine } from '../../support/analysed-corpus.ts';
import { starterPairs } from '../../support/models.ts';

const PAIRS = ['chat', 'travel'].flatMap((name) => starterPairs(`train/${name}`));

function train(language: string, lines: string[]) {
  const corpus = analysedCorpus(language, lines);
  return trainPunctuator(corpus, corpus.sides[0]);
}

const punctuators = Object.fromEntries(
  ['zh', 'en'].map((language, side) => {
    const lines = PAIRS.map((pair) => pair[side]);
    return [language, new Punctuator(train(language, lines)!, language)];
  }),
);
const restore = (language: string, line: string) =>
  punctuators[language].restore(piecesOfLine(language, line), loadAnalyser(language));

test.each([
  ['zh', '我明天要去北京', '我明天要去北京。'],
  ['zh', '你去不去机场', '你去不去机场?'],
  ['zh', '如果下雨我们就不去了', '如果下雨,我们就不去了。'],
  ['zh', '你在吗 我的包丢了 你能帮我吗', /^你在吗.我的包丢了.你能帮我吗\?$/],
  ['zh', '我 明天 要 去 北京', '我明天要去北京。'],
  ['en', 'where is my bag', 'where is my bag ?'],
  ['en', 'i lost my bag can you help me', /^i lost my bag [.,] can you help me \?$/],
])('%s: %s gets its marks', (language, line, expected) => {
  const text = restore(language, line)
    .map((piece) => piece.text)
    .join(language === 'zh' ? '' : ' ');
  expect(text).toMatch(expected);
});

test.each([
  ['zh', '你好'],
  ['zh', '保存更改'],
  ['zh', '我的红色背包'],
  ['zh', '如果下雨，我们就不去了'],
  ['zh', '如果下雨我们就不去了。'],
  ['en', 'Open file'],
  ['en', 'a cup of coffee'],
  ['en', 'What You Need to Know'],
  ['en', 'i sent it to https://example.com/a'],
  ['en', 'i will see you tomorrow 😀'],
])('%s: %s is left as it is', (language, line) => {
  expect(asTyped(restore(language, line))).toBeUndefined();
});

test('only marks with an empty span are added', async () => {
  const stripped = fc.constantFrom(...PAIRS.map(([zh]) => zh.replace(/\p{P}/gu, '')));
  await fc.assert(
    fc.property(fc.array(stripped, { maxLength: 4 }), fc.constantFrom('', ' '), (lines, space) => {
      const line = lines.join(space);
      const pieces = restore('zh', line);
      expect(pieces.filter(({ start, end }) => start < end)).toEqual(piecesOfLine('zh', line));
      expect(asTyped(pieces) ?? pieces).toEqual(piecesOfLine('zh', line));
    }),
    { seed: 1 },
  );
});

test('a run of 5,000 characters is cut into sentences', () => {
  const sentences = splitSentences(restore('zh', '你今天有空吗我想请你吃饭'.repeat(417)));
  expect(sentences.length).toBeGreaterThanOrEqual(417);
});

test('a corpus that is small, or mostly labels, restores nothing', () => {
  const sentences = PAIRS.slice(0, 600).map(([, en]) => en);
  const labels = sentences.map((_, index) => `Open file ${index}`);
  expect(train('en', sentences)).toBeDefined();
  expect(train('en', sentences.slice(0, 100))).toBeUndefined();
  expect(train('en', [...sentences, ...labels])).toBeUndefined();
  expect(train('en', [...sentences, ...labels.map((label) => label.toLowerCase())])).toBeDefined();
});
