import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashText } from '../../../src/core/hash.ts';
import { EisnerChart, type PartScorer } from '../../../src/core/syntax/eisner.ts';
import { NO_HEAD } from '../../../src/core/syntax/parse.ts';
import { scoreTree } from '../../../src/build/train/train-parser.ts';
import { isProjectiveTree } from '../../support/trees.ts';

function allTrees(length: number) {
  const assignments = Array.from({ length: (length + 1) ** length }, (_, code) =>
    Array.from({ length }, (_, word) => (Math.floor(code / (length + 1) ** word) % (length + 1)) - 1),
  );
  return assignments.filter(isProjectiveTree);
}

test('the best tree and every regret agree with trying all trees', async () => {
  const treesByLength = [1, 2, 3, 4, 5].map(allTrees);
  await fc.assert(
    fc.property(fc.constantFrom(...treesByLength), fc.integer(), fc.nat(150), (trees, seed, limit) => {
      const { length } = trees[0];
      const random =
        (kind: string) =>
        (...words: number[]) =>
          hashText(kind + words.join(), seed) % 20;
      const scorer: PartScorer = {
        length,
        allows: () => true,
        arc: random('arc'),
        sibling: random('sibling'),
        half: random('half'),
      };
      const bestOf = (some: number[][]) =>
        Math.max(...some.map((heads) => scoreTree(Int16Array.from(heads), scorer)));
      const best = bestOf(trees);
      const chart = new EisnerChart(scorer);
      expect(scoreTree(chart.bestHeads(), scorer)).toBe(best);
      const regret = chart.regrets(limit);
      for (let word = 0; word < length; word++) {
        for (let head = NO_HEAD; head < length; head++) {
          const loss = best - bestOf(trees.filter((heads) => heads[word] === head));
          expect(regret(head === NO_HEAD ? length : head, word)).toBe(loss > limit ? Infinity : loss);
        }
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
