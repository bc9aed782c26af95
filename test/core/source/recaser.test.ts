import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { truecase } from '../../../src/build/corpus/truecase.ts';
import { trainRecaser } from '../../../src/build/source/train-recaser.ts';
import { Recaser } from '../../../src/core/source/recaser.ts';
import { asTyped } from '../../../src/core/text/pieces.ts';
import { analysedCorpus, piecesOfLine } from '../../support/analysed-corpus.ts';

const EVIDENCE = [
  'I think we may go.',
  'You may go to the new shop.',
  'She left in May with a new iPhone.',
  'He told us to go.',
  'They told us it is new.',
  'We live in the US with Tom.',
  'We go to New York.',
].flatMap((line) => Array<string>(20).fill(line));

const corpus = analysedCorpus('en', ['we may go to new york in may', ...EVIDENCE]);
const recaser = new Recaser(trainRecaser(corpus, corpus.sides[0], true), 'recaser');
const restore = (line: string) => recaser.restore(piecesOfLine('en', line), loadAnalyser('en'));

test.each([
  ['we may go to new york in may.', 'We may go to New York in May .'],
  ['tom told us i live in the us. he left.', 'Tom told us I live in the US . He left .'],
  ['a new iphone', 'a new iPhone'],
  ['WE TOLD TOM TO GO!', 'We told Tom to go !'],
  ['THE NEW HDMI X200 SHOP', 'the new HDMI X200 shop'],
  ['GO TO https://example.com/AB', 'go to https://example.com/AB'],
])('%s gets its case', (line, expected) => {
  const pieces = restore(line);
  expect(pieces.map(({ text }) => text).join(' ')).toBe(expected);
  expect(asTyped(pieces)).toEqual(piecesOfLine('en', line));
});

test.each(['We told tom in may.', 'NASA HDMI', 'GO', 'tom'])('%s keeps its case', (line) => {
  expect(asTyped(restore(line))).toBeUndefined();
});

test.each([
  [true, 'we may go to New York in May'],
  [false, 'we may go to new York in may'],
])('with context %s, a corpus line without capitals is learnt as "%s"', (inContext, expected) => {
  const { words, vocabulary } = truecase(corpus, corpus.sides[0], inContext);
  expect(Array.from(words.subarray(0, 8), (word) => vocabulary[word]).join(' ')).toBe(expected);
});
