import { expect, test } from 'vitest';
import { loadDictionary } from '../../../src/build/dictionary/index.ts';

const TIMEOUT = 60_000;

test('Chinese to English', { timeout: TIMEOUT }, async () => {
  const entries = await loadDictionary('zh', 'en');
  const best = new Map(entries.filter((e) => e.rank === 0 && !e.inflected).map((e) => [e.source, e.target]));
  const expected = { 北京: 'Beijing', 房间: 'room', 吃: 'eat', 长颈鹿: 'giraffe' };
  for (const [source, target] of Object.entries(expected)) expect(best.get(source)).toBe(target);
  expect(best.get('一点儿')).toBe('a bit');
  expect(entries.some(({ source, target }) => source === '的' && target === 'target')).toBe(false);
  expect(entries).toContainEqual({ source: '吃', target: 'ate', rank: 0, inflected: true });
  const leftovers = /\p{Script=Han}|[()[\];|]|\b(?:sb|sth|one's|oneself|variant of)\b|^\s|\s$|^$/u;
  expect(entries.filter(({ target, rank }) => leftovers.test(target) || rank > 3)).toEqual([]);
});

test('English to Chinese', { timeout: TIMEOUT }, async () => {
  const entries = await loadDictionary('en', 'zh');
  const best = new Map(entries.filter(({ rank }) => rank === 0).map((e) => [e.source, e.target]));
  const expected = { I: '我', hospitals: '医院', ate: '吃', giraffes: '长颈鹿' };
  for (const [source, target] of Object.entries(expected)) expect(best.get(source)).toBe(target);
  expect(entries.filter(({ rank }) => rank > 5)).toEqual([]);
});

test('other directions have no entries', async () => {
  expect(await loadDictionary('ja', 'en')).toEqual([]);
});
