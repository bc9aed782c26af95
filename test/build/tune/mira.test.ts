import { expect, test } from 'vitest';
import { BLEU_STATS, BleuReference } from '../../../src/build/evaluate/metrics/bleu.ts';
import { mergeLists } from '../../../src/build/tune/candidate-lists.ts';
import { runMert } from '../../../src/build/tune/mert.ts';
import { runMira } from '../../../src/build/tune/mira.ts';
import { FEATURE_NAMES } from '../../../src/core/decode/features/features.ts';
import { Random } from '../../../src/core/random.ts';

const PLANTED = [1, -2, 0.5, 0];
const WORDS = 'a b c d e f g h i j k l m n o p'.split(' ');
const reference = new BleuReference(WORDS.join(' '), 'en');
const dot = (a: ArrayLike<number>, b: number[]) => b.reduce((sum, value, i) => sum + value * a[i], 0);

// The lower a candidate scores under the planted weights, the more of its words are wrong.
const random = new Random(1);
const rankedRows = Array.from({ length: 200 }, () =>
  Array.from({ length: 8 }, () => PLANTED.map(() => 4 * random.next())).sort(
    (a, b) => dot(PLANTED, b) - dot(PLANTED, a),
  ),
);
const lists = rankedRows.map((rows) => {
  const order = [...rows.keys()];
  random.shuffle(order);
  const statistics = (rank: number) => [...reference.statistics([...WORDS].fill('x', 0, rank).join(' '))];
  return {
    features: Float32Array.from(order.flatMap((rank) => rows[rank])),
    statistics: Float32Array.from(order.flatMap(statistics)),
  };
});

test('MIRA finds planted weights from a start that points the other way', () => {
  const start = Float64Array.of(-1, 1, 0, 1);
  const weights = runMira({ lists, weights: start, seed: 1 });
  expect(dot(weights, PLANTED) / Math.hypot(...weights) / Math.hypot(...PLANTED)).toBeGreaterThan(0.98);
  expect(runMira({ lists, weights: start, seed: 1 })).toEqual(weights);
  expect([...start]).toEqual([-1, 1, 0, 1]);
});

test('sweeps of MERT find them too', () => {
  let weights: Float64Array = Float64Array.of(-1, 1, 0, 1);
  for (let seed = 0; seed < 12; seed++) weights = runMert({ lists, weights, seed });
  expect(dot(weights, PLANTED) / Math.hypot(...weights) / Math.hypot(...PLANTED)).toBeGreaterThan(0.98);
});

test.each([
  ['nothing to choose between', WORDS.join(' '), WORDS.join(' ')],
  ['no words', '', ''],
  ['no word right', 'x', 'y y'],
])('lists with %s leave the weights finite', (_, ...texts) => {
  const statistics = Float32Array.from(texts.flatMap((text) => [...reference.statistics(text)]));
  const list = { features: Float32Array.of(1, 0, 0, 1), statistics };
  for (const optimise of [runMira, runMert]) {
    const weights = optimise({ lists: [list, list], weights: Float64Array.of(1, 1), seed: 1 });
    expect([...weights].map(Number.isFinite)).toEqual([true, true]);
  }
});

test('merging keeps the earlier candidates and adds only the new ones, rows whole', () => {
  const rows = (names: number[], width: number) =>
    Float32Array.from(names.flatMap((name) => Array<number>(width).fill(name)));
  const list = (...names: number[]) => ({
    names: Int32Array.from(names),
    features: rows(names, FEATURE_NAMES.length),
    statistics: rows(names, BLEU_STATS),
  });
  expect(mergeLists(list(1, 2), list(3, 2, 4))).toEqual(list(1, 2, 3, 4));
});
