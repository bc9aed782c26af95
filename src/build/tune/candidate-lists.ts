import { Feature, FEATURE_NAMES, type FeatureName } from '../../core/decode/features/features.ts';
import type { Effort } from '../../core/decode/settings.ts';
import { hashText, mix } from '../../core/hash.ts';
import { BLEU_STATS, BleuReference } from '../evaluate/metrics/bleu.ts';
import { openDirection, type StoredDirection } from '../publish/model-folder.ts';
import type { CandidateList } from './optimiser.ts';

export interface DevPair {
  source: string;
  target: string;
  file?: string;
}

/** Best first, each with a hash by which a later round's copy of it is known. */
export interface NamedCandidates extends CandidateList {
  names: Int32Array;
}

/** A thread's task: n-best lists with their features and BLEU statistics. */
export async function listCandidates(task: {
  model: StoredDirection;
  effort: Effort;
  count: number;
  ignored: readonly FeatureName[];
  pairs: DevPair[];
}): Promise<NamedCandidates[]> {
  const translator = await openDirection(task.model);
  const translations = await translator.translate(
    task.pairs.map((pair) => pair.source),
    { effort: task.effort, alternatives: task.count - 1, features: true },
  );
  return translations.map(({ candidates }, index) => {
    const reference = new BleuReference(task.pairs[index].target, task.model.direction.to);
    const list = createList(candidates.length, task.pairs[index].file);
    candidates.forEach(({ text, features = new Float64Array(FEATURE_NAMES.length) }, row) => {
      for (const name of task.ignored) features[Feature[name]] = 0;
      list.features.set(features, row * FEATURE_NAMES.length);
      list.statistics.set(reference.statistics(text), row * BLEU_STATS);
      list.names[row] = features.reduce((hash, value) => mix(hash, Math.round(value * 10)), hashText(text));
    });
    return list;
  });
}

/** The earlier list, followed by whatever is new in the later one. */
export function mergeLists(earlier: NamedCandidates | undefined, later: NamedCandidates): NamedCandidates {
  if (!earlier) return later;
  const known = new Set(earlier.names);
  const fresh = Array.from(later.names.keys()).filter((row) => !known.has(later.names[row]));
  const merged = createList(earlier.names.length + fresh.length, earlier.file);
  for (const column of ['features', 'statistics', 'names'] as const) {
    const width = later[column].length / later.names.length;
    merged[column].set(earlier[column]);
    fresh.forEach((row, index) => {
      merged[column].set(
        later[column].subarray(row * width, (row + 1) * width),
        earlier[column].length + index * width,
      );
    });
  }
  return merged;
}

function createList(length: number, file: string | undefined): NamedCandidates {
  return {
    file,
    features: new Float32Array(length * FEATURE_NAMES.length),
    statistics: new Float32Array(length * BLEU_STATS),
    names: new Int32Array(length),
  };
}
