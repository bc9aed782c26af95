import {
  Feature,
  FeatureScorer,
  STARTING_WEIGHTS,
  weightVector,
} from '../../core/decode/features/features.ts';
import { scoreRule } from '../../core/decode/features/rule-features.ts';
import { FragmentScorer } from '../../core/decode/fragment-scorer.ts';
import { NOT_IN_DICTIONARY, Rule, SymbolType, symbolType, symbolValue } from '../../core/examples/rule.ts';
import { hashText } from '../../core/hash.ts';
import type { ByteWriter } from '../../core/model/bytes.ts';
import { LM_STEPS_PER_NAT, type LanguageModel } from '../../core/model/language-model.ts';
import type { Vocabulary } from '../../core/model/vocabulary.ts';
import { isPlain } from './plain-treelets.ts';

const RULES_PER_SOURCE = 20;
/** 讨厌 is often "don't like". A rule that changes negation only now and then, and is in no dictionary, is a misalignment. */
const RAREST_NEGATION_CHANGE = Math.log(15);
const UNUSABLE = 1000;
/** A rule this far behind its source side's best, at the starting weights, never wins. */
const WIDEST_MARGIN = 6;

/** Rules by number. */
interface RuleStore {
  read(number: number, rule: Rule): void;
}

/** Scores rules out of context. */
export class RuleRanker {
  readonly #rule = new Rule();
  readonly #store: RuleStore;
  readonly #hashes: Int32Array;
  readonly #fragment: FragmentScorer;
  readonly #scorer = new FeatureScorer().reset(weightVector(STARTING_WEIGHTS), false);

  constructor(store: RuleStore, languageModel: LanguageModel, vocabulary: Vocabulary) {
    this.#store = store;
    this.#hashes = vocabulary.hashes;
    this.#fragment = new FragmentScorer().use(languageModel);
  }

  /** The rules of one source side that are worth keeping, best first. */
  choose(numbers: readonly number[], outerSlots: number): readonly number[] {
    if (numbers.length === 1 && outerSlots === 0) return numbers;
    const ranked = numbers.map((number) => {
      const score = this.#load(number);
      return { number, score, isNeeded: !isPlain(this.#rule, outerSlots) };
    });
    ranked.sort((a, b) => b.score - a.score);
    return ranked
      .slice(0, RULES_PER_SOURCE)
      .filter(({ score, isNeeded }) => isNeeded && score >= ranked[0].score - WIDEST_MARGIN)
      .map(({ number }) => number);
  }

  /** Writes the record of one source side: how many rules it has, then those rules. */
  write(best: readonly number[], writer: ByteWriter): void {
    writer.byte(best.length);
    for (const number of best) {
      this.#load(number);
      this.#rule.write(writer);
    }
  }

  /** Returns the rule's score. */
  #load(number: number): number {
    const rule = this.#rule;
    const fragment = this.#fragment;
    const scorer = this.#scorer;
    this.#store.read(number, rule);
    let cost = 0;
    scorer.score = 0;
    fragment.begin();
    for (let i = 0; i < rule.symbolCount; i++) {
      const type = symbolType(rule.symbols[i]);
      const value = symbolValue(rule.symbols[i]);
      if (type !== SymbolType.slot) scorer.add(Feature.words, 1);
      if (type === SymbolType.word) fragment.appendWord(this.#hashes[value]);
      else if (type === SymbolType.spelled) fragment.appendWord(hashText(rule.spellings[value]));
      else {
        cost += fragment.cost;
        fragment.begin();
      }
    }
    rule.languageModelCost = Math.max(0, cost + fragment.cost) / LM_STEPS_PER_NAT;
    scorer.add(Feature.languageModel, -rule.languageModelCost / 2);
    scorer.add(Feature.words, -rule.symbolCount / 2);
    scoreRule(scorer, rule);
    const isRare = rule.targetCost > RAREST_NEGATION_CHANGE && rule.dictionaryRank === NOT_IN_DICTIONARY;
    return rule.changesNegation && isRare ? -UNUSABLE : scorer.score;
  }
}
