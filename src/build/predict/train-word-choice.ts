// Noise-contrastive training. The noise for a source word is what that word gave rise to elsewhere, so a
// score is the log of how much the context raises an outcome's chance, which the rules' counts cannot say.
import { groupItems, type Groups } from '../../core/arrays.ts';
import { mainLink } from '../../core/examples/rule-cutter.ts';
import { hashText } from '../../core/hash.ts';
import type { Sentence } from '../../core/predict/sentence.ts';
import {
  INPUTS,
  insertionOutcome,
  NO_OUTCOME,
  OUTCOMES,
  ROLES,
  scoreOutcome,
  SILENCE,
  translationOutcome,
  WIDTH,
  WordContext,
  type WordChoiceColumns,
} from '../../core/predict/word-choice.ts';
import { Random } from '../../core/random.ts';
import { Growing } from '../columns.ts';
import { sigmoid } from '../filter/max-entropy.ts';
import { quantise } from '../train/learner.ts';
import type { Lessons } from './lessons.ts';

const E = process.env;
const EPOCHS = Number(E.EP ?? 3);
const RATE = Number(E.LR ?? 0.05);
const GATE_RATE = Number(E.GR ?? 0.02);
const NOISE = Number(E.K ?? 2);
/** The share of the noise that comes from any source word at all. */
const STRAY_NOISE = Number(E.SN ?? 0.1);
/** Outcomes that end alike share a vector, so that a rare "-ed" form learns from the common ones. */
const ENDINGS = 512;

export function trainWordChoice(lessons: Lessons): WordChoiceColumns {
  const trainer = new Trainer(lessons);
  const order = Uint32Array.from(lessons.segments.keys());
  const random = new Random(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    random.shuffle(order);
    order.forEach((lesson, step) => trainer.learn(lesson, RATE * (1 - (epoch + step / order.length) / EPOCHS)));
    if (E.V) console.log(epoch, trainer.loss / trainer.n); trainer.loss = trainer.n = 0;
  }
  return trainer.finish();
}

/** What each source token of the lessons gave rise to. */
class Observations {
  readonly outcomes = new Growing(Int32Array);
  readonly words = new Growing(Int32Array);
  /** Each token's first outcome, and each lesson's first token. */
  readonly tokenStarts = new Growing(Uint32Array);
  readonly lessonStarts = new Growing(Uint32Array);

  constructor(lessons: Lessons) {
    const { example } = lessons;
    const { source, target } = example;
    for (const segment of lessons.segments) {
      lessons.load(segment);
      const outcomes = Array.from({ length: source.length }, (): number[] => []);
      let previous = -1;
      for (let position = 0; position < target.length; position++) {
        if (!target.isAligned(position)) {
          if (previous >= 0) outcomes[mainLink(example, previous)].push(insertionOutcome(target.words[position], false));
          continue;
        }
        const own = outcomes[mainLink(example, position)];
        own.push(translationOutcome(target.words[position]));
        for (let before = previous + 1; before < position; before++) own.push(insertionOutcome(target.words[before], true));
        previous = position;
      }
      this.lessonStarts.push(this.tokenStarts.length);
      outcomes.forEach((own, position) => this.#addToken(source.words[position], own.length > 0 ? own : [SILENCE]));
    }
    this.tokenStarts.push(this.outcomes.length);
  }

  #addToken(word: number, outcomes: readonly number[]): void {
    this.tokenStarts.push(this.outcomes.length);
    for (const outcome of outcomes) {
      this.outcomes.push(outcome);
      this.words.push(word);
    }
  }
}

class Trainer {
  loss = 0; n = 0;
  readonly #random = new Random(2);
  readonly #inputVectors = this.#randomVectors(INPUTS, Number(E.I0 ?? 0.3));
  readonly #gates = this.#randomVectors(ROLES, 1);
  readonly #outcomeVectors = new Float32Array((OUTCOMES + ENDINGS) * WIDTH);
  readonly #endings = new Int32Array(OUTCOMES).fill(OUTCOMES);
  readonly #context = new WordContext();
  readonly #layer = new Float32Array(WIDTH);
  readonly #gradient = new Float32Array(WIDTH);
  readonly #lessons: Lessons;
  readonly #seen: Observations;
  readonly #byWord: Groups;

