import { estimateChances } from './kneser-ney.ts';
import type { NgramIndex, Occurrences } from './ngram-index.ts';

const ITERATIONS = 40;
/** A text that earns less than this is only heard through the pooled model. */
const SMALLEST_SHARE = 0.005;
/** The pooled model keeps at least this, since users send more kinds of text than a dev set has. */
const POOLED_SHARE = 0.2;

/** The weights of a linear interpolation: one for a model of all the texts together, and one for each. */
export interface Mixture {
  pooled: number;
  shares: number[];
}

/** Finds the weights under which the dev text is likeliest, by expectation-maximisation. */
export function fitMixture(
  index: NgramIndex,
  texts: readonly Occurrences[],
  dev: Occurrences,
  vocabularySize: number,
): Mixture {
  const devChances = [texts, ...texts.map((text) => [text])].map((component) => {
    const chances = estimateChances(index, component, vocabularySize);
    return dev.flatMap((ngrams, order) => Array.from(ngrams, (ngram) => chances[order][ngram]));
  });
  const tokens = devChances[0].length;
  let weights = devChances.map(() => 1 / devChances.length);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const mixed = new Float64Array(tokens);
    devChances.forEach((chances, i) =>
      chances.forEach((chance, token) => (mixed[token] += weights[i] * chance)),
    );
    weights = weights.map(
      (weight, i) =>
        (weight * devChances[i].reduce((sum, chance, token) => sum + chance / mixed[token], 0)) / tokens,
    );
  }
  const scale = Math.min(1, (1 - POOLED_SHARE) / (1 - weights[0]));
  const shares = weights.slice(1).map((weight) => (weight < SMALLEST_SHARE ? 0 : weight * scale));
  return { pooled: 1 - shares.reduce((a, b) => a + b), shares };
}

export function mixChances(
  index: NgramIndex,
  texts: readonly Occurrences[],
  { pooled, shares }: Mixture,
  vocabularySize: number,
): Float32Array[] {
  const mixed = estimateChances(index, texts, vocabularySize).map((level) =>
    level.map((chance) => chance * pooled),
  );
  shares.forEach((share, text) => {
    if (share === 0) return;
    estimateChances(index, [texts[text]], vocabularySize).forEach((chances, order) => {
      const level = mixed[order];
      for (let ngram = 0; ngram < chances.length; ngram++) level[ngram] += share * chances[ngram];
    });
  });
  return mixed;
}

/** What a word of each text counts for in the mixture, against a word of the texts that the dev set draws on. */
export function relevanceOfTexts({ pooled, shares }: Mixture, sizes: readonly number[]): number[] {
  const total = sizes.reduce((a, b) => a + b);
  const perWord = shares.map((share, text) => pooled / total + (share && share / sizes[text]));
  // Each text's part in the mixture is its words' weight times their number.
  const usual = Math.exp(
    perWord.reduce((sum, weight, text) => sum + weight * sizes[text] * Math.log(weight), 0),
  );
  return perWord.map((weight) => Math.min(1, weight / usual));
}
