import { expect, test } from 'vitest';
import { createManifest, type Direction } from '../../../src/core/model/manifest.ts';
import { findRoute, listRoutes, pivotOf } from '../../../src/core/model/route.ts';

/** Each direction is from-to-pairs. */
const modelOf = (list: string) =>
  createManifest(
    list.split(' ').map((each) => {
      const [from, to, pairs] = each.split('-');
      return { from, to, pairs: Number(pairs), objects: {}, credits: [], search: {} } as unknown as Direction;
    }),
  );

test('English is the pivot wherever it can be, and otherwise any language that has both legs', () => {
  const others = 'zh-ja-900 ja-es-900';
  expect(pivotOf(findRoute(modelOf(`${others} zh-en-5 en-es-5`), 'zh', 'es'))).toBe('en');
  expect(pivotOf(findRoute(modelOf(`${others} zh-en-5`), 'zh', 'es'))).toBe('ja');
});

test('of two other pivots, the one whose smaller corpus is larger is taken', () => {
  expect(pivotOf(findRoute(modelOf('en-ja-900 ja-es-10 en-zh-50 zh-es-50'), 'en', 'es'))).toBe('zh');
});

test('a pair is never listed twice, with itself, or through two pivots', () => {
  const routes = listRoutes(modelOf('zh-en-1 en-zh-1 en-es-1 zh-es-1 es-ja-1'));
  expect(routes.map((route) => [route.direction.from, pivotOf(route), route.direction.to].join(' '))).toEqual(
    ['en  es', 'en  zh', 'es  ja', 'zh  en', 'zh  es', 'en es ja', 'zh es ja'],
  );
  expect(() => findRoute(modelOf('zh-en-1 en-es-1 es-ja-1'), 'zh', 'ja')).toThrow('does not translate zh→ja');
});
