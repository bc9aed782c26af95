import { withRoom } from '../../arrays.ts';
import type { Weights } from '../../model/manifest.ts';

/** Every feature of the log-linear model, with the weight that tuning starts from. Logarithms are natural. */
export const STARTING_WEIGHTS = {
  languageModel: 1,
  words: 2,

  // Rules: see rule-features.ts.
  targetGivenSource: 0.7,
  sourceGivenTarget: 0.4,
  lexicalTarget: 0.2,
  lexicalSource: 0.5,
  phrase: -0.1,
  treelet: -0.4,
  size: 0.4,
  seenOnce: -0.3,
  seenTwice: -0.2,
  deletion: -0.6,
  unalignedSourceFunction: -0.3,
  unalignedSourceContent: 0.5,
  unalignedTargetFunction: 0.4,
  unalignedTargetContent: 0,
  changesNegation: -0.3,
  alignmentScore: 0.5,
  dictionaryAgrees: 0.3,
  dictionaryOnly: 0.4,
  dictionaryRank: -0.4,
  dictionaryInflected: -0.4,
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
  rootNode: 0.8,
  parentNode: 0,
  parentSimilarity: 0.3,
  childNodes: 0.8,
  bondNodes: 0,
  bondSimilarity: 0.8,
  bonds: -0.7,
  bondSwap: -0.1,
  bondWords: -0.2,
  headIsBond: -0.2,
  constituentBond: 0,
  brokenBond: -0.1,
  constituent: 0.4,
  brokenSpan: 0.2,
  runnerUpParse: -0.3,
  parseCost: -0.2,
  cutWord: 0.1,

  // Rules cut from whole examples: see edges/example-edges.ts.
  example: -0.5,
  exampleWords: -0.1,
  exampleOverlap: 0.5,
  exampleArcs: -0.4,
  removal: -1,
  insertion: -0.9,
  distantInsertion: -0.7,
  droppedOptional: -0.9,

  // Joins: see edges/join-edges.ts and reordering-features.ts.
  glue: 0.5,
  straight: -0.3,
  inverted: -0.2,
  invertedLength: 0.1,
  invertedAtPunctuation: -0.4,
  invertedBroken: -0.2,
  previousMonotone: 1,
  previousSwap: 0.4,
  previousDiscontinuous: 0.5,
  nextMonotone: 0.2,
  nextSwap: 0.4,
  nextDiscontinuous: 0.4,
  leftMonotone: 0.1,
  leftSwap: 0.1,
  leftDiscontinuous: 0.1,
  rightMonotone: 0.1,
  rightSwap: 0.1,
  rightDiscontinuous: 0.1,

  // What the predictors say: see order-features.ts and choice-features.ts.
  joinOrder: 0.2,
  joinOrderGain: 0.2,
  ruleOrder: 0.1,
  ruleOrderGain: 0.1,
  linkerOrder: 0.05,
  boundaryOrder: 0.15,
  lengthOrder: 0.02,
  ruleBlock: 0.2,
  bondBlock: 0.2,
  invertedBlock: 0.2,
  invertedHalves: 0.1,
  wordChoice: 0.5,
  insertionChoice: 0.4,
  deletionContext: 0.4,
  mergerContext: 0.3,

  // Words with no rule: see edges/unknown-edges.ts.
  copied: -3,
  romanised: -6,
  romanisedName: -0.2,

  // Whole translations: see ../rescoring.ts.
  rescoredWords: 0.3,
  votes: 0.5,
  bigrams: 0.01,
  trigrams: 0.01,
  fivegrams: 0.01,
  wordClasses: 0.2,
  operations: 0.1,
  dependencies: 0.1,
};

/** The weights of a direction that has not been tuned. */
export const UNTUNED = { fast: STARTING_WEIGHTS, default: STARTING_WEIGHTS };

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
