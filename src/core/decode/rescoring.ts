import { SymbolType, symbolType, symbolValue } from '../examples/rule.ts';
import { LM_STEPS_PER_NAT } from '../model/language-model.ts';
import { UNKNOWN_WORD } from '../model/vocabulary.ts';
import type { UnitScorer } from '../neural/unit-scorer.ts';
import type { Rendering } from '../rescore/rendering.ts';
import type { RescoringModels } from '../rescore/rescoring-models.ts';
import { VIEW_NAMES, VIEWS, type ViewContext } from '../rescore/views.ts';
import { countVotes, measureAgreement } from '../rescore/voting.ts';
import type { Chart } from './chart.ts';
import { forEachWord, type Derivation, type ScoredDerivation } from './derivations.ts';
import { Feature } from './features/features.ts';
import { addToEach, byScore, type Entry, type Rescored } from './ranking.ts';
import { rerank } from './reranking.ts';
import type { Search } from './search.ts';

const RUNNERS_UP = 7;

/** Ranks the search's best derivations again. With networks, only those that they all have scored are returned. */
export function rescore(
  chart: Chart,
  derivations: readonly ScoredDerivation[],
  models: RescoringModels | undefined,
  networks: UnitScorer | undefined,
): Rescored[] {
  const { search, unit } = chart;
  const { scorer } = search;
  let entries = derivations.map(({ hypothesis, children, score }): Entry => {
    const rendering = render(search, { hypothesis, children });
    return { hypothesis, children, score, marks: [], votes: 0, agreement: 0, rendering };
  });
  const views = VIEW_NAMES.filter((name) => models?.byView[name]);
  const context: ViewContext = {
    sourceWords: unit.views[0].words,
    wordClasses: models?.classOfWord,
    parse: (rendering) => {
      const texts = textsOf(
        search,
        entries.find((entry) => entry.rendering === rendering)!,
      );
      const tokens = texts.map((text) => ({ word: text.toLowerCase(), text, start: 0, end: 0 }));
      return models!.targetAnalyser!.parse(tokens).heads;
    },
  };
  addToEach(search, entries, ({ rendering }) => {
    scorer.add(Feature.rescoredWords, rendering.hashes.length);
    for (const name of views) {
      for (const sequence of VIEWS[name].sequences(rendering, context))
        scorer.add(Feature[name], -models!.byView[name]!.sentenceCost(sequence) / LM_STEPS_PER_NAT);
    }
  });
  if (networks) entries = rerank(chart, entries, networks);
  const votes = countVotes(
    entries.map(({ rendering }) => rendering.hashes),
    entries.map(({ score }) => score),
  );
  addToEach(search, entries, (entry, index) => scorer.add(Feature.votes, (entry.votes = votes[index])));
  const leaders = entries.sort(byScore).slice(0, 1 + RUNNERS_UP);
  const [best, ...rivals] = leaders.map((derivation) => textsOf(search, derivation).join(''));
  const agreement = measureAgreement(best, rivals);
  // Any of them may win once the next unit is known.
  for (const entry of entries) entry.agreement = agreement;
  return entries;
}

function textsOf(search: Search, derivation: Derivation): string[] {
  const texts: string[] = [];
  forEachWord(search, derivation, (option, index) => texts.push(search.options.wordOf(option, index).text));
  return texts;
}

function render(search: Search, derivation: Derivation): Rendering {
  const { symbols, hashes, links } = search.options;
  const rendering: Rendering = { hashes: [], ranks: [], links: [] };
  forEachWord(search, derivation, (option, index) => {
    const isRanked = option.depth === 0 && symbolType(symbols[index]) === SymbolType.word;
    rendering.hashes.push(hashes[index]);
    rendering.ranks.push(isRanked ? symbolValue(symbols[index]) : UNKNOWN_WORD);
    rendering.links.push(links[index]);
  });
  return rendering;
}
