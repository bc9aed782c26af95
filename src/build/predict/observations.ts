import { groupItems, type Groups } from '../../core/arrays.ts';
import type { Example } from '../../core/examples/example.ts';
import { mainLink } from '../../core/examples/rule-cutter.ts';
import { insertionOutcome, SILENCE, translationOutcome } from '../../core/predict/network.ts';
import type { Random } from '../../core/random.ts';
import { Growing } from '../columns.ts';
import type { Lessons } from './lessons.ts';

/** The share of the noise that comes from any source word at all. */
const STRAY_NOISE = 0.1;

/** What each source token of the lessons gave rise to. */
export class Observations {
  readonly outcomes = new Growing(Int32Array);
  /** Each token's first outcome, and each lesson's first token. */
  readonly tokenStarts = new Growing(Uint32Array);
  readonly lessonStarts = new Growing(Uint32Array);
  readonly #words = new Growing(Int32Array);
  readonly #byWord: Groups;

  constructor(lessons: Lessons) {
    const { example } = lessons;
    for (const segment of lessons.segments) {
      lessons.load(segment);
      this.lessonStarts.push(this.tokenStarts.length);
      listOutcomes(example).forEach((own, position) =>
        this.#addToken(example.source.words[position], own.length > 0 ? own : [SILENCE]),
      );
    }
    this.tokenStarts.push(this.outcomes.length);
    const words = this.#words;
    this.#byWord = groupItems(words.length, lessons.corpus.source.vocabulary.length, (i) => words.values[i]);
  }

  /** Mostly an outcome that the same source word had somewhere. */
  drawNoise(observation: number, random: Random): number {
    const { starts, order } = this.#byWord;
    const word = this.#words.values[observation];
    const isStray = random.next() < STRAY_NOISE;
    const drawn = isStray
      ? random.below(order.length)
      : order[starts[word] + random.below(starts[word + 1] - starts[word])];
    return this.outcomes.values[drawn];
  }

  #addToken(word: number, outcomes: readonly number[]): void {
    this.tokenStarts.push(this.outcomes.length);
    for (const outcome of outcomes) {
      this.outcomes.push(outcome);
      this.#words.push(word);
    }
  }
}

/** By source word. An unaligned word counts for both its aligned neighbours, as a rule may hold either. */
function listOutcomes(example: Example): number[][] {
  const { source, target } = example;
  const outcomes = Array.from({ length: source.length }, (): number[] => []);
  let previous = -1;
  for (let position = 0; position < target.length; position++) {
    if (!target.isAligned(position)) {
      if (previous >= 0)
        outcomes[mainLink(example, previous)].push(insertionOutcome(target.words[position], false));
      continue;
    }
    const own = outcomes[mainLink(example, position)];
    own.push(translationOutcome(target.words[position]));
    for (let before = previous + 1; before < position; before++)
      own.push(insertionOutcome(target.words[before], true));
    previous = position;
  }
  return outcomes;
}
