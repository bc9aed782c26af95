import { SymbolType, symbolType, symbolValue } from '../examples/rule.ts';
import type { OutputWord } from '../lang/language.ts';
import type { Derivation } from './derivations.ts';
import type { UnitExplanation } from './explanation.ts';
import { FEATURE_NAMES } from './features/features.ts';
import { STATE_SIZE } from './fragment-scorer.ts';
import { ROW } from './hypotheses.ts';
import type { Search } from './search.ts';

/** A sentence's translation up to the end of some unit. It is all that is kept of that unit's search. */
export interface Draft {
  previous: Draft | undefined;
  /** This unit's words. */
  words: OutputWord[];
  /** Of the sentence so far, as are `doubt` and `features`. */
  score: number;
  doubt: number;
  state: Int32Array;
  features: Float64Array | undefined;
  explanation: UnitExplanation | undefined;
}

/** `earlier` are the drafts that the search started from, best first. */
export function readDraft(
  search: Search,
  root: Derivation,
  earlier: readonly Draft[],
  withFeatures: boolean,
): Draft {
  const { options } = search;
  const draft: Draft = {
    previous: undefined,
    words: [],
    score: root.score + (earlier[0]?.score ?? 0),
    doubt: 0,
    state: search.hypotheses.fields.slice(root.hypothesis * ROW, root.hypothesis * ROW + STATE_SIZE),
    features: withFeatures ? new Float64Array(FEATURE_NAMES.length) : undefined,
    explanation: undefined,
  };
  const visit = ({ hypothesis, children }: Derivation): void => {
    const option = search.optionOf(hypothesis);
    if (option.state) draft.previous = earlier[option.line];
    if (draft.features) search.addFeatures(hypothesis, draft.features);
    if (option.origin === 'edge') return;
    draft.doubt += option.doubt;
    for (let i = option.symbolStart; i < option.symbolEnd; i++) {
      const symbol = options.symbols[i];
      if (symbolType(symbol) === SymbolType.slot) visit(children[symbolValue(symbol)]);
      else draft.words.push(options.wordOf(option, i));
    }
  };
  visit(root);
  draft.doubt += draft.previous?.doubt ?? 0;
  draft.previous?.features?.forEach((value, feature) => (draft.features![feature] += value));
  return draft;
}

/** A draft and those before it, in the sentence's order. */
export function chainOf(last: Draft): Draft[] {
  const chain: Draft[] = [];
  for (let draft: Draft | undefined = last; draft; draft = draft.previous) chain.push(draft);
  return chain.reverse();
}
