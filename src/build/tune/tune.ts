import {
  Feature,
  FEATURE_NAMES,
  namedValues,
  weightVector,
  type FeatureName,
} from '../../core/decode/features/features.ts';
import {
  SEARCH_SETTINGS,
  WITH_NETWORKS,
  type Effort,
  type SearchSettings,
} from '../../core/decode/settings.ts';
import type { Weights } from '../../core/model/manifest.ts';
import { splitRange } from '../columns.ts';
import { bleuScore } from '../evaluate/metrics/bleu.ts';
import type { Advance } from '../progress.ts';
import type { StoredDirection } from '../publish/model-folder.ts';
import type { Threads } from '../threads.ts';
import { mergeLists, type DevPair, type NamedCandidates } from './candidate-lists.ts';
import { dotRow, type CandidateList } from './optimiser.ts';
import { oracleBleu, statisticsOfBest } from './oracle.ts';

export interface TuningSettings {
  pairs: readonly DevPair[];
  /** Features that get no weight. */
  ignored: readonly FeatureName[];
  optimiser: keyof typeof SEEDS;
  rounds: number;
}

export const USUAL_TUNING = { optimiser: 'runExpectedBleu', rounds: 4 } as const;

const LIST_LENGTH = 80;
/** A narrow beam would hide from the lists whatever the present weights dislike. */
const LIST_SEARCH = { rescored: 0, beam: SEARCH_SETTINGS.default.beam };
/** An optimiser that draws lots is run several times, and its results averaged. */
const SEEDS = { runExpectedBleu: [1], runMira: [1, 2, 3, 4], runMert: [1, 2] };
const BATCHES = 12;
/** The last rounds differ mostly by noise, which their mean has less of. */
const AVERAGED_ROUNDS = 2;
/** The features from here on are those of whole translations. */
const FIRST_RESCORED = Feature.rescoredWords;

/** Against the references' length. A little too long costs a reader less than a lost word. */
const WANTED_LENGTH = 1.005;
/** About how much longer the output gets if a word weighs 1 more. */
const LENGTH_PER_WEIGHT = 0.07;
/** With networks, scores lie so many times as far apart. */
const STIFFNESS_OF_NETWORKS = 4;
const LENGTH_STEPS = { most: 3, largest: 0.3, smallest: 0.03, worstLoss: 0.3 };

/** Tunes one effort's weights for BLEU: those of the search, and then those of rescoring. */
export async function tune(
  model: StoredDirection,
  effort: Exclude<Effort, 'best'>,
  settings: TuningSettings,
  threads: Threads,
  advance: Advance,
): Promise<Weights> {
  const tuner = new Tuner(model, effort, settings, threads);
  const weights = weightVector(model.direction.weights[effort]);
  for (const name of settings.ignored) weights[Feature[name]] = 0;
  weights.set((await tuner.tuneSearch(weights, advance)).subarray(0, FIRST_RESCORED));
  const rescored = model.direction.search.rescored ?? SEARCH_SETTINGS[effort].rescored;
  if (rescored > 0) weights.set(await tuner.tuneRescoring(weights, rescored), FIRST_RESCORED);
  return namedValues(await tuner.fitLength(weights, Feature.words, 1));
}

/**
 * Tunes the best effort's reranking by k-best MIRA. Its search keeps the default effort's weights. The oracle is the BLEU
 * of the best choice from each list that the networks are given, which no reranking could beat.
 */
export async function tuneReranking(
  model: StoredDirection,
  settings: TuningSettings,
  threads: Threads,
): Promise<{ weights: Weights; oracle: number }> {
  const tuner = new Tuner(model, 'best', { ...settings, optimiser: 'runMira' }, threads);
  const weights = weightVector(model.direction.weights.best!);
  const oracle = oracleBleu(await tuner.decode(weights, WITH_NETWORKS.rescored, { rescored: 0 }));
  weights.set(await tuner.tuneRescoring(weights, WITH_NETWORKS.rescored), FIRST_RESCORED);
  const fitted = await tuner.fitLength(weights, Feature.rescoredWords, STIFFNESS_OF_NETWORKS);
  return { weights: namedValues(fitted), oracle };
}

class Tuner {
  readonly #model: StoredDirection;
  readonly #effort: Effort;
  readonly #settings: TuningSettings;
  readonly #threads: Threads;

  constructor(model: StoredDirection, effort: Effort, settings: TuningSettings, threads: Threads) {
    this.#model = model;
    this.#effort = effort;
    this.#settings = settings;
    this.#threads = threads;
  }

