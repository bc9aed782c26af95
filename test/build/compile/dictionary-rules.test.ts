import { expect, test } from 'vitest';
import { addDictionaryRules } from '../../../src/build/compile/dictionary-rules.ts';
import { RuleCounts } from '../../../src/build/compile/rule-counts.ts';
import { Pattern } from '../../../src/core/examples/pattern.ts';
import { Rule, SymbolType, symbolType, symbolValue } from '../../../src/core/examples/rule.ts';
import { hashWords, Key } from '../../../src/core/model/keys.ts';
import { Vocabulary } from '../../../src/core/model/vocabulary.ts';

const side = (language: string, words: string[]) => ({
  language,
  vocabulary: new Vocabulary(Vocabulary.pack(words, new Uint8Array(words.length)), language),
});
const chinese = side('zh', ['火', '山']);
const english = side('en', ['active']);

function compile(source: string, target: string) {
  const counts = new RuleCounts();
  addDictionaryRules(counts, [{ source, target, rank: 2, inflected: false }], chinese, english);
  return counts;
}

test('an entry is filed under the rarest of the pieces that the model will see, and spells new words', () => {
  const counts = compile('火山', 'active volcano');
  const { hash, check } = new Key().ofRules(hashWords(['火', '山']), new Pattern().span(0, 2));
  expect(counts.sourceRanks.values[counts.sources.find(hash, check)]).toBe(chinese.vocabulary.idOf('山'));

  const rule = new Rule();
  counts.read(0, rule);
  const [known, spelled] = rule.symbols;
  expect(english.vocabulary.word(symbolValue(known))).toBe('active');
  expect(symbolType(spelled)).toBe(SymbolType.spelled);
  expect(rule.spellings[symbolValue(spelled)]).toBe('volcano');
  expect(rule).toMatchObject({ symbolCount: 2, count: 0, dictionaryRank: 2 });
});

test('an entry with a tagged number is left out, since it would match any number', () => {
  expect(compile('110', 'police').rules.size).toBe(0);
  expect(compile('火山', '1,000 volcanoes').rules.size).toBe(0);
});
