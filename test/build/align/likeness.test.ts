import { expect, test } from 'vitest';
import { measureLikeness } from '../../../src/build/align/likeness.ts';
import { getLanguage } from '../../../src/core/lang/index.ts';

const likeness = (pair: string, first: string, second: string) =>
  measureLikeness(pair.split('-').map(getLanguage), [[first], [second]])?.(0, 0);

test.each([
  ['zh-ja', '图书馆', '図書館', 1],
  ['zh-ja', '研究', '研究', 1],
  ['zh-ja', '读书', '読', 0.5],
  ['zh-ja', '的', 'の', 0],
  ['zh-en', 'music', 'music', undefined],
])('%s: %s and %s', (pair, first, second, expected) => {
  expect(likeness(pair, first, second)).toBe(expected);
});
