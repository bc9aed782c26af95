import { SymbolType, symbolType, symbolValue } from '../examples/rule.ts';
import { LM_STEPS_PER_NAT } from '../model/language-model.ts';
import { UNKNOWN_WORD } from '../model/vocabulary.ts';
import type { Rendering } from '../rescore/rendering.ts';
import type { RescoringModels } from '../rescore/rescoring-models.ts';
import { VIEW_NAMES, VIEWS } from '../rescore/views.ts';
import { countVotes, measureAgreement } from '../rescore/voting.ts';
import type { Chart } from './chart.ts';
import { forEachWord, type Derivation } from './derivations.ts';
import { Feature } from './features/features.ts';
import type { Search } from './search.ts';

/** A derivation whose score includes the rescoring features, which the scorer has recorded between two marks. */
export interface Rescored extends Derivation {
  marks?: [number, number][];
  votes?: number;
  /** Of the best derivation: how alike its runners-up are, and how far behind the last of them is. */
  agreement?: number;
  spread?: number;
}

const RUNNERS_UP = 7;
const WIDEST_SPREAD = 20;

/** Ranks the search's best derivations again. */
export function rescore(
  chart: Chart,
  derivations: readonly Derivation[],
  models: RescoringModels | undefined,
): Rescored[] {
  const { search, unit } = chart;
  const { scorer } = search;
  const renderings = derivations.map((derivation) => render(search, derivation));
  const rescored = derivations.map((derivation): Rescored & Required<Pick<Rescored, 'marks'>> => ({
    ...derivation,
    marks: [],
  }));
  const addToEach = (addFeatures: (index: number) => void): void => {
    rescored.forEach((derivation, index) => {
      const { mark } = scorer;
      scorer.score = 0;
      addFeatures(index);
      derivation.score += scorer.score;
      derivation.marks.push([mark, scorer.mark]);
    });
  };
  const parse = (derivation: Derivation): Int16Array => {
    return models!.targetAnalyser!.parse(
      textsOf(search, derivation).map((text) => ({ word: text.toLowerCase(), text, start: 0, end: 0 })),
    ).heads;
  };
  addToEach((index) => {
    const rendering = renderings[index];
    const context = {
      sourceWords: unit.views[0].words,
      wordClasses: models?.classOfWord,
      parse: (): Int16Array => parse(derivations[index]),
    };
    scorer.add(Feature.rescoredWords, rendering.hashes.length);
    for (const name of VIEW_NAMES) {
      const model = models?.byView[name];
      if (!model) continue;
      for (const sequence of VIEWS[name].sequences(rendering, context)) {
        scorer.add(Feature[name], -model.sentenceCost(sequence) / LM_STEPS_PER_NAT);
      }
    }
  });
  const votes = countVotes(
    renderings.map(({ hashes }) => hashes),
    rescored.map(({ score }) => score),
  );
  addToEach((index) => {
    scorer.add(Feature.votes, votes[index]);
    rescored[index].votes = votes[index];
  });
  const leaders = rescored.sort((a, b) => b.score - a.score).slice(0, 1 + RUNNERS_UP);
  const [best, ...rivals] = leaders.map((derivation) => textsOf(search, derivation).join(''));
  const agreement = measureAgreement(best, rivals);
  const spread = Math.min(WIDEST_SPREAD, leaders[0].score - leaders.at(-1)!.score);
  // Any of them may win once the next unit is known.
  return rescored.map((derivation) => Object.assign(derivation, { agreement, spread }));
}

export function addRescoringFeatures(search: Search, { marks = [] }: Rescored, vector: Float64Array): void {
  for (const [start, end] of marks) search.scorer.addRecorded(start, end, vector);
}

function textsOf(search: Search, derivation: Derivation): string[] {
  const texts: string[] = [];
  forEachWord(search, derivation, (option, index) => texts.push(search.options.wordOf(option, index).text));
  return texts;
}

function render(search: Search, derivation: Derivation): Rendering {
  const { symbols, hashes, links } = search.options;
  const rendering: Rendering = { hashes: [], ranks: [], links: [] };
  forEachWord(search, derivation, ({ depth }, index) => {
    const isRanked = depth === 0 && symbolType(symbols[index]) === SymbolType.word;
    rendering.hashes.push(hashes[index]);
    rendering.ranks.push(isRanked ? symbolValue(symbols[index]) : UNKNOWN_WORD);
    rendering.links.push(links[index]);
  });
  return rendering;
}
