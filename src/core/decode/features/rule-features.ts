import { NOT_IN_DICTIONARY, type Rule } from '../../examples/rule.ts';
import { Feature, type FeatureScorer } from './features.ts';

/** What a rule is worth wherever it is used. */
export function scoreRule(scorer: FeatureScorer, rule: Rule): void {
  scorer.add(Feature.targetGivenSource, -rule.targetCost);
  scorer.add(Feature.sourceGivenTarget, -rule.sourceCost);
  scorer.add(Feature.lexicalTarget, -rule.lexicalTargetCost);
  scorer.add(Feature.lexicalSource, -rule.lexicalSourceCost);
  if (rule.changesNegation) scorer.add(Feature.changesNegation, 1);
  if (rule.count === 0) {
    scorer.add(Feature.dictionaryOnly, 1);
    scorer.add(Feature.dictionaryRank, rule.dictionaryRank);
    if (rule.inflected) scorer.add(Feature.dictionaryInflected, 1);
    return;
  }
  if (rule.dictionaryRank !== NOT_IN_DICTIONARY) scorer.add(Feature.dictionaryAgrees, 1);
  if (rule.count <= 2) scorer.add(rule.count === 1 ? Feature.seenOnce : Feature.seenTwice, 1);
  if (rule.symbolCount === 0) scorer.add(Feature.deletion, 1);
  scorer.add(Feature.unalignedSourceFunction, rule.unalignedSourceFunction);
  scorer.add(Feature.unalignedSourceContent, rule.unalignedSourceContent);
  scorer.add(Feature.unalignedTargetFunction, rule.unalignedTargetFunction);
  scorer.add(Feature.unalignedTargetContent, rule.unalignedTargetContent);
  scorer.add(Feature.alignmentScore, rule.alignmentScore - 1);
  for (let bits = rule.corpora, corpus = 0; bits !== 0; bits >>= 1, corpus++) {
    if (bits & 1) scorer.add(Feature.corpus1 + corpus, 1);
  }
}
