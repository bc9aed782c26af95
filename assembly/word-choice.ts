// The arithmetic of training the network of src/core/predict/network.ts, four floats at a time.
// Arguments are addresses in the caller's memory, and `bytes` is the size of one vector.
import { total } from './vectors';

/** Sums the inputs' vectors, each scaled by its gate, and rectifies. `inputs` holds pairs of addresses. */
export function activate(layer: usize, inputs: usize, count: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    let sum = f32x4.splat(0);
    for (let pair = inputs; pair < inputs + count * 8; pair += 8) {
      sum = f32x4.add(
        sum,
        f32x4.mul(v128.load(load<usize>(pair) + at), v128.load(load<usize>(pair, 4) + at)),
      );
    }
    v128.store(layer + at, f32x4.pmax(sum, f32x4.splat(0)));
  }
}

/** An outcome's vector is the sum of its own and a shared one. */
export function score(layer: usize, own: usize, shared: usize, bytes: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const vector = f32x4.add(v128.load(own + at), v128.load(shared + at));
    sum = f32x4.add(sum, f32x4.mul(vector, v128.load(layer + at)));
  }
  return total(sum);
}

/** Moves an outcome's two vectors along the score's gradient, and adds the layer's step to `change`. */
export function stepOutcome(
  layer: usize,
  change: usize,
  own: usize,
  shared: usize,
  step: f32,
  sharedRate: f32,
  bytes: usize,
): void {
  const steps = f32x4.splat(step);
  for (let at: usize = 0; at < bytes; at += 16) {
    const ownValues = v128.load(own + at);
    const sharedValues = v128.load(shared + at);
    const move = f32x4.mul(steps, v128.load(layer + at));
    v128.store(
      change + at,
      f32x4.add(v128.load(change + at), f32x4.mul(steps, f32x4.add(ownValues, sharedValues))),
    );
    v128.store(own + at, f32x4.add(ownValues, move));
    v128.store(shared + at, f32x4.add(sharedValues, f32x4.mul(move, f32x4.splat(sharedRate))));
  }
}

/** Passes the layer's `change` back to the inputs' vectors and gates, and clears it. */
export function stepInputs(
  layer: usize,
  change: usize,
  inputs: usize,
  count: usize,
  gateRate: f32,
  bytes: usize,
): void {
  const zero = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const steps = v128.and(v128.load(change + at), f32x4.gt(v128.load(layer + at), zero));
    const gateSteps = f32x4.mul(steps, f32x4.splat(gateRate));
    v128.store(change + at, zero);
    for (let pair = inputs; pair < inputs + count * 8; pair += 8) {
      const vector = load<usize>(pair) + at;
      const gate = load<usize>(pair, 4) + at;
      const values = v128.load(vector);
      const gates = v128.load(gate);
      v128.store(vector, f32x4.add(values, f32x4.mul(steps, gates)));
      v128.store(gate, f32x4.add(gates, f32x4.mul(gateSteps, values)));
    }
  }
}
