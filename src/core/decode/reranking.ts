// The networks choose among the search's translations of a unit.
import { LM_STEPS_PER_NAT } from '../model/language-model.ts';
import type { RecurrentName } from '../neural/designs.ts';
import type { Parts } from '../neural/graph.ts';
import type { UnitScorer } from '../neural/unit-scorer.ts';
import type { Chart } from './chart.ts';
import { forEachWord, type Derivation } from './derivations.ts';
import { Feature } from './features/features.ts';
import { isTaught } from './options.ts';
import { addToEach, type Entry } from './ranking.ts';
import type { Search } from './search.ts';
import { WITH_NETWORKS } from './settings.ts';
import type { Unit } from './unit.ts';

/** Each network scores the best so many, by what is known before it. */
const ROUNDS: { network: RecurrentName; most: number }[] = [
  { network: 'leftToRight', most: WITH_NETWORKS.rescored },
  { network: 'rightToLeft', most: 8 },
  { network: 'recurrentFluency', most: 8 },
];

/** `all` is in the search's order. Returns those that every network has scored. */
export function rerank({ search, unit }: Chart, all: readonly Entry[], scorer: UnitScorer): Entry[] {
  // The networks know nothing of the user's corrections, and would undo them.
  const taught = listTaughtWords(search, all[0], unit);
  let entries = all.filter(({ rendering }) => taught.every((word) => rendering.hashes.includes(word)));
  addToEach(search, entries, (entry) => {
    search.scorer.add(Feature.jointAgain, sumJointScores(search, entry));
    const cost = scorer.networks.sevengrams.sentenceCost(entry.rendering.hashes);
    search.scorer.add(Feature.sevengrams, -cost / LM_STEPS_PER_NAT);
  });
  const rounds = ROUNDS.filter(({ network }) => scorer.networks.weights[network]);
  rounds.forEach(({ network, most }, round) => {
    const leaders = entries.slice(0, most);
    const scores = scorer.score(
      network,
      leaders.map((entry) => spell(search, entry, scorer)),
    );
    entries = leaders.slice(0, scores.length);
    addToEach(search, entries, (_, index) => {
      search.scorer.add(Feature[network], scores[index].logChance);
      search.scorer.add(Feature.coverage, scores[index].coverage);
    });
    // This network stands in for those to come. Their charge for each word is already made up for, which favours the long.
    const toCome = rounds
      .slice(round + 1)
      .reduce((sum, each) => sum + search.scorer.weight(Feature[each.network]), 0);
    const promises = new Map(
      entries.map((entry, index) => [entry, entry.score + toCome * scores[index].logChance]),
    );
    entries.sort((a, b) => promises.get(b)! - promises.get(a)!);
  });
  return entries;
}

/** The hashes of the content words that come from corrections. */
function listTaughtWords(search: Search, derivation: Derivation, { targetLanguage }: Unit): number[] {
  const { options } = search;
  const words: number[] = [];
  forEachWord(search, derivation, (option, index) => {
    if (isTaught(option) && !targetLanguage.isFunctionWord(options.modelledWord(option, index).toLowerCase()))
      words.push(options.hashes[index]);
  });
  return words;
}

function sumJointScores(search: Search, { hypothesis, children }: Derivation): number {
  const { joint } = search.options;
  if (!joint) return 0;
  const own = search.optionOf(hypothesis).jointScore + joint.gainOf(hypothesis);
  return children.reduce((sum, child) => sum + sumJointScores(search, child), own);
}

function spell(search: Search, derivation: Derivation, scorer: UnitScorer): Parts[] {
  const { options } = search;
  const words: Parts[] = [];
  forEachWord(search, derivation, (option, index) =>
    words.push(scorer.spell(options.hashes[index], () => options.modelledWord(option, index))),
  );
  return words;
}
