import type { Alignment, Corpus } from '../corpus/corpus.ts';
import { refineAlignment } from '../dictionary/corpus-dictionary.ts';
import type { DictionaryChoice } from '../dictionary/dictionaries.ts';
import type { Progress } from '../progress.ts';
import type { Threads } from '../threads.ts';
import { BALANCED, chooseLinks, GENEROUS, type Thresholds } from './choose-links.ts';
import { linkTags } from './link-tags.ts';
import { realign } from './realign/realign.ts';
import { readPasses, realignerPath } from './realign/stored-weights.ts';
import { gatherEvidence } from './segment-view.ts';
import { alignSubtrees } from './subtrees/align-subtrees.ts';
import { trainWordModel } from './train-word-model.ts';

export interface AlignSettings extends DictionaryChoice {
  /** Whether to extract a dictionary from the corpus, and refine the links with it. */
  corpusDictionary?: boolean;
  /** 1 is the sequential aligner, 2 adds subtree alignment, and 3 the realigner. */
  stages: 1 | 2 | 3;
}

export async function alignCorpus(
  corpus: Corpus,
  settings: AlignSettings,
  threads: Threads,
  progress: Progress,
): Promise<Alignment> {
  const stages = await runStages(corpus, settings, threads, progress);
  return stages[stages.length - 1](GENEROUS);
}

/** For each stage that ran, a function that gives the alignment after it. */
export async function runStages(
  corpus: Corpus,
  settings: AlignSettings,
  threads: Threads,
  progress: Progress,
): Promise<((thresholds?: Thresholds) => Alignment)[]> {
  const model = await progress.stage('Aligning words', (advance) =>
    trainWordModel(corpus, settings, threads, advance),
  );
  const stage =
    (beliefs: Uint8Array[]) =>
    (thresholds = BALANCED): Alignment => {
      const links = chooseLinks(model, beliefs, thresholds);
      return linkTags(corpus, settings.corpusDictionary ? refineAlignment(corpus.sides, links) : links);
    };
  const stages = [stage(model.sides.map((side) => side.beliefs))];
  if (settings.stages === 1) return stages;

  const evidence = gatherEvidence(corpus, model);
  await progress.stage('Aligning subtrees', (advance) => alignSubtrees(evidence, threads, advance));
  stages.push(stage([evidence.subtreeBeliefs]));

  if (settings.stages === 2) return stages;

  const passes = await readPasses(realignerPath(corpus));
  stages.push(stage([await progress.stage('Realigning', () => realign(evidence, passes, threads))]));
  return stages;
}
