// Arithmetic on vectors of floats, and its gradients. A value's gradient lies `gap` bytes after the value.

export function addScaled(to: usize, from: usize, bytes: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < bytes; at += 16) add(to + at, f32x4.mul(factors, v128.load(from + at)));
}

/** The same from signed bytes, one for each float. */
export function addBytes(to: usize, from: usize, bytes: usize, factor: f32): void {
  for (let at: usize = 0; at < bytes; at += 16, from += 4) {
    const values = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(from)));
    add(to + at, f32x4.mul(f32x4.splat(factor), f32x4.convert_i32x4_s(values)));
  }
}

export function scale(values: usize, bytes: usize, factor: f32): void {
  for (let at = values; at < values + bytes; at += 16)
    v128.store(at, f32x4.mul(v128.load(at), f32x4.splat(factor)));
}

export function dot(a: usize, b: usize, bytes: usize): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  for (let at: usize = 0; at < bytes; at += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(a + at), v128.load(b + at)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
  }
  return total(f32x4.add(even, odd));
}

/** Replaces each value by e to the power of it plus its offset, and returns their sum. */
export function exponentiate(values: usize, offsets: usize, bytes: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const power = exp(sumAt(values, offsets, at));
    v128.store(values + at, power);
    sum = f32x4.add(sum, power);
  }
  return total(sum);
}

/** The tanh of a sum. */
export function squash(to: usize, a: usize, b: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, tanh(sumAt(a, b, at)));
}

export function squashBack(to: usize, a: usize, b: usize, bytes: usize, gap: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const gradient = f32x4.mul(v128.load(to + gap + at), slopeOfTanh(v128.load(to + at)));
    add(a + gap + at, gradient);
    add(b + gap + at, gradient);
  }
}

/**
 * One step of a gated recurrent unit (Cho et al., 2014). `input` and `recurrent` are three vectors each, and are
 * overwritten: the input's by the reset gate, the keep gate and the proposal, which the gradient needs.
 */
export function gate(to: usize, input: usize, recurrent: usize, state: usize, bytes: usize): void {
  for (let at: usize = 0; at < 2 * bytes; at += 16)
    v128.store(input + at, sigmoid(sumAt(input, recurrent, at)));
  for (let at: usize = 0; at < bytes; at += 16) {
    const last = at + bytes * 2;
    const recalled = f32x4.mul(v128.load(input + at), v128.load(recurrent + last));
    const proposal = tanh(f32x4.add(v128.load(input + last), recalled));
    v128.store(input + last, proposal);
    const kept = f32x4.mul(v128.load(input + bytes + at), f32x4.sub(v128.load(state + at), proposal));
    v128.store(to + at, f32x4.add(proposal, kept));
  }
}

export function gateBack(
  to: usize,
  input: usize,
  recurrent: usize,
  state: usize,
  bytes: usize,
  gap: usize,
): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const last = at + bytes * 2;
    const reset = v128.load(input + at);
    const keep = v128.load(input + bytes + at);
    const proposal = v128.load(input + last);
    const gradient = v128.load(to + gap + at);
    const ofState = f32x4.mul(gradient, keep);
    const ofProposal = f32x4.mul(f32x4.sub(gradient, ofState), slopeOfTanh(proposal));
    const ofRecalled = f32x4.mul(ofProposal, reset);
    const ofKeep = f32x4.mul(f32x4.mul(ofState, rest(keep)), f32x4.sub(v128.load(state + at), proposal));
    const ofReset = f32x4.mul(f32x4.mul(ofRecalled, rest(reset)), v128.load(recurrent + last));
    add(state + gap + at, ofState);
    add(input + gap + at, ofReset);
    add(recurrent + gap + at, ofReset);
    add(input + gap + bytes + at, ofKeep);
    add(recurrent + gap + bytes + at, ofKeep);
    add(input + gap + last, ofProposal);
    add(recurrent + gap + last, ofRecalled);
  }
}

