import { withRoom } from '../../arrays.ts';
import { CORRECTION_WEIGHTS } from '../../learn/learnt-rule.ts';
import type { Weights } from '../../model/manifest.ts';

/** Every feature of the log-linear model, with the weight that tuning starts from and is held near.
 * They were tuned on 8,500 held-out Chinese sentences of Tatoeba (CC BY 2.0 FR). Logarithms are natural. */
export const STARTING_WEIGHTS = {
  languageModel: 1,
  words: 2.15,
  /** The words again, as far as the sentence is long: prose takes fewer for a source word than talk does. */
  wordsInProse: 0,

  // Rules: see rule-features.ts.
  targetGivenSource: 0.85,
  sourceGivenTarget: 0.6,
  lexicalTarget: 0.4,
  lexicalSource: 0.35,
  phrase: 0.5,
  treelet: 0.25,
  size: 0.6,
  seenOnce: 0.05,
  seenTwice: -0.4,
  deletion: -0.9,
  unalignedSourceFunction: -0.15,
  unalignedSourceContent: 0.65,
  unalignedTargetFunction: 1,
  unalignedTargetContent: 0.7,
  /** An unaligned word that would end a translation with nothing after it: "the dog is". */
  dangling: -6,
  changesNegation: -0.3,
  alignmentScore: 0.45,
  dictionaryAgrees: 0.4,
  dictionaryOnly: 0.65,
  dictionaryRank: -1.05,
  dictionaryInflected: -0.7,
  /** The words of a rule from the layer that does not lead. */
  upperLayer: 2,
  /** The same for a triangulated layer: its rules, and their words. */
  triangulated: 0,
  triangulatedWords: 0,
  corpus1: 0,
  corpus2: 0,
  corpus3: 0,
  corpus4: 0,
  corpus5: 0,
  corpus6: 0,
  corpus7: 0,
  corpus8: 0,

  // The nodes around a rule, and its place in the forest: see tree-features.ts.
  rootNode: 0.2,
  parentNode: 0.3,
  parentSimilarity: 0.95,
  childNodes: 1.05,
  bondNodes: 0.05,
  bondSimilarity: 0.95,
  bonds: -0.65,
  bondSwap: 0.6,
  bondWords: 0.05,
  headIsBond: -0.75,
  constituentBond: 0.15,
  brokenBond: -0.3,
  constituent: 0.4,
  brokenSpan: -0.25,
  runnerUpParse: -0.3,
  parseCost: -0.2,
  cutWord: 0.2,

  // Rules cut from whole examples: see edges/example-edges.ts.
  example: -0.45,
  exampleWords: -0.6,
  exampleOverlap: 0.35,
  exampleArcs: -0.6,
  removal: -0.9,
  insertion: -1.55,
  distantInsertion: -0.85,
  droppedOptional: -1.15,

  // Joins: see edges/join-edges.ts and reordering-features.ts.
  glue: 0.45,
  straight: -0.1,
  inverted: 0.3,
  invertedLength: 0.4,
  invertedAtPunctuation: -0.65,
  invertedBroken: 0.1,
  previousMonotone: 1.15,
  previousSwap: 0.45,
  previousDiscontinuous: 0.2,
  nextMonotone: 0.6,
  nextSwap: 0.3,
  nextDiscontinuous: 0.15,
  leftMonotone: 0.1,
  leftSwap: 0.1,
  leftDiscontinuous: 0.1,
  rightMonotone: 0.1,
  rightSwap: 0.1,
  rightDiscontinuous: 0.1,

  // What the predictors say: see order-features.ts and choice-features.ts.
  joinOrder: 0.55,
  joinOrderGain: 0.35,
  ruleOrder: 0.8,
  ruleOrderGain: 0.15,
  linkerOrder: 0.5,
  boundaryOrder: 0.85,
  lengthOrder: -0.2,
  ruleBlock: 1.4,
  bondBlock: 0.65,
  invertedBlock: 1.05,
  invertedHalves: 0.2,
  wordChoice: 1.6,
  insertionChoice: 1.1,
  deletionContext: 0.5,
  mergerContext: 0.35,
  /** See joint-features.ts. This and the other networks' features start from `NEURAL_WEIGHTS`. */
  jointModel: 0,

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

  // Rules cut from corrections: see edges/learnt-edges.ts.
  ...CORRECTION_WEIGHTS,

  // Whole translations: see ../rescoring.ts.
  rescoredWords: 0.5,
  votes: 3,
  bigrams: 0.01,
  trigrams: 0.01,
  fivegrams: 0.01,
  wordClasses: 0.35,
  operations: 0.1,
  dependencies: 0.1,
  // See ../reranking.ts.
  /** The joint model guides the search, but the larger networks know most of what it does. */
  jointAgain: 0,
  leftToRight: 0,
  rightToLeft: 0,
  recurrentFluency: 0,
  coverage: 0,
  sevengrams: 0,
};

/** The weights of a direction that has not been tuned. Without the parse, `fast` leans on other features. */
export const UNTUNED: { fast: Weights; default: Weights } = {
  default: STARTING_WEIGHTS,
  fast: {
    ...STARTING_WEIGHTS,
    words: 1.8,
    targetGivenSource: 0.7,
    sourceGivenTarget: 0.75,
    lexicalSource: 0.15,
    size: 0.1,
    seenOnce: -0.2,
    deletion: -2,
    unalignedSourceFunction: -0.5,
    unalignedSourceContent: 0.4,
    unalignedTargetContent: 0.5,
    dictionaryAgrees: 0.05,
    dictionaryOnly: 1,
    dictionaryRank: -1.45,
    dictionaryInflected: -1.05,
    parentNode: 0.1,
    cutWord: -0.05,
    glue: 0.2,
    inverted: 0.45,
    invertedLength: 0.15,
    invertedAtPunctuation: -1.35,
    invertedBroken: 0.3,
    previousSwap: 0.6,
    previousDiscontinuous: 0.6,
    nextSwap: 0.8,
    nextDiscontinuous: 0.65,
    wordChoice: 1.75,
    insertionChoice: 1.3,
    mergerContext: 0.25,
  },
};

/** Added to the default effort's weights, to start the best effort's from. Each word costs a network about 2 nats. */
export const NEURAL_WEIGHTS = {
  jointModel: 0.5,
  words: 0.5,
  jointAgain: -0.4,
  leftToRight: 2.5,
  rightToLeft: 1.8,
  rescoredWords: 2.2,
  recurrentFluency: -0.1,
  coverage: 0.1,
  sevengrams: 0.02,
} satisfies Partial<Record<FeatureName, number>>;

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
  isRecording = false;
  #record = new Float32Array(0);

  reset(weights: Float64Array, recording: boolean): this {
    this.#weights = weights;
    this.isRecording = recording;
    this.mark = 0;
    return this;
  }

  add(feature: number, value: number): void {
    this.score += this.#weights[feature] * value;
    if (this.isRecording && value !== 0) this.#note(feature, value);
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
