import { Side } from '../examples/orientation.ts';
import { SymbolType, symbolType, symbolValue } from '../examples/rule.ts';
import { LM_STEPS_PER_NAT, type LanguageModel } from '../model/language-model.ts';
import { Feature, type FeatureScorer } from './features/features.ts';
import { scoreOrientations, scoreSourceOrientation } from './features/reordering-features.ts';
import { FragmentScorer, STATE_SIZE } from './fragment-scorer.ts';
import {
  CHILDREN,
  FIRST_OPTION,
  Hypotheses,
  LAST_OPTION,
  LM_COST,
  MERGED,
  NONE,
  OPTION,
  ROW,
  SIGNATURE,
} from './hypotheses.ts';
import { isJoin, type Option, type Options } from './options.ts';

/** Makes a hypothesis of an option and the hypotheses in its slots, scoring what depends on their meeting. */
export class Combiner {
  readonly hypotheses = new Hypotheses();
  readonly #scorer: FeatureScorer;
  readonly #options: Options;
  readonly #fragment = new FragmentScorer();
  #weightPerStep = 0;
  #hasSourceOrientations = false;

  constructor(scorer: FeatureScorer, options: Options) {
    this.#scorer = scorer;
    this.#options = options;
  }

  /** Follows the scorer's own reset. */
  reset(languageModel: LanguageModel): void {
    this.#fragment.use(languageModel);
    this.hypotheses.count = 0;
    this.#weightPerStep = this.#scorer.weight(Feature.languageModel) / LM_STEPS_PER_NAT;
    this.#hasSourceOrientations = this.#scorer.weight(Feature.leftMonotone) !== 0;
  }

  /** The language-model state at the start of a sentence. */
  startingState(): Int32Array {
    this.#fragment.beginSentence();
    return this.#fragment.state.slice();
  }

  combine(optionNumber: number, first: number, second: number): number {
    const option = this.#options.all[optionNumber];
    const fragment = this.#scoreWords(option, first, second);
    const hypothesis = this.hypotheses.add();
    const { fields, scores } = this.hypotheses;
    const join = isJoin(option);
    let score = option.score - fragment.cost * this.#weightPerStep;
    if (first !== NONE) score += scores[first];
    if (second !== NONE) score += scores[second];
    if (join) score += this.#scoreJoin(option, first, second);
    const gain = this.#options.joint?.scoreHypothesis(hypothesis, option, first, second);
    if (gain) score += gain * this.#scorer.weight(Feature.jointModel);
    scores[hypothesis] = score;

    const row = hypothesis * ROW;
    const { state } = fragment;
    for (let i = 0; i < STATE_SIZE; i++) fields[row + i] = state[i];
    fields[row + OPTION] = optionNumber;
    fields[row + CHILDREN] = first;
    fields[row + CHILDREN + 1] = second;
    fields[row + FIRST_OPTION] = join ? fields[first * ROW + FIRST_OPTION] : optionNumber;
    fields[row + LAST_OPTION] = join ? fields[second * ROW + LAST_OPTION] : optionNumber;
    fields[row + LM_COST] = fragment.cost;
    fields[row + SIGNATURE] = fragment.signature();
    fields[row + MERGED] = NONE;
    return hypothesis;
  }

  copy(original: number): number {
    const copy = this.hypotheses.addCopy(original);
    this.#options.joint?.copy(copy, original);
    return copy;
  }

  optionOf(hypothesis: number, field = OPTION): Option {
    return this.#options.all[this.hypotheses.get(hypothesis, field)];
  }

  /** Adds to `vector` the features that a hypothesis has beyond its children's. The scorer must be recording. */
  addFeatures(hypothesis: number, vector: Float64Array): void {
    const { hypotheses } = this;
    const scorer = this.#scorer;
    const option = this.optionOf(hypothesis);
    scorer.addRecorded(option.featureStart, option.featureEnd, vector);
    vector[Feature.languageModel] -= hypotheses.get(hypothesis, LM_COST) / LM_STEPS_PER_NAT;
    vector[Feature.jointModel] += this.#options.joint?.gainOf(hypothesis) ?? 0;
    if (!isJoin(option)) return;
    const mark = scorer.mark;
    this.#scoreJoin(option, hypotheses.get(hypothesis, CHILDREN), hypotheses.get(hypothesis, CHILDREN + 1));
    scorer.addRecorded(mark, scorer.mark, vector);
    scorer.mark = mark;
  }

  #scoreWords(option: Option, first: number, second: number): FragmentScorer {
    const { symbols, hashes } = this.#options;
    const { fields } = this.hypotheses;
    const fragment = this.#fragment;
    let i = option.symbolStart;
    if (option.state) fragment.beginWith(option.state, 0);
    else if (i === option.symbolEnd || symbolType(symbols[i]) !== SymbolType.slot) fragment.begin();
    else fragment.beginWith(fields, (symbolValue(symbols[i++]) === 0 ? first : second) * ROW);
    for (; i < option.symbolEnd; i++) {
      if (symbolType(symbols[i]) !== SymbolType.slot) fragment.appendWord(hashes[i]);
      else fragment.appendPiece(fields, (symbolValue(symbols[i]) === 0 ? first : second) * ROW);
    }
    return fragment;
  }

  #scoreJoin(join: Option, first: number, second: number): number {
    const scorer = this.#scorer;
    scorer.score = 0;
    scoreOrientations(scorer, join, this.optionOf(first, LAST_OPTION), this.optionOf(second, FIRST_OPTION));
    if (this.#hasSourceOrientations) {
      const inverted = join.origin === 'inverted';
      this.#scoreAtSplit(join, first, inverted ? Side.previous : Side.next, LAST_OPTION);
      this.#scoreAtSplit(join, second, inverted ? Side.next : Side.previous, FIRST_OPTION);
    }
    return scorer.score;
  }

  /** Finds the rule at one `side` of a child's source span. It touches the join if it is also the child's `end`. */
  #scoreAtSplit(join: Option, child: number, side: number, end: number): void {
    let hypothesis = child;
    let rule = this.optionOf(hypothesis);
    for (; isJoin(rule); rule = this.optionOf(hypothesis)) {
      hypothesis = this.hypotheses.get(hypothesis, CHILDREN + (rule.origin === 'inverted' ? 1 - side : side));
    }
    if (rule.origin !== 'edge')
      scoreSourceOrientation(this.#scorer, join, rule, side, rule === this.optionOf(child, end));
  }
}
