import { LONGEST_EXAMPLE } from '../../core/examples/example.ts';

/** Jumps run from the sentence's start to its end and back, and are stored from the longest backward one up. */
export const LONGEST_JUMP = LONGEST_EXAMPLE + 1;
export const JUMPS = 2 * LONGEST_JUMP + 1;

const NULL_CHANCE = 0.3;
/** No jump is followed from a state that holds less of the forward mass than this. */
const BEAM = 1e-3;
const FERTILITY_COST = 2;
const CELLS = LONGEST_EXAMPLE * LONGEST_EXAMPLE;

/**
 * One direction's view of a sentence pair: each observed word comes from one of the other side's words, its
 * state, or from none. Matrices have a row for each observed word.
 */
export class Hmm {
  states = 0;
  observed = 0;
  readonly emissions = new Float64Array(CELLS);
  readonly nullEmissions = new Float64Array(LONGEST_EXAMPLE);
  readonly posteriors = new Float64Array(CELLS);
  readonly nullPosteriors = new Float64Array(LONGEST_EXAMPLE);

  /** Being at a state after a word, whether that word came from it or from nothing. */
  readonly #forward = new Float64Array(CELLS);
  readonly #scales = new Float64Array(LONGEST_EXAMPLE);
  readonly #leaving = new Float64Array(LONGEST_EXAMPLE);
  readonly #backward = new Float64Array(LONGEST_EXAMPLE);
  readonly #work = new Float64Array(LONGEST_EXAMPLE);

  /** IBM Model 1: every state is as likely as any other. */
  inferWithoutOrder(): void {
    const { states, emissions, posteriors } = this;
    for (let word = 0, row = 0; word < this.observed; word++, row += states) {
      const fromNothing = (this.nullEmissions[word] * NULL_CHANCE * states) / (1 - NULL_CHANCE);
      let sum = fromNothing;
      for (let state = 0; state < states; state++) sum += emissions[row + state];
      for (let state = 0; state < states; state++) posteriors[row + state] = emissions[row + state] / sum;
      this.nullPosteriors[word] = fromNothing / sum;
    }
  }

  /** Forward-backward, adding each jump's expected count to `jumpCounts`. */
  infer(jumps: Float64Array, jumpCounts: Float64Array): void {
    const { states } = this;
    for (let from = 0; from < states; from++) {
      let sum = 0;
      for (let to = 0; to < states; to++) sum += jumps[LONGEST_JUMP + to - from];
      this.#leaving[from] = (1 - NULL_CHANCE) / sum;
    }
    this.#runForward(jumps);
    this.#runBackward(jumps, jumpCounts);
  }

  /** After `infer`, makes each state that explains more than one word less likely to explain any. */
  penaliseFertileStates(): void {
    const { states, emissions, posteriors } = this;
    const cells = this.observed * states;
    for (let state = 0; state < states; state++) {
      let fertility = 0;
      for (let cell = state; cell < cells; cell += states) fertility += posteriors[cell];
      if (fertility <= 1) continue;
      const penalty = fertility ** -FERTILITY_COST;
      for (let cell = state; cell < cells; cell += states) emissions[cell] *= penalty;
    }
  }

  /** Leaves in `posteriors` the share of `#forward` in which the word came from the state itself. */
  #runForward(jumps: Float64Array): void {
    const { states, emissions, posteriors } = this;
    const forward = this.#forward;
    const arrivals = this.#work;
    for (let word = 0, row = 0; word < this.observed; word++, row += states) {
      const staying = NULL_CHANCE * this.nullEmissions[word];
      for (let to = 0; to < states; to++)
        arrivals[to] = word === 0 ? jumps[LONGEST_JUMP + to + 1] * (1 - NULL_CHANCE) : 0;
      for (let from = 0; word > 0 && from < states; from++) {
        if (forward[row - states + from] < BEAM) continue;
        const departure = forward[row - states + from] * this.#leaving[from];
        for (let to = 0, jump = LONGEST_JUMP - from; to < states; to++, jump++)
          arrivals[to] += departure * jumps[jump];
      }
      let sum = 0;
      for (let to = 0; to < states; to++) {
        const before = word === 0 ? jumps[LONGEST_JUMP + to + 1] : forward[row - states + to];
        posteriors[row + to] = arrivals[to] * emissions[row + to];
        forward[row + to] = posteriors[row + to] + staying * before;
        sum += forward[row + to];
      }
      this.#scales[word] = sum;
      for (let to = 0; to < states; to++) {
        forward[row + to] /= sum;
        posteriors[row + to] /= sum;
      }
    }
  }

  #runBackward(jumps: Float64Array, jumpCounts: Float64Array): void {
    const { states, emissions, posteriors } = this;
    const forward = this.#forward;
    const backward = this.#backward;
    const arrivals = this.#work;
    let row = (this.observed - 1) * states;
    let ending = 0;
    for (let state = 0; state < states; state++)
      ending += forward[row + state] * jumps[LONGEST_JUMP + states - state];
    for (let state = 0; state < states; state++)
      backward[state] = jumps[LONGEST_JUMP + states - state] / ending;

    for (let word = this.observed - 1; word >= 0; word--, row -= states) {
      let aligned = 0;
      for (let state = 0; state < states; state++) {
        aligned += posteriors[row + state] *= backward[state];
        arrivals[state] = (emissions[row + state] * backward[state]) / this.#scales[word];
      }
      this.nullPosteriors[word] = Math.max(0, 1 - aligned);
      if (word === 0) break;
      const staying = (NULL_CHANCE * this.nullEmissions[word]) / this.#scales[word];
      for (let from = 0; from < states; from++) {
        backward[from] *= staying;
        if (forward[row - states + from] < BEAM) continue;
        const departure = forward[row - states + from] * this.#leaving[from];
        let onward = 0;
        for (let to = 0, jump = LONGEST_JUMP - from; to < states; to++, jump++) {
          const path = jumps[jump] * arrivals[to];
          onward += path;
          jumpCounts[jump] += departure * path;
        }
        backward[from] += onward * this.#leaving[from];
      }
    }
  }
}
