import { expect, test } from 'vitest';
import { courseOf, recurrentCourse } from '../../../src/build/neural/courses.ts';
import { gradientOf, Parameters } from '../../../src/build/neural/parameters.ts';
import type { Spelling } from '../../../src/build/neural/spelling.ts';
import { Tape } from '../../../src/build/neural/tape.ts';
import { EDGE } from '../../../src/core/neural/lexicon.ts';
import { Random } from '../../../src/core/random.ts';

const WORDS = 12;
const spelling = {
  sourceRows: 20,
  targetRows: 20,
  places: [
    [[2, 3]],
    [
      [4, 5],
      [4, 6],
    ],
    [[0, 7]],
    [[8, 3]],
  ],
  outcomeOfWord: Array.from({ length: WORDS - 1 }, (_, word) => word + 1),
  outcomes: {
    parts: Array.from({ length: WORDS }, (_, word) => (word === 0 ? EDGE : [word + 1, 14 + (word % 3)])),
    logShares: new Float32Array(WORDS).fill(-2),
    chances: new Float32Array(WORDS).fill(0.5),
  },
} as unknown as Spelling;
const batch = [
  { source: [0, 1, 2], target: [0, 1, 2, 3], links: [[0], [], [2], [1]] },
  { source: [3, 1], target: [4, 1], links: [[1], [0, 1]] },
  { source: [2], target: [5, 5, 0], links: [[0], [0], []] },
];
const sizes = { word: 16, state: 16 };

test.each([
  ['encoder-decoder', recurrentCourse({ ...sizes, readsSource: true, isReversed: false }, spelling)],
  ['reversed encoder-decoder', recurrentCourse({ ...sizes, readsSource: true, isReversed: true }, spelling)],
  ['language model', recurrentCourse({ ...sizes, readsSource: false, isReversed: false }, spelling)],
  ['joint model', courseOf('jointModel', spelling)],
])('every weight of the %s gets its numerical gradient', (_, course) => {
  const parameters = new Parameters(course.shapes, new Random(1));
  const { space } = parameters;
  // Larger vectors take the units out of their linear range.
  for (const name of Object.keys(course.shapes.tables))
    space.view(parameters.matrix(name)).forEach((value, i, values) => (values[i] = 3 * value));
  const run = () => {
    const random = new Random(2);
    const tape = new Tape(parameters, course.dropout, random);
    return { tape, loss: course.loss(tape, batch, random) };
  };
  run().tape.runBackwards();

  const random = new Random(3);
  for (const [name, matrix] of parameters.all) {
    const [weights, gradient] = [space.view(matrix), space.view(gradientOf(matrix))];
    const before = weights.slice();
    // Uphill in every weight, by uneven amounts: a missing term would otherwise hide in the rounding of products.
    const direction = gradient.map((slope) => slope * (0.5 + random.next()));
    const step = 0.03 / Math.hypot(...direction.filter(Boolean));
    const lossAt = (distance: number) => {
      weights.set(before.map((weight, i) => weight + distance * direction[i]));
      return run().loss;
    };
    const measured = (lossAt(step) - lossAt(-step)) / (2 * step);
    weights.set(before);
    const expected = gradient.reduce((sum, slope, i) => sum + slope * direction[i], 0);
    expect({ name, ratio: measured / expected }).toEqual({ name, ratio: expect.closeTo(1, 1) });
  }
});
