// With size, translation probability, unaligned words and the language model, these make up the eight
// features of Chu, Nakazawa and Kurohashi (IWSLT 2012), section 3.2.
import type { Context } from '../../examples/context.ts';
import type { Pattern } from '../../examples/pattern.ts';
import { SymbolType, symbolType, symbolValue, type Rule } from '../../examples/rule.ts';
import type { WordVectors } from '../../model/word-vectors.ts';
import { headOfSpan, Shape, type Forest } from '../../syntax/forest.ts';
import type { Unit } from '../unit.ts';
import { Feature, type FeatureScorer } from './features.ts';

/** How well a pattern sits in the input's forest, whatever it is translated to. */
export function scorePattern(scorer: FeatureScorer, unit: Unit, pattern: Pattern): void {
  const { forest, pieces } = unit;
  const { start, end, wordCount } = pattern;
  scorer.add(Feature.size, wordCount * Math.log(wordCount));
  if (pieces[start].continues) scorer.add(Feature.cutWord, 1);
  if (unit.names) scorer.add(Feature.cutName, unit.names.bonds[start]);
  if (end - start === 1) return;
  const shape = forest.shape(start, end);
  if (shape === Shape.constituent) scorer.add(Feature.constituent, 1);
  if (shape === Shape.broken) scorer.add(Feature.brokenSpan, 1);
  if (pattern.slotCount === 0) return;

  const head = headOfSpan(unit.parse.heads, start, end);
  scoreParse(scorer, forest, start, end);
  scorer.add(Feature.bonds, pattern.slotCount);
  scorer.add(Feature.bondWords, Math.log(end - start - wordCount));
  for (let slot = 0; slot < pattern.slotCount; slot++) {
    const slotStart = pattern.slotStarts[slot];
    const slotEnd = pattern.slotEnds[slot];
    const slotShape = forest.shape(slotStart, slotEnd);
    scoreParse(scorer, forest, slotStart, slotEnd);
    if (slotShape === Shape.constituent) scorer.add(Feature.constituentBond, 1);
    if (slotShape === Shape.broken) scorer.add(Feature.brokenBond, 1);
    if (head >= slotStart && head < slotEnd) scorer.add(Feature.headIsBond, 1);
    if (slotEnd < end && pieces[slotEnd].continues) scorer.add(Feature.cutWord, 1);
    if (slotEnd < end && unit.names) scorer.add(Feature.cutName, unit.names.bonds[slotEnd]);
  }
}

function scoreParse(scorer: FeatureScorer, forest: Forest, start: number, end: number): void {
  if (forest.shape(start, end) !== Shape.alternative) return;
  scorer.add(Feature.runnerUpParse, 1);
  scorer.add(Feature.parseCost, forest.cost(start, end));
}

/** How much the nodes around a rule's example resemble those around the input. */
export function scoreContext(scorer: FeatureScorer, rule: Rule, input: Context, vectors: WordVectors): void {
  const example = rule.context;
  if (example.rootRelation === input.rootRelation) scorer.add(Feature.rootNode, 1);
  if (example.parentWord === input.parentWord) scorer.add(Feature.parentNode, 1);
  scorer.add(Feature.parentSimilarity, vectors.similarity(example.parentWord, input.parentWord));
  for (let bond = 0; bond < input.bondCount; bond++) {
    if (example.bondRelations[bond] === input.bondRelations[bond]) scorer.add(Feature.childNodes, 1);
    if (example.bondWords[bond] === input.bondWords[bond]) scorer.add(Feature.bondNodes, 1);
    scorer.add(Feature.bondSimilarity, vectors.similarity(example.bondWords[bond], input.bondWords[bond]));
  }
  if (input.bondCount > 1 && swapsBonds(rule)) scorer.add(Feature.bondSwap, 1);
}

function swapsBonds(rule: Rule): boolean {
  for (let i = 0, expected = 0; i < rule.symbolCount; i++) {
    const symbol = rule.symbols[i];
    if (symbolType(symbol) === SymbolType.slot && symbolValue(symbol) !== expected++) return true;
  }
  return false;
}
