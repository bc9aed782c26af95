// Bayesian subtree alignment (Nakazawa and Kurohashi, 2011). Within a round every segment is sampled against
// the counts from the round's start, less its own, and with its own seed. So segments are independent, and the
// result is the same on any number of threads.
import { mix } from '../../../core/hash.ts';
import { Random } from '../../../core/random.ts';
import { Growing, shared } from '../../columns.ts';
import type { Advance } from '../../progress.ts';
import type { Threads } from '../../threads.ts';
import { packBelief } from '../beliefs.ts';
import { SegmentView, type Evidence } from '../segment-view.ts';
import { splitSegments, type ModelSide, type SegmentRange } from '../word-model.ts';
import { sumColumns } from '../shared-columns.ts';
import { addKey, createKeyCounts } from './key-counts.ts';
import { forEachKey, PairModel, type PairCounts } from './pair-model.ts';
import { Pairing } from './pairing.ts';
import { estimateRelations, RELATION_KINDS, relationOf } from './relations.ts';
import { Sampler } from './sampler.ts';
import { firstOf, restOf } from './subtree.ts';

const ROUNDS = 3;
const SWEEPS_PER_ROUND = 5;
/** The samples' share of a link's final belief. The rest is the sequential aligner's. */
const SAMPLED_SHARE = 0.6;

interface SamplingTask extends SegmentRange {
  evidence: Evidence;
  /** The sampler's state: `Pairing.partners` for the whole corpus. */
  partners: Int32Array[];
  /** Without them, the task only sets up the starting state. */
  models?: { round: number; pairs: PairCounts; relations: Float32Array };
}

/** What the state holds after a task. */
interface Census {
  keys: Int32Array;
  pairs: number;
  relations: Float64Array;
}

/** Fills in `evidence.subtreeBeliefs`. */
export async function alignSubtrees(evidence: Evidence, threads: Threads, advance: Advance): Promise<void> {
  const { model } = evidence;
  const partners = model.sides.map(({ stems }) => shared(Int32Array, stems.length));
  const frequencies = model.sides.map(listFrequencies);
  const run = (models?: SamplingTask['models']): Promise<Census[]> =>
    Promise.all(
      splitSegments(model).map((range) =>
        threads.run('sampleSubtrees', { evidence, partners, models, ...range }),
      ),
    );
  let censuses = await run();
  for (let round = 0; round < ROUNDS; round++) {
    const relations = estimateRelations(sumColumns(censuses.map((census) => census.relations)));
    censuses = await run({ round, pairs: countPairs(censuses, frequencies), relations });
    advance((round + 1) / ROUNDS);
  }
}

/** A thread's task: one round for a range of segments. */
export function sampleSubtrees({ evidence, partners, models, start, end }: SamplingTask): Census {
  const view = new SegmentView(evidence);
  const pairing = new Pairing(view);
  const sampler = models && new Sampler(view, pairing, new PairModel(view, models.pairs), models.relations);
  const keys = new Growing(Int32Array);
  const relations = new Float64Array(RELATION_KINDS);
  let pairs = 0;
  for (let segment = start; segment < end; segment++) {
    if (!view.load(segment)) continue;
    if (sampler) {
      pairing.load(partners);
      sampler.enter();
      const random = new Random(mix(models.round, segment));
      for (let sweep = 0; sweep < SWEEPS_PER_ROUND; sweep++) {
        sampler.sweep(random);
        tallyLinks(view, pairing, evidence.subtreeBeliefs);
      }
      if (models.round === ROUNDS - 1) turnIntoBeliefs(view, evidence.subtreeBeliefs);
    } else {
      pairing.start();
    }
    pairing.store(partners);
    forEachKey(view, pairing, (key, isPair) => {
      keys.push(key);
      pairs += Number(isPair);
    });
    for (let side = 0; side < 2; side++)
      for (let word = 0; word < view.sides[side].length; word++)
        if (pairing.isRoot(side, word)) relations[relationOf(view, pairing, side, word)]++;
  }
  return { keys: keys.finish(), pairs, relations };
}

function tallyLinks(view: SegmentView, pairing: Pairing, tallies: Uint8Array): void {
  for (let row = 0; row < view.sides[0].length; row++)
    for (let rest = pairing.partners[0][row]; rest; rest = restOf(rest))
      tallies[view.firstCell + view.cell(0, row, firstOf(rest))]++;
}

function turnIntoBeliefs(view: SegmentView, tallies: Uint8Array): void {
  for (let cell = 0; cell < view.cellCount; cell++) {
    const sampled = tallies[view.firstCell + cell] / (ROUNDS * SWEEPS_PER_ROUND);
    tallies[view.firstCell + cell] = packBelief(
      SAMPLED_SHARE * sampled + (1 - SAMPLED_SHARE) * view.meanBelief(cell),
    );
  }
}

function countPairs(censuses: Census[], frequencies: Float32Array[]): PairCounts {
  const total = censuses.reduce((sum, { keys }) => sum + keys.length, 0);
  const pairs = censuses.reduce((sum, census) => sum + census.pairs, 0);
  const table = createKeyCounts(total);
  for (const { keys } of censuses) for (const key of keys) addKey(table, key);
  return { table, pairs, nulls: total - pairs, frequencies };
}

function listFrequencies({ stems, nullEmissions }: ModelSide): Float32Array {
  const counts = new Float64Array(nullEmissions.length);
  for (const stem of stems) counts[stem]++;
  return Float32Array.from(counts, (count) => count / stems.length);
}
