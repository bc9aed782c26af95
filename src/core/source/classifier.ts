import { mix } from '../hash.ts';
import { unpackObject } from '../model/object.ts';
import { scoreLabels } from '../syntax/linear-model.ts';

export const CLASSIFIER_KIND = 'classifier';

export interface ClassifierFields {
  labelCount: number;
  weights: Int8Array;
  natsPerUnit: number;
}

/** A stored maximum-entropy model over hashed features. */
export class Classifier {
  readonly #fields: ClassifierFields;

  constructor(bytes: Uint8Array, name: string) {
    this.#fields = unpackObject<ClassifierFields>(CLASSIFIER_KIND, bytes, name);
  }

  /** Each label's score, in nats. */
  score(features: readonly number[]): Float32Array {
    const { labelCount, weights, natsPerUnit } = this.#fields;
    const scores = scoreLabels({ length: 1, labelCount, features: Int32Array.from(features) }, weights);
    return scores.map((score) => score * natsPerUnit);
  }

  /** How much likelier label 1 is than label 0, in nats. */
  logOdds(features: readonly number[]): number {
    const [no, yes] = this.score(features);
    return yes - no;
  }
}

/** Makes features of a list of values, by telling them apart by their place in it. */
export function numberFeatures(values: readonly number[]): number[] {
  return values.map((value, index) => mix(mix(index, value), index));
}
