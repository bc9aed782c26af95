import { PAGE_BYTES, startKernel } from '../../core/neural/kernel.ts';
import { INPUTS, OUTCOMES, ROLES, WIDTH, type Inputs } from '../../core/predict/network.ts';
import { compileKernel } from '../kernel.ts';

/** The functions of assembly/word-choice.ts. */
interface Kernel {
  activate(layer: number, inputs: number, count: number, bytes: number): void;
  score(layer: number, own: number, shared: number, bytes: number): number;
  stepOutcome(
    layer: number,
    change: number,
    own: number,
    shared: number,
    step: number,
    sharedRate: number,
    bytes: number,
  ): void;
  stepInputs(
    layer: number,
    change: number,
    inputs: number,
    count: number,
    gateRate: number,
    bytes: number,
  ): void;
}

/** Outcomes that end alike share a vector, so that a rare "-ed" form learns from the common ones. */
export const ENDINGS = 512;
/** Every word teaches the gates and the endings, so they take smaller steps. */
export const GATE_RATE = 0.3;
export const ENDING_RATE = 0.2;

const BYTES = WIDTH * Float32Array.BYTES_PER_ELEMENT;
// Addresses. The list of inputs takes the first page.
const LAYER = PAGE_BYTES;
const CHANGE = LAYER + BYTES;
const GATES = CHANGE + BYTES;
const INPUT_VECTORS = GATES + ROLES * BYTES;
const OUTCOME_VECTORS = INPUT_VECTORS + INPUTS * BYTES;
const ENDING_VECTORS = OUTCOME_VECTORS + OUTCOMES * BYTES;

/** The word-choice network in floats, in the memory of a SIMD kernel. */
export class TrainableNetwork {
  readonly #started = startKernel<Kernel>(compileKernel(), ENDING_VECTORS + ENDINGS * BYTES);
  readonly #kernel = this.#started.kernel;
  readonly gates = this.#floats(GATES, ROLES);
  readonly inputVectors = this.#floats(INPUT_VECTORS, INPUTS);
  readonly outcomeVectors = this.#floats(OUTCOME_VECTORS, OUTCOMES);
  readonly endingVectors = this.#floats(ENDING_VECTORS, ENDINGS);
  readonly #addresses = new Int32Array(this.#started.buffer);
  #inputCount = 0;

  /** Sets the layer that outcomes are scored against. */
  activate({ ids, roles, count }: Inputs): void {
    for (let i = 0; i < count; i++) {
      this.#addresses[2 * i] = INPUT_VECTORS + ids[i] * BYTES;
      this.#addresses[2 * i + 1] = GATES + roles[i] * BYTES;
    }
    this.#kernel.activate(LAYER, 0, (this.#inputCount = count), BYTES);
  }

  score(outcome: number, ending: number): number {
    return this.#kernel.score(
      LAYER,
      OUTCOME_VECTORS + outcome * BYTES,
      ENDING_VECTORS + ending * BYTES,
      BYTES,
    );
  }

  /** Moves the weights by `step` times the gradient of an outcome's score. The inputs' wait for `finishStep`. */
  step(outcome: number, ending: number, step: number): void {
    this.#kernel.stepOutcome(
      LAYER,
      CHANGE,
      OUTCOME_VECTORS + outcome * BYTES,
      ENDING_VECTORS + ending * BYTES,
      step,
      ENDING_RATE,
      BYTES,
    );
  }

  finishStep(): void {
    this.#kernel.stepInputs(LAYER, CHANGE, 0, this.#inputCount, GATE_RATE, BYTES);
  }

  #floats(address: number, vectors: number): Float32Array {
    return new Float32Array(this.#started.buffer, address, vectors * WIDTH);
  }
}