  /** Each round decodes, and optimises on the n-best lists of all rounds so far. */
  async tuneSearch(starting: Float64Array, advance: Advance): Promise<Float64Array> {
    const lists: NamedCandidates[] = [];
    const history: Float64Array[] = [];
    const { rounds } = this.#settings;
    let weights = starting;
    for (let round = 0; round < rounds; round++) {
      const latest = await this.decode(normalise(weights), LIST_LENGTH, LIST_SEARCH);
      latest.forEach((list, sentence) => (lists[sentence] = mergeLists(lists[sentence], list)));
      const statistics = statisticsOfBest(latest);
      advance(
        round / rounds,
        `BLEU ${bleuScore(statistics).toFixed(2)}, length ratio ${(statistics[0] / statistics[1]).toFixed(3)}`,
      );
      weights = await this.#optimise(lists, weights, starting);
      history.push(normalise(weights));
    }
    return mean(history.slice(-AVERAGED_ROUNDS));
  }

  /** The search's score is one feature here, so the lists stay the ones that rescoring will be given. */
  async tuneRescoring(weights: Float64Array, count: number): Promise<Float64Array> {
    const size = FEATURE_NAMES.length;
    const ofSearch = weights.slice().fill(0, FIRST_RESCORED);
    const lists = (await this.decode(weights, count, {})).map(({ features, statistics, names, file }) => ({
      statistics,
      file,
      features: Float32Array.from(
        Array.from(names.keys()).flatMap((row) => [
          dotRow(features, row, ofSearch),
          ...features.subarray(row * size + FIRST_RESCORED, (row + 1) * size),
        ]),
      ),
    }));
    return normalise(
      await this.#optimise(lists, Float64Array.of(1, ...weights.subarray(FIRST_RESCORED))),
    ).subarray(1);
  }

  /** The lists come from a wider search than the real one, whose output is shorter. This makes up for that. */
  async fitLength(tuned: Float64Array, feature: number, stiffness: number): Promise<Float64Array> {
    let weights = tuned;
    let statistics = statisticsOfBest(await this.decode(weights, 1, {}));
    const leastBleu = bleuScore(statistics) - LENGTH_STEPS.worstLoss;
    for (let steps = 0; steps < LENGTH_STEPS.most; steps++) {
      const step = (WANTED_LENGTH - statistics[0] / statistics[1]) / LENGTH_PER_WEIGHT;
      if (step < LENGTH_STEPS.smallest) break;
      const longer = weights.with(
        feature,
        weights[feature] + stiffness * Math.min(step, LENGTH_STEPS.largest),
      );
      statistics = statisticsOfBest(await this.decode(longer, 1, {}));
      if (bleuScore(statistics) < leastBleu) break;
      weights = longer;
    }
    return weights;
  }

  async decode(
    weights: Float64Array,
    count: number,
    search: Partial<SearchSettings>,
  ): Promise<NamedCandidates[]> {
    const { direction, objectFolder } = this.#model;
    const { pairs, ignored } = this.#settings;
    const effort = this.#effort;
    const model = {
      objectFolder,
      direction: {
        ...direction,
        weights: { ...direction.weights, [effort]: namedValues(weights) },
        search: { ...direction.search, ...search, selection: false },
      },
    };
    const batches = splitRange(pairs.length, BATCHES).map(({ start, end }) => ({
      model: withoutExactMatches(model),
      effort,
      ignored,
      count,
      pairs: pairs.slice(start, end),
    }));
    return (await Array.fromAsync(this.#threads.map('listCandidates', batches))).flat();
  }

  async #optimise(lists: CandidateList[], weights: Float64Array, prior = weights): Promise<Float64Array> {
    const { optimiser } = this.#settings;
    return mean(
      await Promise.all(
        SEEDS[optimiser].map((seed) => this.#threads.run(optimiser, { lists, weights, prior, seed })),
      ),
    );
  }
}

/** Held-out pairs keep their exact matches, which must not answer for them when they are scored. */
export function withoutExactMatches({ direction, objectFolder }: StoredDirection): StoredDirection {
  return { objectFolder, direction: { ...direction, search: { ...direction.search, exactMatches: false } } };
}

/** Scales the weights so that the first is 1: the language model's, which is what the beam is measured in. */
function normalise(weights: Float64Array): Float64Array {
  const scale = Math.max(weights[0], Math.max(...weights.map(Math.abs)) / 50);
  return weights.map((weight) => weight / scale);
}

function mean(vectors: readonly Float64Array[]): Float64Array {
  return vectors[0].map(
    (_, index) => vectors.reduce((sum, vector) => sum + vector[index], 0) / vectors.length,
  );
}
