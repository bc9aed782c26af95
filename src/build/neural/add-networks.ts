import { NEURAL_WEIGHTS } from '../../core/decode/features/features.ts';
import type { Direction } from '../../core/model/manifest.ts';
import { Networks } from '../../core/neural/networks.ts';
import { compileLanguageModel, type LanguageModelSettings } from '../compile/compile-language-model.ts';
import { directCorpus } from '../compile/directed-corpus.ts';
import { listCorpusSentences } from '../compile/target-text.ts';
import type { AlignedCorpus } from '../corpus/corpus.ts';
import { evaluate } from '../evaluate/evaluate.ts';
import type { Advance, Progress } from '../progress.ts';
import type { Staging } from '../publish/staging.ts';
import type { Threads } from '../threads.ts';
import { tuneBest } from '../tune/tune-direction.ts';
import { measureOracle, withoutExactMatches, type TuningSettings } from '../tune/tune.ts';
import { trainNetworks, type TrainingSettings } from './train-networks.ts';

const SEVENGRAMS = { order: 7, entryLimit: 120_000 };

export interface NetworkSettings extends TrainingSettings, LanguageModelSettings {
  tuning?: TuningSettings;
}

/** Gives a staged direction networks and weights for its best effort. Returns the dev set's scores if it tunes. */
export async function addNetworks(
  direction: Direction,
  aligned: AlignedCorpus,
  settings: NetworkSettings,
  { save, objectFolder }: Pick<Staging, 'save' | 'objectFolder'>,
  threads: Threads,
  progress: Progress,
): Promise<{ bestDevBleu?: number; oracleDevBleu?: number }> {
  const networks = await progress.stage('Training networks', (advance) =>
    compileNetworks(aligned, direction.from, settings, threads, advance),
  );
  direction.objects.networks = await save('networks', [networks]);
  direction.weights.best = { ...direction.weights.default, ...NEURAL_WEIGHTS };
  const { tuning } = settings;
  if (!tuning) return {};
  const staged = { direction, objectFolder };
  direction.weights = await tuneBest(staged, tuning, threads, progress);
  const { scores } = await evaluate(withoutExactMatches(staged), tuning.pairs, 'best', threads);
  return { bestDevBleu: scores.bleu, oracleDevBleu: await measureOracle(staged, tuning, threads) };
}

async function compileNetworks(
  aligned: AlignedCorpus,
  from: string,
  settings: NetworkSettings,
  threads: Threads,
  advance: Advance,
): Promise<Uint8Array> {
  const corpus = directCorpus(aligned, from);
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
  return Networks.pack({ ...weights, sourceParts, targetParts, logShareOfRow, sevengrams });
}
