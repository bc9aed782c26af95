import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Forest, headOfSpan, Shape } from '../../../src/core/syntax/forest.ts';
import { unparsed } from '../../../src/core/syntax/parse-pieces.ts';
import { HEAD_CHOICES, NO_HEAD } from '../../../src/core/syntax/parse.ts';

/** Any tree, projective or not: each word in some order hangs from an earlier one. */
const tree = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 9 }).map((draws) => {
  const order = [...draws.keys()].sort((a, b) => draws[a][0] - draws[b][0]);
  const heads = new Int16Array(draws.length);
  order.forEach((word, i) => (heads[word] = i === 0 ? NO_HEAD : order[draws[word][1] % i]));
  return heads;
});

function naiveShape(heads: Int16Array, span: number[]) {
  const tops = span.filter((word) => !span.includes(heads[word]));
  if (tops.length > 1)
    return new Set(tops.map((top) => heads[top])).size === 1 ? Shape.siblings : Shape.broken;
  const leaks = heads.some((head, word) => !span.includes(word) && span.includes(head) && head !== tops[0]);
  return leaks ? Shape.open : Shape.constituent;
}

test('every span has the shape that its definition gives, in a forest that is loaded again and again', async () => {
  const forest = new Forest();
  await fc.assert(
    fc.property(tree, (heads) => {
      forest.load(heads, heads.length, heads.length);
      for (let start = 0; start < heads.length; start++) {
        for (let end = start + 1; end <= heads.length; end++) {
          const span = [...heads.keys()].slice(start, end);
          expect(forest.shape(start, end)).toBe(naiveShape(heads, span));
          expect(headOfSpan(heads, start, end)).toBe(span.findLast((word) => !span.includes(heads[word])));
        }
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  [0.5, Shape.alternative],
  [1000, Shape.broken],
])('a runner-up head that costs %d gives a span the shape %d', (cost, shape) => {
  // Words 2 to 4 are a subtree only if the last leaves word 0 for word 2.
  const parse = unparsed(5);
  parse.heads.set([1, NO_HEAD, 1, 4, 0]);
  parse.heads.forEach((head, word) => (parse.headChoices[word * HEAD_CHOICES] = head));
  parse.headChoices[4 * HEAD_CHOICES + 1] = 2;
  parse.headCosts[4 * HEAD_CHOICES + 1] = cost;
  const forest = new Forest();
  forest.load(parse.heads, 5, 5, parse);
  expect([forest.shape(2, 5), forest.cost(2, 5)]).toEqual([shape, shape === Shape.broken ? 0 : cost]);
  expect([forest.shape(2, 4), forest.cost(3, 5)]).toEqual([Shape.broken, 0]);
  forest.load(parse.heads, 5, 5);
  expect(forest.isSubtree(2, 5)).toBe(false);
});

test('without a parse, only single words are subtrees', () => {
  const parse = unparsed(3);
  const forest = new Forest();
  forest.load(parse.heads, 3, 3, parse);
  expect([1, 2, 3].map((end) => forest.isSubtree(0, end))).toEqual([true, false, false]);
});
