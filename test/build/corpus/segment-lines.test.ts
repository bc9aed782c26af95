import { expect, test } from 'vitest';
import { piecesOf } from '../../../src/build/corpus/corpus.ts';
import { segmentLines } from '../../../src/build/corpus/segment-lines.ts';
import { tokenisedSide } from '../../support/tokenised-side.ts';

function segment(pairs: string[][], splitting: Parameters<typeof segmentLines>[1]) {
  const sides = ['zh', 'en'].map((language, side) =>
    tokenisedSide(
      language,
      pairs.map((pair) => pair[side]),
    ),
  );
  const corpus = segmentLines(sides, splitting);
  const segments = Array.from(corpus.lineOfSegment, (_, index) =>
    corpus.sides
      .map((side) =>
        piecesOf(side, index)
          .map(({ text }) => text)
          .join(' '),
      )
      .join(' = '),
  );
  return { ...corpus, segments };
}

const PAIR = ['好 , 走 。 快 !', 'OK , go . Quick !'];

test.each([
  ['none', ['好 , 走 。 快 ! = OK , go . Quick !']],
  ['sentences', ['好 , 走 。 = OK , go .', '快 ! = Quick !']],
  ['sub-sentences', ['好 , = OK ,', '走 。 = go .', '快 ! = Quick !']],
] as const)('splitting at %s', (splitting, segments) => {
  expect(segment([PAIR], splitting).segments).toEqual(segments);
});

test('a pair stays whole if its parts differ in number or in proportion', () => {
  const uneven = ['好 。 我 们 明 天 一 起 去 看 他 。', 'We will all go and see him there tomorrow . OK .'];
  const { lineStarts, lineOfSegment } = segment([['好 。 走 。', 'OK , go .'], PAIR, uneven], 'sentences');
  expect([...lineStarts]).toEqual([0, 1, 3, 4]);
  expect([...lineOfSegment]).toEqual([0, 1, 1, 2]);
});

test('a rare Chinese word is learnt as its common parts, and words are ranked by frequency', () => {
  const trains = Array.from({ length: 10 }, () => ['火车', 'train']);
  const { segments, sides } = segment([['旧火车站', 'Trainstation'], ...trains], 'none');
  expect(segments[0]).toBe('旧 火车 站 = Trainstation');
  expect(piecesOf(sides[0], 0).map(({ continues }) => continues)).toEqual([false, true, true]);
  expect(sides.map(({ vocabulary }) => vocabulary)).toEqual([
    ['火车', '旧', '站'],
    ['train', 'trainstation'],
  ]);
});
