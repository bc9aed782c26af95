import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { tuneGranularity } from '../../../src/build/source/tune-granularity.ts';
import { chinese } from '../../../src/core/lang/zh/index.ts';
import type { Segmentation } from '../../../src/core/syntax/analyser.ts';
import { starterPairs } from '../../support/models.ts';

const cut = (line: string, segmentation?: Segmentation) =>
  chinese.tokenise(line, loadAnalyser('zh', segmentation)).map(({ word }) => word);

test('more granularity gives more words of the same text', () => {
  const text = starterPairs('train/chat', 200).reduce((all, [zh]) => all + zh, '');
  const [coarse, usual, fine] = [-80, 0, 80].map((granularity) => cut(text, { granularity }));
  expect(usual).toEqual(cut(text));
  expect(coarse.length).toBeLessThan(usual.length);
  expect(fine.length).toBeGreaterThan(usual.length);
  expect(fine.join('')).toBe(coarse.join(''));
});

test.each([
  ['takes the longest word', '他在咖啡馆', '他 在 咖啡馆'],
  ['keeps a word that nothing overlaps', '她是研究生', '她 是 研究生'],
  ['gives a character back to the next word', '研究生命起源', '研究 生命 起源'],
  ['never joins across a space', '咖啡 馆', '咖啡 馆'],
])('maximum matching %s', (_, line, expected) => {
  expect(cut(line, { maxMatch: true }).join(' ')).toBe(expected);
});

test('tuning takes the granularity that scores best, and 0 without scores', async () => {
  expect(await tuneGranularity((granularity) => Promise.resolve(20 - granularity / 100))).toBeLessThan(0);
  expect(await tuneGranularity(() => Promise.resolve(undefined))).toBe(0);
});
