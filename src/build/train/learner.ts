import { mix } from '../../core/hash.ts';
import { TAIL } from '../../core/syntax/linear-model.ts';

export interface Schedule {
  /** The model has 2 to this power slots. */
  bits: number;
  epochs: number;
  rate: number;
}

/** Keeps a feature's first, small gradients from taking full-size steps. */
const DAMPING = 1;

/** Online learning of hashed weights by AdaGrad, averaged over all steps. */
export class Learner {
  readonly weights: Float32Array;
  private readonly schedule: Schedule;
  private readonly gradient: Float32Array;
  private readonly squares: Float32Array;
  /** Each change times the step that made it, from which the average follows. */
  private readonly timedChanges: Float64Array;
  private readonly touched: number[] = [];
  private steps = 0;

  constructor(schedule: Schedule) {
    const size = 2 ** schedule.bits + TAIL;
    this.schedule = schedule;
    this.weights = new Float32Array(size);
    this.gradient = new Float32Array(size);
    this.squares = new Float32Array(size).fill(DAMPING);
    this.timedChanges = new Float64Array(size);
  }

  /** Asks for a weight to rise, or to fall, at the end of this example. */
  push(slot: number, amount: number): void {
    if (this.gradient[slot] === 0) this.touched.push(slot);
    this.gradient[slot] += amount;
  }

  /** Shows every example to `learn` once an epoch, in a seeded order, and returns the averaged weights. */
  train<Example>(examples: readonly Example[], learn: (example: Example) => void): Float32Array {
    for (let epoch = 0; epoch < this.schedule.epochs; epoch++) {
      const order = examples.map((example, i) => ({ example, key: mix(mix(epoch, i), epoch) }));
      for (const { example } of order.sort((a, b) => a.key - b.key)) {
        learn(example);
        this.step();
      }
    }
    return this.weights.map((weight, slot) => weight - this.timedChanges[slot] / this.steps);
  }

  private step(): void {
    const { weights, gradient, squares, timedChanges, touched } = this;
    for (const slot of touched) {
      squares[slot] += gradient[slot] * gradient[slot];
      const change = (this.schedule.rate * gradient[slot]) / Math.sqrt(squares[slot]);
      weights[slot] += change;
      timedChanges[slot] += change * this.steps;
      gradient[slot] = 0;
    }
    touched.length = 0;
    this.steps++;
  }
}

/** Rounds weights to bytes. `unit` is what 1 then stands for. */
export function quantise(weights: Float32Array): { bytes: Int8Array; unit: number } {
  const unit = weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / 127;
  return { bytes: Int8Array.from(weights, (weight) => Math.round(weight / unit)), unit };
}
