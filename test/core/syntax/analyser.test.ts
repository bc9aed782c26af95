import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyserBytes, loadAnalyser } from '../../../src/build/analysers.ts';
import { readConllu } from '../../../src/build/train/conllu.ts';
import { scoreAnalyser } from '../../../src/build/train/score-analyser.ts';
import { getLanguage, LANGUAGE_CODES } from '../../../src/core/lang/index.ts';
import { HEAD_CHOICES, NO_HEAD, RELATIONS } from '../../../src/core/syntax/parse.ts';
import { hasSharedData, sharedPath } from '../../support/shared-data.ts';
import { isProjectiveTree } from '../../support/trees.ts';

const parse = (code: string, line: string) =>
  loadAnalyser(code).parse(getLanguage(code).tokenise(line, loadAnalyser(code)));

test.each([
  ['en', 'She bought a red car.', [1, NO_HEAD, 4, 4, 1, 1], 'nsubj root det amod obj punct'],
  ['en', 'i like tom', [1, NO_HEAD, 1], 'nsubj root obj'],
  ['zh', '他喜欢音乐。', [1, NO_HEAD, 1, 1], 'nsubj root obj punct'],
  ['zh', '', [], ''],
])('parses %s: %s', (code, line, heads, relations) => {
  const parsed = parse(code, line);
  expect([...parsed.heads]).toEqual(heads);
  expect(Array.from(parsed.relations, (relation) => RELATIONS[relation]).join(' ')).toBe(relations);
});

test('an ambiguous attachment keeps both heads', () => {
  const [saw, man, telescope] = [1, 3, 6];
  const { headChoices } = parse('en', 'I saw the man with a telescope');
  expect(new Set(headChoices.subarray(telescope * HEAD_CHOICES, telescope * HEAD_CHOICES + 2))).toEqual(
    new Set([saw, man]),
  );
});

test('any words give one projective tree, with distinct choices in order of cost', async () => {
  const word = fc.constantFrom(...'the dog saw , of and 42 . quickly zorp 好'.split(' '));
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 200, size: 'max' }), (words) => {
      const { heads, relations, headChoices, headCosts } = parse('en', words.join(' '));
      expect(isProjectiveTree([...heads])).toBe(true);
      heads.forEach((head, i) => {
        const costs = [...headCosts.subarray(i * HEAD_CHOICES, (i + 1) * HEAD_CHOICES)];
        const choices = [...headChoices.subarray(i * HEAD_CHOICES)].filter((_, k) => costs[k] < Infinity);
        expect([choices[0], costs[0]]).toEqual([head, 0]);
        expect(costs).toEqual(costs.toSorted((a, b) => a - b));
        expect(new Set([i, ...choices]).size).toBe(choices.length + 1);
        expect(RELATIONS[relations[i]] === 'root').toBe(head === NO_HEAD);
      });
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('more words than a parse can address are refused', () => {
  expect(() => parse('en', 'a '.repeat(40_000))).toThrow(/40000 words/);
});

test.each(LANGUAGE_CODES)('the %s analyser fits its budget', (code) => {
  expect(analyserBytes(code).length).toBeLessThanOrEqual(2_500_000);
});

test.skipIf(!hasSharedData('analyser accuracy')).each([
  ['zh', 'zh_gsdsimp-dev', 94, 60.5],
  ['en', 'en_ewt-dev', 98.5, 79.5],
  ['ja', 'ja_gsd-dev', 97.5, 87.5],
])(
  'the %s weights still fit the features on %s',
  async (code, name, words, las) => {
    const gold = await readConllu(sharedPath(`treebanks/${name}.conllu.gz`));
    const scores = scoreAnalyser(gold, getLanguage(code), loadAnalyser(code));
    expect(scores.words).toBeGreaterThan(words);
    expect(scores.las).toBeGreaterThan(las);
  },
  30_000,
);
