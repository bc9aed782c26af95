import { SymbolType, symbolType, symbolValue } from '../examples/rule.ts';
import type { CorpusLine } from '../model/layer.ts';
import type { Weights } from '../model/manifest.ts';
import { RELATIONS, TAGS } from '../syntax/parse.ts';
import type { Derivation } from './derivations.ts';
import { FEATURE_NAMES, namedValues } from './features/features.ts';
import { isJoin, NO_LINE, type RuleOrigin } from './options.ts';
import { addRescoringFeatures, type Rescored } from './ranking.ts';
import type { Search } from './search.ts';
import type { Unit } from './unit.ts';

export interface ExplainedWord {
  text: string;
  tag: string;
  /** A position in the same list of words; -1 for the root. */
  head: number;
  relation: string;
}

export interface ExplainedRule {
  origin: RuleOrigin | 'exact';
  /** The words that it covers, its slots' included. */
  start: number;
  end: number;
  /** Words and slots, such as `把 [1] 关上` and `close [1]`. */
  source: string;
  target: string;
  /** How many words of the output it supplied itself. */
  outputWords: number;
  features: Weights;
  /** The layer and line of the example that it came from. */
  reference?: { depth: number; line: number };
  example?: CorpusLine;
}

export interface UnitExplanation {
  words: ExplainedWord[];
  rules: ExplainedRule[];
  /** The features of the joins between the rules, with the language model's score across them, and of the unit as a whole. */
  joins: Weights;
}

export function explainUnit(search: Search, unit: Unit, root: Rescored): UnitExplanation {
  const { tags, heads, relations } = unit.parse;
  const rules: ExplainedRule[] = [];
  const joins = new Float64Array(FEATURE_NAMES.length);
  const visit = (derivation: Derivation): void => {
    const option = search.optionOf(derivation.hypothesis);
    if (isJoin(option) || option.origin === 'edge') {
      search.combiner.addFeatures(derivation.hypothesis, joins);
      derivation.children.forEach(visit);
    } else {
      const { rule, slots } = explainRule(search, unit, derivation);
      rules.push(rule);
      slots.forEach(visit);
    }
  };
  visit(root);
  addRescoringFeatures(search, root, joins);
  const words = unit.pieces.map(({ text }, i) => ({
    text,
    tag: TAGS[tags[i]],
    head: heads[i],
    relation: RELATIONS[relations[i]],
  }));
  return { words, rules, joins: namedValues(joins) };
}

function explainRule(
  search: Search,
  unit: Unit,
  root: Derivation,
): { rule: ExplainedRule; slots: Derivation[] } {
  const features = new Float64Array(FEATURE_NAMES.length);
  const slots: Derivation[] = [];
  const target: string[] = [];
  // The steps of a flexible rule are parts of it, not rules in its slots.
  const gather = ({ hypothesis, children }: Derivation): void => {
    const option = search.optionOf(hypothesis);
    search.combiner.addFeatures(hypothesis, features);
    for (let i = option.symbolStart; i < option.symbolEnd; i++) {
      const symbol = search.options.symbols[i];
      const child = symbolType(symbol) === SymbolType.slot ? children[symbolValue(symbol)] : undefined;
      if (!child) target.push(search.options.wordOf(option, i).text);
      else if (search.optionOf(child.hypothesis).origin === 'step') gather(child);
      else target.push(`[${slots.push(child)}]`);
    }
  };
  gather(root);

  const { origin, start, end, depth, line } = search.optionOf(root.hypothesis);
  const source = unit.pieces.map((piece): string | undefined => piece.text);
  slots.forEach((slot, index) => {
    const filler = search.optionOf(slot.hypothesis);
    source.fill(undefined, filler.start, filler.end)[filler.start] = `[${index + 1}]`;
  });
  const rule: ExplainedRule = {
    origin: origin as RuleOrigin,
    start,
    end,
    source: source.slice(start, end).filter(Boolean).join(' '),
    target: target.join(' '),
    outputWords: target.length - slots.length,
    features: namedValues(features),
    reference: line === NO_LINE ? undefined : { depth, line },
  };
  return { rule, slots };
}
