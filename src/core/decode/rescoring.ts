import { SymbolType, symbolType, symbolValue } from '../examples/rule.ts';
import { LM_STEPS_PER_NAT } from '../model/language-model.ts';
import { UNKNOWN_WORD } from '../model/vocabulary.ts';
import type { RecurrentName } from '../neural/designs.ts';
import type { Parts } from '../neural/graph.ts';
import type { UnitScorer } from '../neural/unit-scorer.ts';
import type { Rendering } from '../rescore/rendering.ts';
import type { RescoringModels } from '../rescore/rescoring-models.ts';
import { VIEW_NAMES, VIEWS, type ViewContext } from '../rescore/views.ts';
import { countVotes, measureAgreement } from '../rescore/voting.ts';
import type { Chart } from './chart.ts';
import { forEachWord, type Derivation, type ScoredDerivation } from './derivations.ts';
import { Feature } from './features/features.ts';
import type { Search } from './search.ts';

/** A derivation whose score includes the rescoring features, which the scorer has recorded between pairs of marks. */
export interface Rescored extends ScoredDerivation {
  marks?: number[];
  votes?: number;
  /** How alike the best derivation and its runners-up are. */
  agreement?: number;
}

interface Entry extends Required<Rescored> {
  rendering: Rendering & { parts: Parts[] };
}

const RUNNERS_UP = 7;
/** Each network scores the best so many, by what is known before it. */
export const ROUNDS: { network: RecurrentName; most: number }[] = [
  { network: 'leftToRight', most: 100 },
  { network: 'rightToLeft', most: 24 },
  { network: 'recurrentFluency', most: 24 },
];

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
    const rendering = render(search, { hypothesis, children }, networks);
    return { hypothesis, children, score, marks: [], votes: 0, agreement: 0, rendering };
  });
  const addToEach = (addFeatures: (entry: Entry, index: number) => void): void => {
    entries.forEach((entry, index) => {
      const { mark } = scorer;
      scorer.score = 0;
      addFeatures(entry, index);
      entry.score += scorer.score;
      if (scorer.isRecording) entry.marks.push(mark, scorer.mark);
    });
  };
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
  addToEach(({ rendering }) => {
    scorer.add(Feature.rescoredWords, rendering.hashes.length);
    for (const name of views) {
      for (const sequence of VIEWS[name].sequences(rendering, context))
        scorer.add(Feature[name], -models!.byView[name]!.sentenceCost(sequence) / LM_STEPS_PER_NAT);
    }
    if (networks)
      scorer.add(
        Feature.sevengrams,
        -networks.networks.sevengrams.sentenceCost(rendering.hashes) / LM_STEPS_PER_NAT,
      );
  });
  for (const { network, most } of networks ? ROUNDS : []) {
    const leaders = entries.sort(byScore).slice(0, most);
    const scores = networks!.score(
      network,
      leaders.map(({ rendering }) => rendering.parts),
    );
    entries = leaders.slice(0, scores.length);
    addToEach((_, index) => {
      scorer.add(Feature[network], scores[index].logChance);
      scorer.add(Feature.coverage, scores[index].coverage);
    });
  }
  const votes = countVotes(
    entries.map(({ rendering }) => rendering.hashes),
    entries.map(({ score }) => score),
  );
  addToEach((entry, index) => scorer.add(Feature.votes, (entry.votes = votes[index])));
  const leaders = entries.sort(byScore).slice(0, 1 + RUNNERS_UP);
  const [best, ...rivals] = leaders.map((derivation) => textsOf(search, derivation).join(''));
  const agreement = measureAgreement(best, rivals);
  // Any of them may win once the next unit is known.
  for (const entry of entries) entry.agreement = agreement;
  return entries;
}

function byScore(a: ScoredDerivation, b: ScoredDerivation): number {
  return b.score - a.score;
}

export function addRescoringFeatures(search: Search, { marks = [] }: Rescored, vector: Float64Array): void {
  for (let i = 0; i < marks.length; i += 2) search.scorer.addRecorded(marks[i], marks[i + 1], vector);
}

function textsOf(search: Search, derivation: Derivation): string[] {
  const texts: string[] = [];
  forEachWord(search, derivation, (option, index) => texts.push(search.options.wordOf(option, index).text));
  return texts;
}

function render(
  search: Search,
  derivation: Derivation,
  networks: UnitScorer | undefined,
): Entry['rendering'] {
  const { symbols, hashes, links } = search.options;
  const rendering: Entry['rendering'] = { hashes: [], ranks: [], links: [], parts: [] };
  forEachWord(search, derivation, (option, index) => {
    const isRanked = option.depth === 0 && symbolType(symbols[index]) === SymbolType.word;
    rendering.hashes.push(hashes[index]);
    rendering.ranks.push(isRanked ? symbolValue(symbols[index]) : UNKNOWN_WORD);
    rendering.links.push(links[index]);
    if (networks)
      rendering.parts.push(networks.spell(hashes[index], () => search.options.modelledWord(option, index)));
  });
  return rendering;
}
