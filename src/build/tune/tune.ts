import {
  Feature,
  namedValues,
  STARTING_WEIGHTS,
  weightVector,
  type FeatureName,
} from '../../core/decode/features/features.ts';
import type { Weights } from '../../core/model/manifest.ts';
import { splitRange } from '../columns.ts';
import { BLEU_STATS, bleuScore } from '../evaluate/metrics/bleu.ts';
import type { Advance } from '../progress.ts';
import type { StoredDirection } from '../publish/model-folder.ts';
import type { Threads } from '../threads.ts';
import { mergeLists, type DevPair, type NamedCandidates } from './candidate-lists.ts';

const ROUNDS = 5;
const SEEDS = [1, 2, 3, 4];
const BATCHES = 12;
/** The last rounds differ mostly by noise, which their mean has less of. */
const AVERAGED_ROUNDS = 3;

/**
 * Tunes one effort's weights for BLEU: decodes, merges the n-best lists of all rounds, and runs MIRA on them.
 * The `ignored` features get no weight.
 */
export async function tune(
  { direction, objectFolder }: StoredDirection,
  effort: 'fast' | 'default',
  pairs: readonly DevPair[],
  ignored: readonly FeatureName[],
  threads: Threads,
  advance: Advance,
): Promise<Weights> {
  const lists: NamedCandidates[] = [];
  const history: Float64Array[] = [];
  let weights = weightVector(direction.weights[effort]);
  for (const name of ignored) weights[Feature[name]] = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const model = {
      objectFolder,
      direction: {
        ...direction,
        weights: { ...direction.weights, [effort]: namedValues(normalise(weights)) },
        search: { ...direction.search, exactMatches: false },
      },
    };
    const batches = splitRange(pairs.length, BATCHES).map(({ start, end }) => ({
      model,
      effort,
      ignored,
      pairs: pairs.slice(start, end),
    }));
    const statistics = new Float64Array(BLEU_STATS);
    let sentence = 0;
    for await (const batch of threads.map('listCandidates', batches)) {
      for (const list of batch) {
        statistics.forEach((sum, i) => (statistics[i] = sum + list.statistics[i]));
        lists[sentence] = mergeLists(lists[sentence++], list);
      }
    }
    const note = `BLEU ${bleuScore(statistics).toFixed(2)}, length ratio ${(statistics[0] / statistics[1]).toFixed(3)}`;
    advance(round / ROUNDS, note);
    weights = mean(await Promise.all(SEEDS.map((seed) => threads.run('runMira', { lists, weights, seed }))));
    history.push(normalise(weights));
  }
  // Tuning sees only the base layer, so it has nothing to say of the others.
  return { ...namedValues(mean(history.slice(-AVERAGED_ROUNDS))), upperLayer: STARTING_WEIGHTS.upperLayer };
}

/** Scales the weights so that the language model's is 1, which is what the beam is measured in. */
function normalise(weights: Float64Array): Float64Array {
  const scale = Math.max(weights[Feature.languageModel], Math.max(...weights.map(Math.abs)) / 50);
  return weights.map((weight) => weight / scale);
}

function mean(vectors: readonly Float64Array[]): Float64Array {
  return vectors[0].map(
    (_, index) => vectors.reduce((sum, vector) => sum + vector[index], 0) / vectors.length,
  );
}
