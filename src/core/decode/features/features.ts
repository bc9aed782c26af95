import { withRoom } from '../../arrays.ts';
import type { Weights } from '../../model/manifest.ts';

/** Every feature of the log-linear model, with the weight that tuning starts from. Logarithms are natural. */
export const STARTING_WEIGHTS = {
  languageModel: 1,
  words: 1.8,

  // Rules: see rule-features.ts.
  targetGivenSource: 0.6,
  sourceGivenTarget: 0.5,
  lexicalTarget: 0.3,
  lexicalSource: 0.3,
  phrase: 0,
  treelet: -0.5,
  size: 0,
  seenOnce: -0.3,
  seenTwice: -0.1,
  deletion: -1,
  unalignedSourceFunction: 0,
  unalignedSourceContent: -0.5,
  unalignedTargetFunction: 0,
  unalignedTargetContent: -0.5,
  changesNegation: -1,
  alignmentScore: 0,
  dictionaryAgrees: 0.5,
  dictionaryOnly: 0,
  dictionaryRank: -0.3,
  dictionaryInflected: -0.3,
  upperLayer: 2,
  corpus1: 0,
  corpus2: 0,
  corpus3: 0,
  corpus4: 0,
  corpus5: 0,
  corpus6: 0,
  corpus7: 0,
  corpus8: 0,

  // The nodes around a rule, and its place in the forest: see tree-features.ts.
  rootNode: 0.1,
  parentNode: 0.2,
  parentSimilarity: 0.1,
  childNodes: 0.1,
  bondNodes: 0.2,
  bondSimilarity: 0.1,
  bonds: 0,
  bondSwap: 0,
  bondWords: 0,
  headIsBond: 0,
  constituentBond: 0,
  brokenBond: -1,
  constituent: 0,
  brokenSpan: 0,
  parseCost: -0.2,
  cutWord: -0.3,

  // Rules cut from whole examples: see edges/example-edges.ts.
  example: -2,
  exampleWords: 0,
  exampleOverlap: 1,
  exampleArcs: 0,
  removal: -1,
  insertion: -1,
  distantInsertion: -0.5,
  droppedOptional: -0.5,

  // Joins: see edges/join-edges.ts and reordering-features.ts.
  glue: 0,
  straight: 0,
  inverted: -1,
  invertedLength: -0.2,
  invertedAtPunctuation: -1,
  invertedBroken: -0.5,
  previousMonotone: 0.3,
  previousSwap: 0.3,
  previousDiscontinuous: 0.3,
  nextMonotone: 0.3,
  nextSwap: 0.3,
  nextDiscontinuous: 0.3,

  // Words with no rule: see edges/unknown-edges.ts.
  copied: -3,
  romanised: -6,
  romanisedName: 0,
};

export type FeatureName = keyof typeof STARTING_WEIGHTS;
export const FEATURE_NAMES = Object.keys(STARTING_WEIGHTS) as FeatureName[];

/** Each feature's place in a vector. */
export const Feature = Object.fromEntries(FEATURE_NAMES.map((name, index) => [name, index])) as Readonly<
  Record<FeatureName, number>
>;

export function weightVector(weights: Weights): Float64Array {
  return Float64Array.from(FEATURE_NAMES, (name) => weights[name] ?? 0);
}

/** The features that are not zero, by name and to three decimal places. */
export function namedValues(vector: Float64Array): Weights {
  const named = FEATURE_NAMES.map((name, index) => [name, Math.round(vector[index] * 1000) / 1000] as const);
  return Object.fromEntries(named.filter(([, value]) => value !== 0));
}

/** Weighs features as they fire. For tuning and explanations it also records them, so each is written once. */
export class FeatureScorer {
  score = 0;
  /** The end of the record, which holds features and values by turns. */
  mark = 0;
  #weights: Float64Array = new Float64Array(0);
  #recording = false;
  #record = new Float32Array(0);

  reset(weights: Float64Array, recording: boolean): this {
    this.#weights = weights;
    this.#recording = recording;
    this.mark = 0;
    return this;
  }

  add(feature: number, value: number): void {
    this.score += this.#weights[feature] * value;
    if (this.#recording && value !== 0) this.#note(feature, value);
  }

  weight(feature: number): number {
    return this.#weights[feature];
  }

  #note(feature: number, value: number): void {
    this.#record = withRoom(this.#record, this.mark + 2);
    this.#record[this.mark++] = feature;
    this.#record[this.mark++] = value;
  }

  addRecorded(start: number, end: number, vector: Float64Array): void {
    for (let i = start; i < end; i += 2) vector[this.#record[i]] += this.#record[i + 1];
  }
}
