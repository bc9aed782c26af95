import { expect, test } from 'vitest';
import { Matcher } from '../../../src/core/examples/match.ts';
import { makeExample } from '../../support/examples.ts';

const { example, words, idsOf } = makeExample(
  '请 把 书 放 在 桌子 上',
  'please put the book on the table',
  '0-0 2-3 3-1 4-4 5-6 6-4',
);

test.each([
  ['请 把 书 放 在 桌子 上', []],
  ['请 把 那 支 笔 放 在 床 上', ['那支笔/书', '床/桌子']],
  ['把 书 放 在 桌子 上', ['/请']],
  ['请 马上 把 书 放 在 桌子 上', ['马上/']],
  // 在 and 上 share "on", so neither can be swapped alone.
  ['请 把 书 放 在 桌子 下', ['在桌子下/在桌子上']],
])('%s differs from the example in parts that can be swapped', (input, differences) => {
  const ids = idsOf(input);
  const spell = (part: Int32Array) => Array.from(part, (id) => words[id]).join('');
  const gaps = new Matcher()
    .match(ids, example)
    .map(
      ({ start, end, exampleStart, exampleEnd }) =>
        `${spell(ids.subarray(start, end))}/${spell(example.source.words.subarray(exampleStart, exampleEnd))}`,
    );
  expect(gaps.filter((gap) => gap !== '/')).toEqual(differences);
});
