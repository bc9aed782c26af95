import { Clues, sigmoid, WEIGHT_STEP } from '../../core/predict/classifier.ts';
import type { Sentence } from '../../core/predict/sentence.ts';
import { slotMask } from '../../core/syntax/linear-model.ts';
import { Learner, type Schedule } from '../train/learner.ts';
import type { Lessons } from './lessons.ts';

/** Smaller gradients are dropped, which saves most of the time. */
const NEGLIGIBLE = 0.01;

/** Learns from one decision at a time: its `clues` are filled in, and then its answer is given. */
class Pupil {
  readonly clues = new Clues();
  readonly #learner: Learner;

  constructor(learner: Learner) {
    this.#learner = learner;
  }

  /** `chance` is 1 for yes and 0 for no. */
  answer(chance: number): void {
    this.#push(0, chance - sigmoid(this.clues.sum(this.#learner.weights)));
  }

  choose(answer: number, labelCount: number): void {
    const odds = Array.from({ length: labelCount }, (_, label) =>
      Math.exp(this.clues.sum(this.#learner.weights, label)),
    );
    const total = odds.reduce((a, b) => a + b);
    odds.forEach((own, label) => this.#push(label, Number(label === answer) - own / total));
  }

  #push(label: number, gradient: number): void {
    if (Math.abs(gradient) < NEGLIGIBLE) return;
    const { hashes, count } = this.clues;
    const mask = slotMask(this.#learner.weights);
    for (let i = 0; i < count; i++) this.#learner.push((hashes[i] & mask) + label, gradient);
  }
}

/** `teach` puts one sentence's decisions to the pupil. Returns the weights as they are stored. */
export function trainClassifier(
  lessons: Lessons,
  schedule: Schedule,
  teach: (pupil: Pupil, sentence: Sentence, segment: number) => void,
): Int8Array {
  const learner = new Learner(schedule);
  const pupil = new Pupil(learner);
  const weights = learner.train(lessons.segments, (segment) => teach(pupil, lessons.load(segment), segment));
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
}
