import { namedValues, NEURAL_WEIGHTS, weightVector } from '../../core/decode/features/features.ts';
import type { Direction } from '../../core/model/manifest.ts';
import { Networks } from '../../core/neural/networks.ts';
import { compileLanguageModel, type LanguageModelSettings } from '../compile/compile-language-model.ts';
import { directCorpus } from '../compile/directed-corpus.ts';
import { listCorpusSentences } from '../compile/target-text.ts';
import type { AlignedCorpus } from '../corpus/corpus.ts';
import { evaluate } from '../evaluate/evaluate.ts';
import { silence } from '../methods.ts';
import type { Advance, Progress } from '../progress.ts';
import type { Staging } from '../publish/staging.ts';
import type { Threads } from '../threads.ts';
import { tuneReranking, withoutExactMatches, type TuningSettings } from '../tune/tune.ts';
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
  const [usual, added] = [direction.weights.default, NEURAL_WEIGHTS].map(weightVector);
  direction.weights.best = {
    ...namedValues(usual.map((weight, i) => weight + added[i])),
    ...silence(settings.ignored),
  };
  const { tuning } = settings;
  if (!tuning) return {};
  const staged = { direction, objectFolder };
  const { weights, oracle } = await progress.stage('Tuning best', () =>
    tuneReranking(staged, tuning, threads),
  );
  direction.weights.best = weights;
  const model = withoutExactMatches(staged);
  const [best, { scores }] = await progress.stage('Calibrating best', () =>
    Promise.all([
      threads.run('calibrate', { model, effort: 'best', pairs: tuning.pairs }),
      evaluate(model, tuning.pairs, 'best', threads),
    ]),
  );
  direction.weights.confidence = { ...direction.weights.confidence, best };
  return { bestDevBleu: scores.bleu, oracleDevBleu: oracle };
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
