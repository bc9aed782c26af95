import { chrf } from '../src/build/evaluate/metrics/chrf.ts';
import { openDirection } from '../src/build/publish/model-folder.ts';
import { sum, type Row, type Subject } from './section.ts';

const BINS = 10;

/** How well confidence foretells each test sentence's chrF. */
export async function* confidence({ trials }: Subject): AsyncIterable<Row> {
  for (const { label, model, pairs, sources } of trials) {
    const translations = await (await openDirection(model)).translate(sources);
    const foretold = translations.map((translation) => translation.confidence);
    const scores = translations.map(
      ({ text }, i) => chrf.score(chrf.statistics(text, pairs[i].target, model.direction.to)) / 100,
    );
    yield {
      what: `${label} confidence: Spearman with sentence chrF`,
      value: correlation(ranksOf(foretold), ranksOf(scores)),
      atLeast: 0.5,
    };
    const bins = Map.groupBy(foretold.keys(), (i) => Math.floor(foretold[i] * BINS));
    const gaps = Array.from(bins.values(), (bin) => Math.abs(sum(bin.map((i) => foretold[i] - scores[i]))));
    yield {
      what: `${label} confidence: mean gap to chrF, in ${BINS} bins`,
      value: (100 * sum(gaps)) / pairs.length,
      unit: 'points',
    };
  }
}

/** Equal values share the mean of their ranks. */
function ranksOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function correlation(first: readonly number[], second: readonly number[]): number {
  const [x, y] = [first, second].map((values) => {
    const mean = sum(values) / values.length;
    return values.map((value) => value - mean);
  });
  const dot = (a: number[], b: number[]): number => sum(a.map((value, i) => value * b[i]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}
