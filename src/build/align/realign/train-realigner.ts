import type { Corpus } from '../../corpus/corpus.ts';
import { comparable } from '../../corpus/dev-pairs.ts';
import type { Progress } from '../../progress.ts';
import type { Threads } from '../../threads.ts';
import type { GoldCorpus } from '../gold-corpus.ts';
import { linkKey, type GoldPair } from '../gold.ts';
import { readWithGold, type GoldOptions } from '../measure-alignment.ts';
import { gatherEvidence } from '../segment-view.ts';
import { alignSubtrees } from '../subtrees/align-subtrees.ts';
import { trainWordModel } from '../train-word-model.ts';
import { trainClassifier, type LabelledLink, type Weights } from './link-classifier.ts';
import { Realigner } from './realign.ts';
import { realignerPath, writePasses } from './stored-weights.ts';

const PASSES = 2;
/** The belief to learn for a link that is possible but not sure. */
const POSSIBLE_TARGET = 0.4;

/** Trains the realigner of a language pair on a gold file, and returns where it was written. */
export async function trainRealigner(
  options: GoldOptions,
  threads: Threads,
  progress: Progress,
): Promise<string> {
  const { gold, analysed } = await readWithGold(options, threads, progress);
  const { corpus } = analysed;
  holdOutCopies(corpus, gold.length);
  const model = await progress.stage('Aligning words', (advance) =>
    trainWordModel(corpus, options, threads, advance),
  );
  const evidence = gatherEvidence(corpus, model);
  await progress.stage('Aligning subtrees', (advance) => alignSubtrees(evidence, threads, advance));
  const passes: Weights[] = [];
  while (passes.length < PASSES)
    passes.push(trainClassifier(labelLinks(new Realigner(evidence, passes), gold, analysed)));
  const path = realignerPath(corpus);
  await writePasses(path, passes);
  return path;
}

/** Otherwise the earlier stages would seem surer of the gold pairs than they are of other text. */
function holdOutCopies({ sides, heldOut }: Corpus, goldCount: number): void {
  const texts = sides[0].lines.map(comparable);
  const goldTexts = new Set(texts.splice(-goldCount));
  texts.forEach((text, line) => (heldOut[line] = Number(goldTexts.has(text))));
}

function labelLinks(
  realigner: Realigner,
  gold: readonly GoldPair[],
  { segments }: GoldCorpus,
): LabelledLink[] {
  const { features } = realigner;
  return gold.flatMap(({ sure, possible }, pair) =>
    segments[pair].flatMap(({ segment, origins: [rows, columns] }) => {
      if (!realigner.run(segment)) return [];
      return Array.from(features.candidates.subarray(0, features.candidateCount), (cell) => {
        const link = linkKey(rows[Math.floor(cell / columns.length)], columns[cell % columns.length]);
        features.describe(cell);
        return {
          measures: features.measures.slice(),
          categories: features.categories.slice(),
          target: sure.has(link) ? 1 : POSSIBLE_TARGET * Number(possible.has(link)),
        };
      });
    }),
  );
}
