// Noise-contrastive training. The noise for a source word is what that word gave rise to elsewhere, so a
// score is the log of how much the context raises an outcome's chance, which the rules' counts cannot say.
import { hashText } from '../../core/hash.ts';
import {
  INPUTS,
  Inputs,
  NO_OUTCOME,
  OUTCOMES,
  ROLES,
  scoreOutcome,
  translationOutcome,
  WIDTH,
  type WordChoiceColumns,
} from '../../core/predict/network.ts';
import { Random } from '../../core/random.ts';
import { sigmoid } from '../filter/max-entropy.ts';
import { quantise } from '../train/learner.ts';
import type { Lessons } from './lessons.ts';
import { Observations } from './observations.ts';

const E = process.env;
const EPOCHS = Number(E.EP ?? 3);
const RATE = Number(E.LR ?? 0.05);
/** Every word teaches the gates and the endings, so they take smaller steps. */
const GATE_RATE = Number(E.GR ?? 0.3);
const ENDING_RATE = 0.2;
const NOISE = Number(E.K ?? 2);
/** Outcomes that end alike share a vector, so that a rare "-ed" form learns from the common ones. */
const ENDINGS = 512;

export function trainWordChoice(lessons: Lessons): WordChoiceColumns {
  const trainer = new Trainer(lessons);
  const order = Uint32Array.from(lessons.segments.keys());
  const random = new Random(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    random.shuffle(order);
    order.forEach((lesson, step) =>
      trainer.learn(lesson, RATE * (1 - (epoch + step / order.length) / EPOCHS)),
    );
  }
  return trainer.finish();
}

class Trainer {
  readonly #random = new Random(2);
  readonly #inputVectors = this.#randomVectors(INPUTS, 0.2);
  readonly #gates = this.#randomVectors(ROLES, 1);
  readonly #outcomeVectors = new Float32Array((OUTCOMES + ENDINGS) * WIDTH);
  readonly #endings = new Int32Array(OUTCOMES).fill(OUTCOMES);
  readonly #inputs = new Inputs();
  readonly #layer = new Float32Array(WIDTH);
  readonly #gradient = new Float32Array(WIDTH);
  readonly #lessons: Lessons;
  readonly #seen: Observations;
  #rate = 0;

  constructor(lessons: Lessons) {
    this.#seen = new Observations(lessons);
    this.#lessons = lessons;
    lessons.corpus.target.vocabulary.forEach((word, rank) => {
      const outcome = translationOutcome(rank);
      const ending = hashText(word.slice(word.endsWith('s') ? -1 : -2));
      if (outcome !== NO_OUTCOME) this.#endings[outcome] = OUTCOMES + (ending & (ENDINGS - 1));
    });
  }

  learn(lesson: number, rate: number): void {
    const { tokenStarts, lessonStarts, outcomes } = this.#seen;
    const sentence = this.#lessons.load(this.#lessons.segments[lesson]);
    this.#rate = rate;
    for (
      let position = 0, token = lessonStarts.values[lesson];
      position < sentence.length;
      position++, token++
    ) {
      this.#inputs.describe(sentence, position).activate(this.#layer, this.#inputVectors, this.#gates);
      this.#gradient.fill(0);
      for (
        let observation = tokenStarts.values[token];
        observation < tokenStarts.values[token + 1];
        observation++
      ) {
        this.#contrast(outcomes.values[observation], 1);
        for (let draw = 0; draw < NOISE; draw++)
          this.#contrast(this.#seen.drawNoise(observation, this.#random), 0);
      }
      this.#updateInputs();
    }
  }

  finish(): WordChoiceColumns {
    const vectors = this.#outcomeVectors;
    const withEnding = (at: number): number =>
      vectors[at] + vectors[this.#endings[Math.floor(at / WIDTH)] * WIDTH + (at % WIDTH)];
    const inputs = quantise(this.#inputVectors);
    const outcomes = quantise(Float32Array.from({ length: OUTCOMES * WIDTH }, (_, at) => withEnding(at)));
    return {
      inputVectors: inputs.bytes,
      gates: this.#gates.map((gate) => gate * inputs.unit * outcomes.unit),
      outcomeVectors: outcomes.bytes,
    };
  }

  #contrast(outcome: number, isReal: number): void {
    if (outcome === NO_OUTCOME) return;
    const vectors = this.#outcomeVectors;
    const layer = this.#layer;
    const gradient = this.#gradient;
    const ending = this.#endings[outcome];
    const score = scoreOutcome(vectors, outcome, layer) + scoreOutcome(vectors, ending, layer);
    const step = this.#rate * (isReal - sigmoid(score - Math.log(NOISE)));
    for (let k = 0, own = outcome * WIDTH, shared = ending * WIDTH; k < WIDTH; k++) {
      const change = step * layer[k];
      gradient[k] += step * (vectors[own + k] + vectors[shared + k]);
      vectors[own + k] += change;
      vectors[shared + k] += ENDING_RATE * change;
    }
  }

  #updateInputs(): void {
    const { ids, roles, count } = this.#inputs;
    const vectors = this.#inputVectors;
    const gates = this.#gates;
    for (let k = 0; k < WIDTH; k++) {
      if (this.#layer[k] === 0) continue;
      const gradient = this.#gradient[k];
      for (let i = 0; i < count; i++) {
        const vector = ids[i] * WIDTH + k;
        const gate = roles[i] * WIDTH + k;
        const value = vectors[vector];
        vectors[vector] = value + gradient * gates[gate];
        gates[gate] += GATE_RATE * gradient * value;
      }
    }
  }

  #randomVectors(count: number, spread: number): Float32Array {
    return Float32Array.from({ length: count * WIDTH }, () => (2 * this.#random.next() - 1) * spread);
  }
}
