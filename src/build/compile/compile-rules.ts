import { groupItems } from '../../core/arrays.ts';
import {
  Feature,
  FeatureScorer,
  STARTING_WEIGHTS,
  weightVector,
} from '../../core/decode/features/features.ts';
import { scoreRule } from '../../core/decode/features/rule-features.ts';
import { FragmentScorer } from '../../core/decode/fragment-scorer.ts';
import { Rule, SymbolType, symbolType, symbolValue } from '../../core/examples/rule.ts';
import { hashText } from '../../core/hash.ts';
import { LanguageModel, LM_STEPS_PER_NAT } from '../../core/model/language-model.ts';
import { Vocabulary } from '../../core/model/vocabulary.ts';
import { loadDictionary } from '../dictionary/index.ts';
import { addDictionaryRules, type VocabularyOfLanguage } from './dictionary-rules.ts';
import type { DirectedCorpus, DirectedSide } from './directed-corpus.ts';
import { extractRules, type RuleFamily } from './extract-rules.ts';
import { EntryWriter, type FiledEntries } from './filed-entries.ts';
import type { RuleCounts } from './rule-counts.ts';

export interface RuleTask {
  corpus: DirectedCorpus;
  family: RuleFamily;
  languageModel: Uint8Array;
  dictionary: boolean;
}

const RULES_PER_SOURCE = 20;
/** A rule this far behind its source side's best, at the starting weights, never wins. */
const WIDEST_MARGIN = Number(process.env.MARGIN ?? 9);

/** A thread's task: counts one family of rules, and files the best for each source side. */
export async function compileRules({
  corpus,
  family,
  languageModel,
  dictionary,
}: RuleTask): Promise<FiledEntries> {
  const counts = extractRules(corpus, family);
  const [source, target] = [corpus.source, corpus.target].map(withVocabulary);
  if (family === 'phrases' && dictionary) {
    addDictionaryRules(counts, await loadDictionary(source.language, target.language), source, target);
  }
  const ranker = new RuleRanker(
    counts,
    new LanguageModel(languageModel, 'the language model'),
    target.vocabulary,
  );
  // A treelet seen once is still there in its example, to be cut when an input is like it.
  const fewestSightings = family === 'treelets' ? Number(process.env.TMIN ?? 2) : 0;

  const { starts, order } = groupItems(
    counts.rules.size,
    counts.sources.size,
    (rule) => counts.rules.firsts[rule],
  );
  const writer = new EntryWriter();
  const ranked: { number: number; score: number }[] = [];
  for (let side = 0; side < counts.sources.size; side++) {
    ranked.length = 0;
    for (let i = starts[side]; i < starts[side + 1]; i++) {
      if (counts.counts.values[order[i]] >= fewestSightings)
        ranked.push({ number: order[i], score: ranker.load(order[i]) });
    }
    if (ranked.length === 0) continue;
    ranked.sort((a, b) => b.score - a.score);
    const best = ranked
      .slice(0, RULES_PER_SOURCE)
      .filter(({ score }) => score >= ranked[0].score - WIDEST_MARGIN);
    writer.records.byte(best.length);
    for (const { number } of best) {
      if (ranked.length > 1) ranker.load(number);
      ranker.rule.write(writer.records);
    }
    writer.file(
      { hash: counts.sources.firsts[side], check: counts.sources.seconds[side] },
      counts.sourceRanks.values[side],
    );
  }
  return writer.finish();
}

function withVocabulary({ language, vocabulary, kinds }: DirectedSide): VocabularyOfLanguage {
  return { language, vocabulary: new Vocabulary(Vocabulary.pack(vocabulary, kinds), 'the vocabulary') };
}

/** Scores rules out of context. */
class RuleRanker {
  readonly rule = new Rule();
  readonly #counts: RuleCounts;
  readonly #hashes: Int32Array;
  readonly #fragment: FragmentScorer;
  readonly #scorer = new FeatureScorer().reset(weightVector(STARTING_WEIGHTS), false);

  constructor(counts: RuleCounts, languageModel: LanguageModel, vocabulary: Vocabulary) {
    this.#counts = counts;
    this.#hashes = vocabulary.hashes;
    this.#fragment = new FragmentScorer().use(languageModel);
  }

  /** Loads a rule into `rule` and returns its score. */
  load(number: number): number {
    const { rule } = this;
    const fragment = this.#fragment;
    const scorer = this.#scorer;
    this.#counts.read(number, rule);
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
    return scorer.score;
  }
}
