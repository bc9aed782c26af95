import { beforeAll, expect, test } from 'vitest';
import { alignCorpus, runStages } from '../../../src/build/align/align-corpus.ts';
import { forEachLink } from '../../../src/build/align/alignment-writer.ts';
import { linksOfGold } from '../../../src/build/align/gold-corpus.ts';
import { scoreLinks } from '../../../src/build/align/gold.ts';
import { readWithGold } from '../../../src/build/align/measure-alignment.ts';
import { readPasses } from '../../../src/build/align/realign/stored-weights.ts';
import { segmentLength, type Alignment } from '../../../src/build/corpus/corpus.ts';
import { packagePath } from '../../../src/build/paths.ts';
import { silentProgress } from '../../../src/build/progress.ts';
import { withThreads } from '../../../src/build/threads.ts';
import { scratchFile } from '../../support/scratch-files.ts';

const options = {
  from: 'zh',
  to: 'en',
  train: [packagePath('corpus/train/hotels.tsv')],
  gold: packagePath('corpus/alignments/zh-en.tsv'),
};
const settings = { dictionary: false, stages: 3 } as const;
const HELD_OUT_LINE = 5;
let read: Awaited<ReturnType<typeof readWithGold>>;
let stages: Alignment[];

beforeAll(() =>
  withThreads(async (threads) => {
    read = await readWithGold(options, threads, silentProgress);
    read.analysed.corpus.heldOut[HELD_OUT_LINE] = 1;
    stages = (await runStages(read.analysed.corpus, settings, threads, silentProgress)).map((stage) =>
      stage(),
    );
  }, 2),
);

test('each stage makes fewer errors than the one before', () => {
  const [first, second, third] = stages.map(
    (stage) => scoreLinks(read.gold, linksOfGold(read.analysed, stage)).aer,
  );
  expect(first).toBeLessThan(35);
  expect(second).toBeLessThan(first);
  expect(third).toBeLessThan(second);
});

test('the result does not depend on the number of threads', async () => {
  const alone = await withThreads(
    (threads) => runStages(read.analysed.corpus, settings, threads, silentProgress),
    1,
  );
  expect(alone.map((stage) => stage())).toEqual(stages);
});

test('a build links more generously than a measurement does', async () => {
  const built = await withThreads((threads) =>
    alignCorpus(read.analysed.corpus, settings, threads, silentProgress),
  );
  expect(built.links.length).toBeGreaterThan(stages[2].links.length);
});

test('links stay inside their segments, scores between 0 and 1, and a held-out line has neither', () => {
  const { sides, lineOfSegment } = read.analysed.corpus;
  const faults: number[] = [];
  for (const alignment of stages) {
    alignment.scores.forEach((score, segment) => {
      const isHeldOut = lineOfSegment[segment] === HELD_OUT_LINE;
      if (!(score >= 0 && score <= (isHeldOut ? 0 : 1))) faults.push(segment);
      forEachLink(alignment, segment, (...ends) => {
        if (isHeldOut || ends.some((end, side) => end >= segmentLength(sides[side], segment)))
          faults.push(segment);
      });
    });
  }
  expect(faults).toEqual([]);
});

test('realigner weights default to those of zh-en, and may not be of another shape', async () => {
  const path = scratchFile('zh-en.json', '[[1, 2]]');
  expect(await readPasses(`${path}.absent`)).toEqual(
    await readPasses(packagePath('artifacts/realigner/zh-en.json')),
  );
  await expect(readPasses(path)).rejects.toThrow(/train-realigner/);
});
