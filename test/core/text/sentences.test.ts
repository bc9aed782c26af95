import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  LONGEST_UNIT,
  splitSentences,
  splitSubSentences,
  splitUnits,
} from '../../../src/core/text/sentences.ts';

const tokensOf = (text: string) => text.split(' ').map((word) => ({ word }));
const show = (parts: { word: string }[][]) =>
  parts.map((part) => part.map(({ word }) => word).join(' ')).join(' | ');

test.each([
  'Hi . | Bye !',
  '你好 。 | 再见',
  'What ? ! | No',
  'Well ... maybe .',
  'He said " Go . " | " Why ? " | ( Odd . ) | Yes',
  '他 说 “ 走 。 ” | 好 , 走',
])('sentences are cut at the bars: %s', (marked) => {
  expect(show(splitSentences(tokensOf(marked.replaceAll(' |', ''))))).toBe(marked);
});

test('sub-sentences end at commas, semicolons and colons', () => {
  expect(show(splitSubSentences(tokensOf('a , " b , " c ; d : e .')))).toBe(
    'a , | " b , " | c ; | d : | e .',
  );
});

test('short sub-sentences share a unit, and long ones do not', () => {
  expect(splitUnits(tokensOf('yes , I do .'))).toHaveLength(1);
  const clause = `${'word '.repeat(LONGEST_UNIT - 2)},`;
  expect(show(splitUnits(tokensOf(`${clause} ${clause}`)))).toBe(`${clause} | ${clause}`);
});

test('cutting loses nothing, leaves no empty part, and bounds every unit', async () => {
  const run = fc.tuple(fc.constantFrom('word', ',', '.', '"', ')'), fc.constantFrom(1, 1, 2, 17, 41, 130));
  await fc.assert(
    fc.property(fc.array(run), (runs) => {
      const tokens = runs.flatMap(([word, length]) => Array.from({ length }, () => ({ word })));
      const units = splitSentences(tokens).flatMap((sentence) => splitUnits(sentence));
      expect(units.flat()).toEqual(tokens);
      expect(units.filter(({ length }) => length === 0 || length > LONGEST_UNIT)).toEqual([]);
    }),
    { seed: 1 },
  );
});
