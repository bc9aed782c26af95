import type { OutputWord } from '../lang/language.ts';
import { LM_STEPS_PER_NAT } from '../model/language-model.ts';
import { addEvidence, NO_EVIDENCE, type Evidence } from './confidence.ts';
import { forEachWord, type Derivation } from './derivations.ts';
import type { UnitExplanation } from './explanation.ts';
import { FEATURE_NAMES } from './features/features.ts';
import { STATE_SIZE } from './fragment-scorer.ts';
import { LM_COST, ROW } from './hypotheses.ts';
import { addRescoringFeatures, type Rescored } from './ranking.ts';
import { isJoin, isTaught } from './options.ts';
import type { Search } from './search.ts';

/** A sentence's translation up to the end of some unit. It is all that is kept of that unit's search. */
export interface Draft {
  previous: Draft | undefined;
  /** This unit's words. */
  words: OutputWord[];
  /** Of the sentence so far, as are `evidence` and `features`. */
  score: number;
  evidence: Evidence;
  /** Whether this unit uses a rule from the user's corrections. */
  isTaught: boolean;
  state: Int32Array;
  features: Float64Array | undefined;
  explanation: UnitExplanation | undefined;
}

/** `earlier` are the drafts that the search started from, best first. */
export function readDraft(
  search: Search,
  root: Rescored,
  earlier: readonly Draft[],
  withFeatures: boolean,
): Draft {
  const { options } = search;
  const evidence = { ...NO_EVIDENCE, votes: root.votes ?? 0 };
  const draft: Draft = {
    previous: undefined,
    words: [],
    score: root.score + (earlier[0]?.score ?? 0),
    evidence,
    isTaught: false,
    state: search.hypotheses.fields.slice(root.hypothesis * ROW, root.hypothesis * ROW + STATE_SIZE),
    features: withFeatures ? new Float64Array(FEATURE_NAMES.length) : undefined,
    explanation: undefined,
  };
  const visit = ({ hypothesis, children }: Derivation): void => {
    const option = search.optionOf(hypothesis);
    if (option.state) draft.previous = earlier[option.line];
    if (draft.features) search.combiner.addFeatures(hypothesis, draft.features);
    evidence.doubt += option.doubt;
    evidence.fluency -= search.hypotheses.get(hypothesis, LM_COST) / LM_STEPS_PER_NAT;
    if (option.origin === 'copy' || option.origin === 'romanisation') evidence.guesses++;
    if (option.origin === 'dictionary') evidence.lookups++;
    if (isTaught(option)) draft.isTaught = true;
    if (isJoin(option)) evidence.joins++;
    children.forEach(visit);
  };
  visit(root);
  forEachWord(search, root, (option, index) => draft.words.push(options.wordOf(option, index)));
  if (draft.features) addRescoringFeatures(search, root, draft.features);
  evidence.words = draft.words.length;
  evidence.characters = draft.words.reduce((sum, { text }) => sum + text.length, 0);
  evidence.agreement = (root.agreement ?? 0) * evidence.words;
  if (draft.previous) addEvidence(evidence, draft.previous.evidence);
  draft.previous?.features?.forEach((value, feature) => (draft.features![feature] += value));
  return draft;
}

/** A draft and those before it, in the sentence's order. */
export function chainOf(last: Draft): Draft[] {
  const chain: Draft[] = [];
  for (let draft: Draft | undefined = last; draft; draft = draft.previous) chain.push(draft);
  return chain.reverse();
}
