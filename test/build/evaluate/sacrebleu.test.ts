import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bleu } from '../../../src/build/evaluate/metrics/bleu.ts';
import { chrf } from '../../../src/build/evaluate/metrics/chrf.ts';
import { listStatistics, type Metric, sumStatistics } from '../../../src/build/evaluate/metrics/metric.ts';
import { ter } from '../../../src/build/evaluate/metrics/ter.ts';
import { hasSharedData, sharedPath } from '../../support/shared-data.ts';

const readLines = (path: string) => readFileSync(sharedPath(path), 'utf8').replace(/\n$/, '').split('\n');

function score(metric: Metric, set: string, output: string, lang: string) {
  const references = readLines(`${set}/test.tsv`).map(
    (line) => line.split('\t')[output.endsWith('.zh') ? 0 : 1],
  );
  return metric.score(
    sumStatistics(listStatistics(metric, readLines(`${set}/outputs/${output}.txt`), references, lang)),
  );
}

describe.skipIf(!hasSharedData('scores against sacreBLEU 2.6.0'))(
  'sacreBLEU 2.6.0',
  { timeout: 30_000 },
  () => {
    test.each([
      ['en-es', 'apertium.es', 25.86, 51.61, 57.72],
      ['ja-en', 'moses.en', 27.92, 49.67, 66.63],
      ['zh-en/everyday', 'moses-wide.en', 26.38, 49.02, 61.3],
      ['zh-en/everyday', 'moses.en', 23.67, 46.16, 66.23],
      ['zh-en/everyday', 'moses.zh', 30.09, 25.84, 52.5],
      ['zh-en/software', 'moses.en', 41.68, 67.29, 53.52],
      ['zh-en/wiki', 'argos.en', 23.3, 53.72, 64.95],
      ['zh-en/wiki', 'bergamot-base.en', 29.01, 58.16, 59.38],
      ['zh-en/wiki', 'google.en', 32.65, 61.65, 54.11],
      ['zh-en/wiki', 'moses-wide.en', 10.96, 44.91, 82.4],
      ['zh-en/wiki', 'moses.en', 6.18, 38.53, 96.63],
      ['zh-en/wiki', 'opusmt.en', 23.45, 53.76, 65.53],
    ])('%s %s', (set, output, ...expected) => {
      const scores = [bleu, chrf, ter].map((metric) => score(metric, set, output, output.slice(-2)));
      expect(scores).toEqual(expected.map((value) => expect.closeTo(value, 2)));
    });

    test('TER of Chinese without Asian support', () => {
      expect(score(ter, 'zh-en/everyday', 'moses.zh', 'en')).toBeCloseTo(96.18, 2);
    });
  },
);
