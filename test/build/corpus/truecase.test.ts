import { expect, test } from 'vitest';
import type { Corpus } from '../../../src/build/corpus/corpus.ts';
import { segmentLines } from '../../../src/build/corpus/segment-lines.ts';
import { truecase } from '../../../src/build/corpus/truecase.ts';
import { tokenisedSide } from '../../support/tokenised-side.ts';

const EVIDENCE = ['Then I met Tom at the bank .', 'So we may see the iPhone in May , and we may not .'];

/** The line as it is learnt from a corpus that holds several copies of it, and the evidence. */
function recase(line: string, language = 'en') {
  const side = tokenisedSide(language, [line, line, line, ...EVIDENCE]);
  const heldOut = new Uint8Array(side.lines.length);
  const corpus = { ...segmentLines([side, side], 'sentences'), heldOut } as Corpus;
  const { words, vocabulary } = truecase(corpus, corpus.sides[0]);
  return Array.from(words.subarray(0, line.split(' ').length), (word) => vocabulary[word]).join(' ');
}

test.each([
  ['a first word takes its usual case', 'The bank . Tom said " We met', 'the bank . Tom said " we met'],
  ['a word in mid-sentence keeps its own', 'We may see the Bank in May', 'we may see the Bank in May'],
  ['a line without capitals teaches nothing', 'i met tom and the iphone', 'I met Tom and the iPhone'],
  ['nor does a title', 'See The Bank', 'see the bank'],
  ['nor does shouting', 'WE MET TOM', 'we met Tom'],
  ['a word seen only first stays as it is', 'Zoe met Tom', 'Zoe met Tom'],
])('%s', (_, line, expected) => {
  expect(recase(line)).toBe(expected);
});

test('a language without case is left as written', () => {
  expect(recase('The 银 行', 'zh')).toBe('The 银 行');
});
