// The networks choose among the search's translations of a unit.
import { LM_STEPS_PER_NAT } from '../model/language-model.ts';
import type { RecurrentName } from '../neural/designs.ts';
import type { Parts } from '../neural/graph.ts';
import type { UnitScorer } from '../neural/unit-scorer.ts';
import { forEachWord, type Derivation } from './derivations.ts';
import { Feature } from './features/features.ts';
import { NO_LINE } from './options.ts';
import { addToEach, byScore, type Entry } from './ranking.ts';
import type { Search } from './search.ts';

/** Each network scores the best so many, by what is known before it. */
export const ROUNDS: { network: RecurrentName; most: number }[] = [
  { network: 'leftToRight', most: 100 },
  { network: 'rightToLeft', most: 20 },
  { network: 'recurrentFluency', most: 20 },
];

/** `all` is in the search's order. Returns those that every network has scored. */
export function rerank(search: Search, all: readonly Entry[], scorer: UnitScorer): Entry[] {
  // The networks know nothing of the user's corrections, and would undo them.
  const taught = listTaughtRules(search, all[0]);
  let entries = all.filter((entry) => taught.every((rule) => listTaughtRules(search, entry).includes(rule)));
  addToEach(search, entries, (entry) => {
    search.scorer.add(Feature.jointAgain, sumJointScores(search, entry));
    const cost = scorer.networks.sevengrams.sentenceCost(entry.rendering.hashes);
    search.scorer.add(Feature.sevengrams, -cost / LM_STEPS_PER_NAT);
  });
  for (const { network, most } of ROUNDS) {
    if (!scorer.networks.weights[network]) continue;
    const leaders = entries.sort(byScore).slice(0, most);
    const scores = scorer.score(
      network,
      leaders.map((entry) => spell(search, entry, scorer)),
    );
    entries = leaders.slice(0, scores.length);
    addToEach(search, entries, (_, index) => {
      search.scorer.add(Feature[network], scores[index].logChance);
      search.scorer.add(Feature.coverage, scores[index].coverage);
    });
  }
  return entries;
}

function listTaughtRules(search: Search, { hypothesis, children }: Derivation): number[] {
  const { line } = search.optionOf(hypothesis);
  const rules = children.flatMap((child) => listTaughtRules(search, child));
  return line < NO_LINE ? [line, ...rules] : rules;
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
