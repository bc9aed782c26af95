import { LONGEST_PHRASE } from '../examples/pattern.ts';

export const EFFORTS = ['fast', 'default', 'best'] as const;
export type Effort = (typeof EFFORTS)[number];

/** The counters that bound a search. The clock cannot, as it stands still inside a deployed Worker. */
export interface SearchSettings {
  /** The most hypotheses taken for one span. */
  pops: number;
  /** Hypotheses taken beyond those that a larger span has asked for, in case one of them is better. */
  lookahead: number;
  /** A span that is less likely than this to stay in one piece is not moved, and has no treelets or swaps. */
  leastBlockLogChance: number;
  /** How far below a span's best a hypothesis may score, with the language model's weight at 1. */
  beam: number;
  treelets: boolean;
  /** Translations tried for one phrase, and for one treelet. */
  phraseRules: number;
  treeletRules: number;
  /** The most words of a phrase or dictionary entry that is looked up. */
  longestPhrase: number;
  /** Whole examples that rules are cut from, for one unit. */
  examples: number;
  /** The search's best translations of a unit that are scored again, as wholes. */
  rescored: number;
  /** Any two neighbours may swap within a span this long; beyond it, only within constituents. */
  freeSpan: number;
  /** Whether an input equal to a corpus line is given that line's translation. */
  exactMatches: boolean;
  /** Whether a word that the model lacks is cut into parts or romanised, before it is passed through. */
  guessUnknown: boolean;
  /** Whether dates, times, money and the like are tagged tokens, as they must have been in the build. */
  entities: boolean;
  /** Whether the language model has a tag for rare names. */
  nameTags: boolean;
  parse: boolean;
  /** Whether rules may match subtrees of the runner-up parses too. */
  forest: boolean;
  flexibleRules: boolean;
  /** Whether phrases that are not subtrees are used, and neighbours joined outside constituents. */
  phrases: boolean;
  /** Whether each of the `SYSTEMS` translates the sentence, and one of them is chosen. */
  selection: boolean;
}

const DEFAULT: SearchSettings = {
  pops: 28,
  lookahead: 1,
  leastBlockLogChance: -1.2,
  beam: 8,
  phraseRules: 16,
  treelets: true,
  treeletRules: 5,
  longestPhrase: LONGEST_PHRASE,
  examples: 5,
  rescored: 28,
  freeSpan: 10,
  exactMatches: true,
  guessUnknown: true,
  entities: true,
  nameTags: false,
  parse: true,
  forest: false,
  flexibleRules: true,
  phrases: true,
  selection: false,
};

export const SEARCH_SETTINGS: Readonly<Record<Effort, SearchSettings>> = {
  fast: {
    ...DEFAULT,
    pops: 6,
    lookahead: 0,
    beam: 4,
    phraseRules: 6,
    treelets: false,
    examples: 0,
    rescored: 0,
    freeSpan: 7,
    parse: false,
  },
  default: DEFAULT,
  best: {
    ...DEFAULT,
    pops: 80,
    beam: 10,
    phraseRules: 20,
    lookahead: 4,
    leastBlockLogChance: -4,
    treeletRules: 20,
    examples: 32,
    rescored: 80,
    freeSpan: 12,
  },
};

/** Networks make good use of a wide beam. Their time comes out of the rest of the search. */
export const WITH_NETWORKS = {
  pops: 40,
  beam: 13,
  rescored: 40,
  examples: 8,
  treeletRules: 10,
  lookahead: 2,
  leastBlockLogChance: -2.5,
} satisfies Partial<SearchSettings>;

/** Everything together, phrases alone, and trees alone. */
export const SYSTEMS: readonly Partial<SearchSettings>[] = [
  {},
  { treelets: false, examples: 0 },
  { phrases: false },
];