  constructor(lessons: Lessons) {
    const { source, target } = lessons.corpus;
    const seen = (this.#seen = new Observations(lessons));
    this.#lessons = lessons;
    this.#byWord = groupItems(seen.words.length, source.vocabulary.length, (i) => seen.words.values[i]);
    target.vocabulary.forEach((word, rank) => {
      const outcome = translationOutcome(rank);
      const ending = hashText(word.slice(word.endsWith('s') ? -1 : -2));
      if (outcome !== NO_OUTCOME) this.#endings[outcome] = OUTCOMES + (ending & (ENDINGS - 1));
    });
  }

  learn(lesson: number, rate: number): void {
    const sentence = this.#lessons.load(this.#lessons.segments[lesson]);
    for (let position = 0; position < sentence.length; position++) {
      this.#learnToken(sentence, position, this.#seen.lessonStarts.values[lesson] + position, rate);
    }
  }

  finish(): WordChoiceColumns {
    const vectors = this.#outcomeVectors;
    const inputs = quantise(this.#inputVectors);
    const outcomes = quantise(
      Float32Array.from({ length: OUTCOMES * WIDTH }, (_, at) => vectors[at] + vectors[this.#endings[Math.floor(at / WIDTH)] * WIDTH + (at % WIDTH)]),
    );
    return {
      inputVectors: inputs.bytes,
      gates: this.#gates.map((gate) => gate * inputs.unit * outcomes.unit),
      outcomeVectors: outcomes.bytes,
    };
  }

  #learnToken(sentence: Sentence, position: number, token: number, rate: number): void {
    const { outcomes, words, tokenStarts } = this.#seen;
    this.#context.describe(sentence, position).activate(this.#inputVectors, this.#gates, this.#layer, 0);
    this.#gradient.fill(0);
    for (let i = tokenStarts.values[token]; i < tokenStarts.values[token + 1]; i++) {
      this.#contrast(outcomes.values[i], 1, rate);
      for (let draw = 0; draw < NOISE; draw++) this.#contrast(outcomes.values[this.#drawNoise(words.values[i])], 0, rate);
      this.n++;
    }
    this.#updateInputs();
  }

  #drawNoise(word: number): number {
    const { starts, order } = this.#byWord;
    const random = this.#random;
    if (random.next() < STRAY_NOISE) return random.below(order.length);
    return order[starts[word] + random.below(starts[word + 1] - starts[word])];
  }

  #contrast(outcome: number, isReal: number, rate: number): void {
    if (outcome === NO_OUTCOME) return;
    const [vectors, layer, gradient] = [this.#outcomeVectors, this.#layer, this.#gradient];
    const ending = this.#endings[outcome];
    const score = scoreOutcome(vectors, outcome, layer, 0) + scoreOutcome(vectors, ending, layer, 0);
    const error = isReal - sigmoid(score - Math.log(NOISE));
    this.loss -= Math.log(1 - Math.abs(error));
    const step = rate * error;
    for (let k = 0, own = outcome * WIDTH, shared = ending * WIDTH; k < WIDTH; k++) {
      gradient[k] += step * (vectors[own + k] + vectors[shared + k]);
      vectors[own + k] += step * layer[k];
      vectors[shared + k] += 0.2 * step * layer[k];
    }
  }

  #updateInputs(): void {
    const { inputs, roles, count } = this.#context;
    const [vectors, gates, gradient] = [this.#inputVectors, this.#gates, this.#gradient];
    for (let k = 0; k < WIDTH; k++) if (this.#layer[k] === 0) gradient[k] = 0;
    for (let i = 0; i < count; i++) {
      for (let k = 0, vector = inputs[i] * WIDTH, gate = roles[i] * WIDTH; k < WIDTH; k++) {
        const value = vectors[vector + k];
        vectors[vector + k] = value + gradient[k] * gates[gate + k];
        gates[gate + k] += GATE_RATE * gradient[k] * value;
      }
    }
  }

  #randomVectors(count: number, spread: number): Float32Array {
    return Float32Array.from({ length: count * WIDTH }, () => (2 * this.#random.next() - 1) * spread);
  }
}
