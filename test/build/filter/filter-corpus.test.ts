import { expect, test } from 'vitest';
import { filterCorpus } from '../../../src/build/filter/filter-corpus.ts';
import { Random } from '../../../src/core/random.ts';
import { toyCorpus } from './toy-corpus.ts';

/** Word a7 translates as b7. Every `badEvery`th pair has an unrelated second side of the same length. */
function makePairs(count: number, badEvery = Infinity) {
  const random = new Random(3);
  const draw = (length: number) => Array.from({ length }, () => Math.floor(500 * random.next() ** 2));
  const spell = (letter: string, words: number[]) => words.map((word) => letter + word).join(' ');
  const bad: number[] = [];
  const pairs = Array.from({ length: count }, (_, line) => {
    const words = draw(5 + random.below(6));
    const isBad = (line + 1) % badEvery === 0;
    if (isBad) bad.push(line);
    return [spell('a', words), spell('b', isBad ? draw(words.length) : words)];
  });
  return { pairs, bad };
}

test('mismatched pairs lose their links, and the others keep theirs', () => {
  const { pairs, bad } = makePairs(4000, 10);
  const aligned = toyCorpus(pairs);
  const { alignment, droppedLines } = filterCorpus(aligned);
  expect(bad).toEqual(expect.arrayContaining(droppedLines));
  expect(droppedLines.length).toBeGreaterThan(0.9 * bad.length);
  const linksOf = ({ starts, links }: typeof alignment, line: number) =>
    links.subarray(2 * starts[line], 2 * starts[line + 1]).join();
  expect(pairs.map((_, line) => linksOf(alignment, line))).toEqual(
    pairs.map((_, line) => (droppedLines.includes(line) ? '' : linksOf(aligned.alignment, line))),
  );
});

test('a clean corpus is left as it is', () => {
  const aligned = toyCorpus(makePairs(4000).pairs);
  expect(filterCorpus(aligned)).toEqual({ alignment: aligned.alignment, droppedLines: [] });
});

test('a pair of words that are seen nowhere else is kept', () => {
  const { pairs } = makePairs(4000, 10);
  expect(filterCorpus(toyCorpus([['xa ya', 'xb yb'], ...pairs])).droppedLines).not.toContain(0);
});

test('a corpus in which no word repeats gives no evidence, so nothing is dropped', () => {
  const pairs = Array.from({ length: 4000 }, (_, line) => [`a${line} c${line}`, `b${line} d${line}`]);
  expect(filterCorpus(toyCorpus(pairs)).droppedLines).toEqual([]);
});

test('nothing is dropped from a few hundred pairs', () => {
  expect(filterCorpus(toyCorpus(makePairs(500, 10).pairs)).droppedLines).toEqual([]);
});

test('lines that are held out for tuning are not judged', () => {
  const { pairs, bad } = makePairs(4000, 10);
  const aligned = toyCorpus(pairs);
  aligned.corpus.heldOut[bad[0]] = 1;
  expect(filterCorpus(aligned).droppedLines[0]).toBe(bad[1]);
});

test('drops a pair that changes the currency, however small the corpus', () => {
  const pairs = [
    ['几 块 钱', 'a few dollars'],
    ['美元 和 元', 'dollars and yuan'],
    ['一 块 蛋糕', 'a piece of cake'],
    ['多少 欧元', 'how many euros'],
    ['多少 欧元', 'how many yen'],
  ];
  expect(filterCorpus(toyCorpus(pairs)).droppedLines).toEqual([0, 4]);
});
