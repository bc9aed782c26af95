import { expect, test } from 'vitest';
import { Example } from '../../../src/core/examples/example.ts';
import { observeOrientation, Orientation, Side } from '../../../src/core/examples/orientation.ts';
import { Pattern } from '../../../src/core/examples/pattern.ts';
import { RuleCutter } from '../../../src/core/examples/rule-cutter.ts';
import { Rule, SymbolType, symbolType, symbolValue } from '../../../src/core/examples/rule.ts';
import { ByteReader, ByteWriter } from '../../../src/core/model/bytes.ts';
import { makeExample } from '../../support/examples.ts';

// 请(0) 把(1) 书(2) 放(3) 在(4) 桌子(5) 上(6) → please(0) put(1) the(2) book(3) on(4) the(5) table(6)
const worked = makeExample(
  '请 把 书 放 在 桌子 上',
  'please put the book on the table',
  '0-0 2-3 3-1 4-4 5-6 6-4',
  [1, -1, 3, 1, 6, 6, 1],
);
const span = (start: number, end: number) => new Pattern().span(start, end);
const cutter = new RuleCutter();

/** The rule's target side, or undefined if there is no safe rule. */
function cut({ example, words }: typeof worked, pattern: Pattern, widest = false) {
  if (!cutter.locate(example, pattern)) return undefined;
  const [start, end] = widest
    ? [cutter.widestStart, cutter.widestEnd]
    : [cutter.targetStart, cutter.targetEnd];
  if (!cutter.cut(example, pattern, start, end)) return undefined;
  return Array.from(cutter.rule.symbols.subarray(0, cutter.rule.symbolCount), (symbol) => {
    const value = symbolValue(symbol);
    if (symbolType(symbol) === SymbolType.word) return words[value];
    return symbolType(symbol) === SymbolType.slot ? `[${value}]` : `copy${value}`;
  }).join(' ');
}

test.each([
  ['书', span(2, 3), 'book'],
  ['把 书 放', span(1, 4), 'put the book'],
  ['在 [0] 上', span(4, 7).slot(5, 6), 'on [0]'],
  ['把 [0] 放 在 [1] 上', span(1, 7).slot(2, 3).slot(5, 6), 'put [0] on [1]'],
  ['把 [0] [1]', span(1, 4).slot(2, 3).slot(3, 4), undefined],
  ['把', span(1, 2), undefined],
  ['在 桌子', span(4, 6), undefined],
  ['请 把 书', span(0, 3), undefined],
  ['[0] 桌子 上', span(4, 7).slot(4, 5), undefined],
])('the worked example gives %s its rule, if the links allow one', (_, pattern, target) => {
  expect(cut(worked, pattern)).toBe(target);
});

test('a rule can widen over unaligned function words, and counts them', () => {
  expect(cut(worked, span(1, 3), true)).toBe('the book');
  expect(cutter.rule).toMatchObject({ unalignedSourceFunction: 1, unalignedTargetFunction: 1 });
});

test('tagged tokens are copied by their order in the source, not counting those in slots', () => {
  const tagged = makeExample('<lit> 给 <lit> <num>', '<num> for <lit> <lit>', '0-3 1-1 2-2 3-0');
  expect(cut(tagged, span(0, 4))).toBe('copy2 for copy1 copy0');
  expect(cut(tagged, span(0, 4).slot(0, 1))).toBe('copy1 for copy0 [0]');
});

test.each([
  ['drop a negator', '我 不 去', 'I go', '0-0 2-1', 3],
  ['add a negator', '我 去', 'I never go', '0-0 1-2', 2],
  ['drop a number', '买 三 书', 'buy books', '0-0 2-1', 3],
  ['add a tagged token', '买 书', 'buy <num> books', '0-0 1-2', 2],
  ['add a name', '问 老师', 'ask Tom teacher', '0-0 1-2', 2],
  ['add a currency', '付 钱', 'pay $ money', '0-0 1-2', 2],
  ['take the negator of a word outside it', '去 不', 'never go', '0-0 0-1', 1],
])('no rule may %s', (_, source, target, links, end) => {
  expect(cut(makeExample(source, target, links), span(0, end))).toBeUndefined();
});

test('orientations tell a swap from a straight join', () => {
  const { example } = worked;
  const observe = (start: number, end: number, side: number) => {
    example.project(start, end);
    const target = { side: example.target, start: example.targetStart, end: example.targetEnd };
    return observeOrientation({ side: example.source, start, end }, target, side);
  };
  expect(observe(2, 3, Side.previous)).toBe(Orientation.swap);
  expect(observe(0, 1, Side.next)).toBe(Orientation.monotone);
  expect(observe(2, 3, Side.next)).toBe(Orientation.discontinuous);
});

test('a stored example and a stored rule come back, to the last byte', () => {
  cut(worked, span(1, 7).slot(2, 3).slot(5, 6));
  const writer = new ByteWriter();
  worked.example.write(writer);
  cutter.rule.write(writer);

  const reader = new ByteReader().seek(writer.finish(), 0);
  const [example, rule] = [new Example(), new Rule()];
  example.read(reader);
  example.index(worked.kinds('zh'), worked.kinds('en'));
  rule.read(reader);
  expect(reader.position).toBe(writer.length);
  expect([example.source, example.target]).toEqual([worked.example.source, worked.example.target]);
  const { symbols, symbolCount, count, orientations, unalignedSourceFunction } = cutter.rule;
  expect(rule).toMatchObject({ symbolCount, count, orientations, unalignedSourceFunction });
  expect(rule.symbols.slice(0, symbolCount)).toEqual(symbols.slice(0, symbolCount));
});
