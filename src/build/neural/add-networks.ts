import { NEURAL_WEIGHTS } from '../../core/decode/features/features.ts';
import type { Direction } from '../../core/model/manifest.ts';
import { Networks } from '../../core/neural/networks.ts';
import type { SaveObject } from '../compile/compile-direction.ts';
import { compileLanguageModel, type LanguageModelSettings } from '../compile/compile-language-model.ts';
import { directCorpus } from '../compile/directed-corpus.ts';
import { listCorpusSentences } from '../compile/target-text.ts';
import type { AlignedCorpus } from '../corpus/corpus.ts';
import type { Advance } from '../progress.ts';
import type { Threads } from '../threads.ts';
import { trainNetworks, type TrainingSettings } from './train-networks.ts';

const SEVENGRAMS = { order: 7, entryLimit: 120_000 };

/** The direction with networks for its best effort, and the weights that their tuning starts from. */
export async function addNetworks(
  direction: Direction,
  aligned: AlignedCorpus,
  settings: TrainingSettings & LanguageModelSettings,
  save: SaveObject,
  threads: Threads,
  advance: Advance,
): Promise<Direction> {
  const corpus = directCorpus(aligned, direction.from);
  const { relevance } = await compileLanguageModel(
    aligned.corpus,
    corpus.target,
    { ...settings, monolingual: [] },
    threads,
  );
  corpus.weights = relevance.map(Math.sqrt);
  const texts = listCorpusSentences(
    aligned.corpus,
    corpus.target,
    new Uint8Array(aligned.corpus.fileNames.length),
  );
  const sevengrams = (await threads.run('buildLanguageModel', { texts, ...SEVENGRAMS })).bytes;
  const { spelling, weights } = await trainNetworks(corpus, settings, threads, advance);
  const { sourceParts, targetParts, logShareOfRow } = spelling;
  const networks = Networks.pack({ ...weights, sourceParts, targetParts, logShareOfRow, sevengrams });
  return {
    ...direction,
    objects: { ...direction.objects, networks: await save('networks', [networks]) },
    weights: { ...direction.weights, best: { ...direction.weights.default, ...NEURAL_WEIGHTS } },
  };
}
