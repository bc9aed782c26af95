import { packObject } from '../../core/model/object.ts';
import { CLASSIFIER_KIND, type ClassifierFields } from '../../core/source/classifier.ts';
import { trainCrf, type LabelledSequence } from '../train/crf.ts';
import { quantise } from '../train/learner.ts';

const FEWEST_BITS = 12;

/** Gathers labelled examples, and trains a `Classifier` on them. */
export class Examples {
  readonly #labelCount: number;
  readonly #examples: LabelledSequence[] = [];

  constructor(labelCount: number) {
    this.#labelCount = labelCount;
  }

  add(features: readonly number[], label: number): void {
    const labelCount = this.#labelCount;
    this.#examples.push({ length: 1, labelCount, features: Int32Array.from(features), labels: [label] });
  }

  /** The model takes at most 2 to the power of `mostBits` bytes. */
  train(mostBits: number): Uint8Array {
    const bits = Math.min(mostBits, Math.max(FEWEST_BITS, Math.ceil(Math.log2(16 * this.#examples.length))));
    const { bytes, unit } = quantise(trainCrf(this.#examples, { bits, epochs: 2, rate: 0.15 }));
    const fields: ClassifierFields = { labelCount: this.#labelCount, weights: bytes, natsPerUnit: unit };
    return packObject(CLASSIFIER_KIND, fields);
  }
}
