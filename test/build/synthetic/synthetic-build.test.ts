import { expect, test } from 'vitest';
import { groupFiles } from '../../../src/build/compile/directed-corpus.ts';
import type { Corpus } from '../../../src/build/corpus/corpus.ts';
import { holdOutLines, listHeldOut } from '../../../src/build/corpus/dev-pairs.ts';
import { asSyntheticFile } from '../../../src/build/synthetic/synthetic-files.ts';
import { needsApertium } from '../../support/apertium.ts';
import { modelWorkshop, starterPairs } from '../../support/models.ts';
import { runReibun } from '../../support/run-program.ts';

const { path, write } = modelWorkshop();

test('a synthetic corpus teaches words, but is labelled and is never an exact match', async (context) => {
  needsApertium(context);
  const spanish = `这只老虎很大。\tEl tigre es grande.
我看见一只老虎。\tVeo un tigre.
老虎在这里。\tEl tigre está aquí.
这只老虎很怪。\tEl tigre es zorblado.
`;
  const model = ['--from', 'zh', '--to', 'en', '--model', path('model')];
  const built = await runReibun(
    ...['build', ...model, '--train', write('real.tsv', starterPairs('train/hotels', 60)), '--json'],
    ...['--synthetic', write('zoo.tsv', spanish), '--synthetic-languages', 'zh,es'],
    ...['--translator', 'apertium spa-eng', '--no-tune', '--without', 'dictionary'],
  );
  expect(JSON.parse(built.stdout)).toMatchObject({ pairs: 60, syntheticPairs: 3, skipped: 1 });

  const { stdout } = await runReibun('translate', ...model, '--explain', '--json', '这只老虎很大。');
  expect(stdout).toMatch(/"text": ?"[^"]*tiger/);
  expect(stdout).toContain('zoo.tsv (machine-translated)');
  expect(stdout).not.toMatch(/"exact"|zorblado/);
}, 60_000);

test('only real pairs are tuned on, and their synthetic copies teach nothing', () => {
  const numbers = Array.from({ length: 1200 }, (_, number) => number);
  const lines = (real: string, synthetic: string) =>
    [real, synthetic].flatMap((end) => numbers.map((number) => number + end));
  const corpus = {
    sides: [
      { language: 'zh', lines: lines('只猫。', '只猫') },
      { language: 'es', lines: lines(' gatos', ' felinos') },
    ],
    fileNames: ['real', asSyntheticFile('other')],
    fileOfLine: new Uint32Array(2400).fill(1, 1200),
    heldOut: new Uint8Array(2400),
  } as Corpus;
  holdOutLines(corpus);
  expect(listHeldOut(corpus, 'zh').map(({ target }) => target.split(' ')[1])).toEqual(
    Array(120).fill('gatos'),
  );
  expect(corpus.heldOut.slice(1200)).toEqual(corpus.heldOut.slice(0, 1200));
});

test.each([
  [1, 9, '0 1234567 77'],
  [9, 1, '0123456 66 7'],
  [6, 6, '0123 33 4567 77'],
  [9, 0, '01234567 7'],
])('%i real files and %i synthetic ones never share a weight', (real, synthetic, groups) => {
  const fileNames = [...Array(real).fill('a'), ...Array(synthetic).fill(asSyntheticFile('a'))];
  const corpus = { fileNames, fileOfLine: Uint32Array.from(fileNames.keys()) } as Corpus;
  expect(groupFiles(corpus, 8).join('')).toBe(groups.replaceAll(' ', ''));
});
