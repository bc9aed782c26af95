import { Pattern } from '../../core/examples/pattern.ts';
import { LAST_DICTIONARY_RANK, makeSymbol, Rule, SymbolType } from '../../core/examples/rule.ts';
import { getLanguage } from '../../core/lang/index.ts';
import { hashWords, Key } from '../../core/model/keys.ts';
import { rankOf } from '../../core/model/layer.ts';
import { UNKNOWN_WORD, type Vocabulary } from '../../core/model/vocabulary.ts';
import type { Segmentation } from '../../core/syntax/analyser.ts';
import { tokeniseForModel } from '../../core/text/numbers.ts';
import { cutTokens, keptWhole, type Piece } from '../../core/text/pieces.ts';
import { LONGEST_UNIT } from '../../core/text/sentences.ts';
import { isTag } from '../../core/text/token.ts';
import { loadAnalyser } from '../analysers.ts';
import type { DictionaryEntry } from '../dictionary/index.ts';
import type { RuleCounts } from './rule-counts.ts';

export interface VocabularyOfLanguage {
  language: string;
  segmentation?: Segmentation;
  vocabulary: Vocabulary;
}

/** In pieces. A term of unknown characters has one for each. */
export const LONGEST_ENTRY = 12;
/** Stands in for the lexical weight of each word, which only the corpus could give. */
const WORD_COST = 2;

/** Adds dictionary entries as phrases, cut into the pieces that the model will see. */
export function addDictionaryRules(
  counts: RuleCounts,
  entries: readonly DictionaryEntry[],
  source: VocabularyOfLanguage,
  target: VocabularyOfLanguage,
): void {
  const [cutSource, cutTarget] = [source, target].map(createCutter);
  const sourceLanguage = getLanguage(source.language);
  const targetLanguage = getLanguage(target.language);
  const rule = new Rule();
  const key = new Key();
  const pattern = new Pattern();
  for (const entry of entries) {
    const words = cutSource(entry.source).map((piece) => piece.word);
    const pieces = cutTarget(entry.target);
    if (words.length === 0 || words.length > LONGEST_ENTRY || pieces.length === 0) continue;
    if (pieces.length > LONGEST_UNIT || words.some(isTag) || pieces.some((piece) => isTag(piece.word)))
      continue;

    rule.symbolCount = pieces.length;
    pieces.forEach(({ text }, index) => {
      const id = target.vocabulary.idOf(text);
      rule.spellings[index] = text;
      rule.symbols[index] =
        id === UNKNOWN_WORD ? makeSymbol(SymbolType.spelled, index) : makeSymbol(SymbolType.word, id);
    });
    rule.lexicalSourceCost = WORD_COST * words.length;
    rule.lexicalTargetCost = WORD_COST * pieces.length;
    rule.dictionaryRank = Math.min(entry.rank, LAST_DICTIONARY_RANK);
    rule.inflected = entry.inflected;
    rule.changesNegation =
      words.some((word) => sourceLanguage.isNegator(word)) !==
      pieces.some(({ word }) => targetLanguage.isNegator(word));
    const rarest = Math.max(...words.map((word) => rankOf(source.vocabulary, word)));
    key.ofRules(hashWords(words), pattern.span(0, words.length));
    counts.addDictionaryEntry({ key, rank: rarest, prior: Infinity }, rule);
  }
}

export function createCutter({
  language: code,
  segmentation,
  vocabulary,
}: VocabularyOfLanguage): (text: string) => Piece[] {
  const language = getLanguage(code);
  const analyser = loadAnalyser(code, segmentation);
  const isKnown = keptWhole(language, (word) => vocabulary.idOf(word) !== UNKNOWN_WORD);
  const remembered = new Map<string, Piece[]>();
  return (text) => {
    let pieces = remembered.get(text);
    if (!pieces)
      remembered.set(text, (pieces = cutTokens(tokeniseForModel(language, text, analyser), isKnown)));
    return pieces;
  };
}
