import { withRoom } from '../../arrays.ts';
import type { Weights } from '../../model/manifest.ts';

/** Every feature of the log-linear model, with the weight that tuning starts from. Logarithms are natural. */
export const STARTING_WEIGHTS = {
  languageModel: 1,
  words: 1.75,

  // Rules: see rule-features.ts.
  targetGivenSource: 0.35,
  sourceGivenTarget: 0.7,
  lexicalTarget: 0.3,
  lexicalSource: 0.35,
  phrase: 0.4,
  treelet: 0.35,
  size: 0.7,
  seenOnce: 0.4,
  seenTwice: -0.4,
  deletion: -0.95,
  unalignedSourceFunction: 0.1,
  unalignedSourceContent: 0.2,
  unalignedTargetFunction: 0.45,
  unalignedTargetContent: 0.55,
  changesNegation: -0.3,
  alignmentScore: 0.15,
  dictionaryAgrees: 0.1,
  dictionaryOnly: 0.4,
  dictionaryRank: -0.5,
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
  rootNode: 0.15,
  parentNode: 0.25,
  parentSimilarity: 0.5,
  childNodes: 0.9,
  bondNodes: 0.2,
  bondSimilarity: 0.35,
  bonds: -0.35,
  bondSwap: 0.3,
  bondWords: -0.1,
  headIsBond: -1.05,
  constituentBond: 0.05,
  brokenBond: 0.05,
  constituent: 0.7,
  brokenSpan: -0.1,
  runnerUpParse: -0.3,
  parseCost: -0.2,
  cutWord: 0.2,

  // Rules cut from whole examples: see edges/example-edges.ts.
  example: -0.35,
  exampleWords: -0.2,
  exampleOverlap: 0.25,
  exampleArcs: -0.15,
  removal: -0.8,
  insertion: -1.05,
  distantInsertion: -0.45,
  droppedOptional: -0.9,

  // Joins: see edges/join-edges.ts and reordering-features.ts.
  glue: 0.35,
  straight: -0.1,
  inverted: 0.05,
  invertedLength: 0.3,
  invertedAtPunctuation: -0.4,
  invertedBroken: -0.05,
  previousMonotone: 0.8,
  previousSwap: 0.3,
  previousDiscontinuous: 0.55,
  nextMonotone: 0.5,
  nextSwap: 0.4,
  nextDiscontinuous: 0.75,
  leftMonotone: 0.1,
  leftSwap: 0.1,
  leftDiscontinuous: 0.1,
  rightMonotone: 0.1,
  rightSwap: 0.1,
  rightDiscontinuous: 0.1,

  // What the predictors say: see order-features.ts and choice-features.ts.
  joinOrder: 0.2,
  joinOrderGain: 0.25,
  ruleOrder: 0.75,
  ruleOrderGain: 0.05,
  linkerOrder: 0.55,
  boundaryOrder: 0.4,
  lengthOrder: -0.2,
  ruleBlock: 0.75,
  bondBlock: 0.7,
  invertedBlock: 0.65,
  invertedHalves: -0.25,
  wordChoice: 1.2,
  insertionChoice: 0.7,
  deletionContext: 0.55,
  mergerContext: 0.25,

  // Words with no rule: see edges/unknown-edges.ts.
  copied: -3,
  romanised: -6,
  romanisedName: -0.6,

  // Recognised names: see edges/name-edges.ts.
  cutName: -25,
  listedName: -1,
  spelledName: -3,
  taggedName: -6,
  wordAsName: 4,
  fullName: 14,
  nameAffix: 3,
  originalSpelling: 20,
  latinName: 0,

  // Whole translations: see ../rescoring.ts.
  rescoredWords: 0.1,
  votes: 2,
  bigrams: 0.01,
  trigrams: 0.01,
  fivegrams: 0.01,
  wordClasses: 0.4,
  operations: 0.1,
  dependencies: 0.1,
};

/** The weights of a direction that has not been tuned. */
export const UNTUNED: { fast: Weights; default: Weights } = {
  fast: STARTING_WEIGHTS,
  default: STARTING_WEIGHTS,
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