/** Adds all but a share of the values, scaled up to make good the rest. The same seed leaves out the same ones. */
export function addThinned(to: usize, from: usize, bytes: usize, share: f32, seed: i32): void {
  const least = i32x4.splat(i32(share * 16777216));
  const factors = f32x4.splat(1 / (1 - share));
  let lots = i32x4.mul(i32x4.splat(seed | 1), i32x4(0x2545f491, 0x1b873593, 0x27d4eb2f, 0x165667b1));
  for (let at: usize = 0; at < bytes; at += 16) {
    lots = v128.xor(lots, i32x4.shl(lots, 13));
    lots = v128.xor(lots, i32x4.shr_u(lots, 17));
    lots = v128.xor(lots, i32x4.shl(lots, 5));
    const isKept = i32x4.ge_s(i32x4.shr_u(lots, 8), least);
    add(to + at, v128.and(f32x4.mul(factors, v128.load(from + at)), isKept));
  }
}

/** A step of Adam with weight decay, which clears the gradient. The two running means follow at further gaps. */
export function descend(
  weights: usize,
  bytes: usize,
  gap: usize,
  rate: f32,
  momentum: f32,
  decay: f32,
): void {
  for (let at = weights; at < weights + bytes; at += 16) {
    const gradient = v128.load(at + gap);
    const mean = blend(at + 2 * gap, gradient, momentum);
    const square = blend(at + 3 * gap, f32x4.add(f32x4.mul(gradient, gradient), f32x4.splat(1e-5)), 0.995);
    const step = f32x4.add(f32x4.div(mean, f32x4.sqrt(square)), f32x4.mul(v128.load(at), f32x4.splat(decay)));
    add(at, f32x4.mul(step, f32x4.splat(-rate)));
    v128.store(at + gap, f32x4.splat(0));
  }
}

function blend(at: usize, latest: v128, kept: f32): v128 {
  const mean = f32x4.add(latest, f32x4.mul(f32x4.sub(v128.load(at), latest), f32x4.splat(kept)));
  v128.store(at, mean);
  return mean;
}

function add(at: usize, values: v128): void {
  v128.store(at, f32x4.add(v128.load(at), values));
}

function sumAt(a: usize, b: usize, at: usize): v128 {
  return f32x4.add(v128.load(a + at), v128.load(b + at));
}

export function total(values: v128): f32 {
  return (
    f32x4.extract_lane(values, 0) +
    f32x4.extract_lane(values, 1) +
    f32x4.extract_lane(values, 2) +
    f32x4.extract_lane(values, 3)
  );
}

/** A power of two, times a polynomial for the fraction. Within 0.01%, between e⁻³⁰ and e³⁰. */
function exp(values: v128): v128 {
  const bounded = f32x4.pmin(f32x4.pmax(values, f32x4.splat(-30)), f32x4.splat(30));
  const exponent = f32x4.mul(bounded, f32x4.splat(1.442695));
  // Adding 1.5 × 2²³ leaves the nearest integer in a float's low bits.
  const rounded = f32x4.add(exponent, f32x4.splat(12582912));
  const fraction = f32x4.sub(exponent, f32x4.sub(rounded, f32x4.splat(12582912)));
  let power = f32x4.add(f32x4.mul(fraction, f32x4.splat(0.05500893)), f32x4.splat(0.24221096));
  power = f32x4.add(f32x4.mul(fraction, power), f32x4.splat(0.6932829));
  power = f32x4.add(f32x4.mul(fraction, power), f32x4.splat(1));
  return i32x4.add(power, i32x4.shl(rounded, 23));
}

function sigmoid(values: v128): v128 {
  return f32x4.div(f32x4.splat(1), f32x4.add(f32x4.splat(1), exp(f32x4.neg(values))));
}

function tanh(values: v128): v128 {
  const half = sigmoid(f32x4.add(values, values));
  return f32x4.sub(half, rest(half));
}

function rest(share: v128): v128 {
  return f32x4.sub(f32x4.splat(1), share);
}

function slopeOfTanh(value: v128): v128 {
  return rest(f32x4.mul(value, value));
}
