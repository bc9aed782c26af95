import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { evaluate } from '../../../src/build/evaluate/evaluate.ts';
import { packagePath } from '../../../src/build/paths.ts';
import { locateDirection, openDirection } from '../../../src/build/publish/model-folder.ts';
import { STARTING_WEIGHTS } from '../../../src/core/decode/features/features.ts';
import { tune } from '../../../src/build/tune/tune.ts';
import { modelWorkshop, starterPairs } from '../../support/models.ts';

const { path, write, build, threads } = modelWorkshop();

test.each(['runExpectedBleu', 'runMira', 'runMert'] as const)(
  '%s mends weights that make translations far too long',
  async (optimiser) => {
    const pairs = starterPairs('train/hotels', 700);
    const dev = pairs.filter((_, line) => line % 12 === 0);
    const wordy = { ...STARTING_WEIGHTS, words: 6 };
    const weights = { fast: wordy, default: wordy };
    await build({
      train: [write('hotels.tsv', pairs)],
      dev: [write('dev.tsv', dev)],
      model: path('wordy'),
      weights,
    });
    const { direction, objectFolder } = await locateDirection(path('wordy'), 'zh', 'en');
    const devPairs = dev.map(([source, target]) => ({ source, target }));
    const bleuOf = async (fast: Record<string, number>) => {
      const model = { objectFolder, direction: { ...direction, weights: { ...weights, fast } } };
      return (await evaluate(model, devPairs, 'fast', threads)).scores.bleu;
    };
    const tuned = await tune(
      { direction, objectFolder },
      'fast',
      { pairs: devPairs, ignored: [], optimiser, rounds: 5 },
      threads,
      () => {},
    );
    expect(await bleuOf(tuned)).toBeGreaterThan((await bleuOf(wordy)) + 2);
  },
);

test('without a dev set, pairs are held out to tune on, and still give their exact matches', async () => {
  // Short lines keep tuning quick.
  const pairs = readdirSync(packagePath('corpus/train'))
    .flatMap((file) => starterPairs(`train/${basename(file, '.tsv')}`))
    .filter(([zh]) => zh.length <= 5);
  const distinct = [...new Map(pairs)].slice(0, 1020);
  const report = await build({
    train: [write('short.tsv', distinct)],
    model: path('tuned'),
    weights: undefined,
  });
  expect(report.devPairs).toBeGreaterThanOrEqual(100);
  // Exact matches would score 100.
  expect(report.devBleu).toBeGreaterThan(0);
  expect(report.devBleu).toBeLessThan(60);

  const stored = await locateDirection(path('tuned'), 'zh', 'en');
  const { fast, default: usual } = stored.direction.weights;
  expect([fast, usual]).not.toContainEqual(STARTING_WEIGHTS);
  expect(Object.keys(stored.direction.weights.confidence!.default!)).toContain('votes');
  const translations = await (await openDirection(stored)).translate(distinct.map(([zh]) => zh));
  const missed = distinct.filter(([, en], line) => translations[line].text !== en);
  expect(missed.length).toBeLessThanOrEqual(report.skipped);
});
