import { expect, test } from 'vitest';
import { ENDING_RATE, GATE_RATE, TrainableNetwork } from '../../src/build/predict/trainable-network.ts';
import { Inputs, scoreOutcome, WIDTH } from '../../src/core/predict/network.ts';
import { Random } from '../../src/core/random.ts';

const [OUTCOME, ENDING] = [5, 2];

function setUp() {
  const network = new TrainableNetwork();
  const random = new Random(1);
  // Three products of such weights never cancel, so no nudge crosses a unit's corner.
  for (const weights of [
    network.gates,
    network.inputVectors,
    network.outcomeVectors,
    network.endingVectors,
  ]) {
    for (let i = 0; i < 10 * WIDTH; i++)
      weights[i] = (random.below(2) ? 1 : -1) * (0.45 + random.next() / 10);
  }
  const inputs = new Inputs();
  inputs.ids.set([3, 7, 1]);
  inputs.roles.set([0, 4, 9]);
  inputs.count = 3;
  const score = () => {
    network.activate(inputs);
    return network.score(OUTCOME, ENDING);
  };
  return { network, inputs, score };
}

test('the kernel scores as the decoder does', () => {
  const { network, inputs, score } = setUp();
  const layer = new Float32Array(WIDTH);
  inputs.activate(layer, network.inputVectors, network.gates);
  const expected =
    scoreOutcome(network.outcomeVectors, OUTCOME, layer) + scoreOutcome(network.endingVectors, ENDING, layer);
  expect(Math.abs(expected)).toBeGreaterThan(0.01);
  expect(score()).toBeCloseTo(expected, 5);
});

test.each([
  ['inputVectors', 7, 1],
  ['gates', 4, GATE_RATE],
  ['outcomeVectors', OUTCOME, 1],
  ['endingVectors', ENDING, ENDING_RATE],
] as const)('a step moves the %s along their numerical gradient', (name, vector, rate) => {
  const { network, score } = setUp();
  const weights = network[name].subarray(vector * WIDTH, (vector + 1) * WIDTH);
  const before = weights.slice();
  const nudge = 1e-3;
  const gradient = before.map((weight, i) => {
    const [up, down] = [nudge, -nudge].map((change) => ((weights[i] = weight + change), score()));
    weights[i] = weight;
    return (up - down) / (2 * nudge);
  });
  score();
  network.step(OUTCOME, ENDING, 0.5);
  network.finishStep();
  expect(Math.max(...gradient)).toBeGreaterThan(0.01);
  gradient.forEach((slope, i) => expect(weights[i] - before[i]).toBeCloseTo(0.5 * rate * slope, 3));
});
