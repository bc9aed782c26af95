// A supervised realigner in the manner of Nile (Riesa, Irvine and Marcu, 2011): a linear model over the earlier
// stages' links and both trees. Where Nile searches, this makes passes: each scores every candidate link given
// the beliefs that the pass before left in the others.
import { LONGEST_EXAMPLE } from '../../../core/examples/example.ts';
import { shared } from '../../columns.ts';
import type { Threads } from '../../threads.ts';
import { packBelief } from '../beliefs.ts';
import type { Evidence } from '../segment-view.ts';
import { splitSegments, type SegmentRange } from '../word-model.ts';
import { classify, type Weights } from './link-classifier.ts';
import { LinkFeatures } from './link-features.ts';

interface RealigningTask extends SegmentRange {
  evidence: Evidence;
  passes: Weights[];
  beliefs: Uint8Array;
}

/** The packed belief in each cell. */
export async function realign(evidence: Evidence, passes: Weights[], threads: Threads): Promise<Uint8Array> {
  const beliefs = shared(Uint8Array, evidence.subtreeBeliefs.length);
  await Promise.all(
    splitSegments(evidence.model).map((range) =>
      threads.run('realignSegments', { evidence, passes, beliefs, ...range }),
    ),
  );
  return beliefs;
}

/** A thread's task. */
export function realignSegments({ evidence, passes, beliefs, start, end }: RealigningTask): void {
  const realigner = new Realigner(evidence, passes);
  const { features } = realigner;
  for (let segment = start; segment < end; segment++) {
    if (!realigner.run(segment)) continue;
    for (const cell of features.candidates.subarray(0, features.candidateCount))
      beliefs[features.view.firstCell + cell] = packBelief(features.beliefs[cell]);
  }
}

export class Realigner {
  readonly features: LinkFeatures;
  readonly #passes: readonly Weights[];
  readonly #revised = new Float32Array(LONGEST_EXAMPLE * LONGEST_EXAMPLE);

  constructor(evidence: Evidence, passes: readonly Weights[]) {
    this.features = new LinkFeatures(evidence);
    this.#passes = passes;
  }

  /** Leaves the last pass's beliefs in `features`. False for a segment that is not aligned. */
  run(segment: number): boolean {
    const { features } = this;
    if (!features.load(segment)) return false;
    for (const weights of this.#passes) {
      for (let i = 0; i < features.candidateCount; i++) {
        features.describe(features.candidates[i]);
        this.#revised[i] = classify(weights, features);
      }
      features.revise(this.#revised);
    }
    return true;
  }
}
