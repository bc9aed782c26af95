// BLEU and CPU a sentence for each route that a model has between two languages.
// Usage: node bench/pivoting.ts MODEL FROM TO FILE ROUTE…, where a route is none (the direction's own model), a pivot
// language, or usual (as the model serves the pair), with :fast or :best after it for another effort.
import { readAllPairs } from '../src/build/build.ts';
import { scoreTranslations } from '../src/build/evaluate/score.ts';
import { silentProgress } from '../src/build/progress.ts';
import { openTranslator, type Effort, type Translation } from '../src/index.ts';
import { mean, median, percentile } from './section.ts';
import { cpuMs, timeEach } from './timing.ts';

/** So many sentences go before the timed ones, to load the shards and optimise the code. */
const WARMING = 1500;

const [model, from, to, file, ...routes] = process.argv.slice(2);
const pairs = await readAllPairs([file], { from, to }, silentProgress);
const [sources, references] = [pairs.map(({ source }) => source), pairs.map(({ target }) => target)];
console.log('route\tBLEU\tchrF\ttransferred\tmean ms\tmedian ms\tp99 ms');
for (const route of routes) {
  const [via, effort] = route.split(':') as [string, Effort?];
  const translator = await openTranslator({ model, from, to, via: via === 'usual' ? undefined : via });
  const passes = route === routes[0] ? Math.ceil(WARMING / sources.length) : 1;
  for (let pass = 0; pass < passes; pass++) await translator.translate(sources, { effort });
  const translations: Translation[] = [];
  const times = await timeEach(cpuMs, sources, async (source) =>
    translations.push(...(await translator.translate([source], { effort }))),
  );
  const { bleu, chrf } = scoreTranslations(
    translations.map(({ text }) => text),
    references,
    to,
  );
  const transferred = mean(translations.map((each) => Number(each.via !== undefined)));
  const figures = [bleu, chrf, transferred, mean(times), median(times), percentile(times, 99)];
  console.log([route, ...figures.map((figure) => figure.toFixed(2))].join('\t'));
}
