import { expect, test } from 'vitest';
import { findLead } from '../../../src/core/translate/lead.ts';

test.each([
  ['・りんご', '・', '•'],
  ['※水を飲む。', '※', undefined],
  ['１．窓を閉める。', '１．', '1.'],
  ['（１２）本を読む', '（１２）', '(12)'],
])('%s is led by %s', (line, lead, inEnglish) => {
  expect(findLead(line)).toEqual({ end: lead.length, inEnglish });
});

test.each(['○○さんは来ません。', '・・・そうですか。', '１．５倍です。', '１、２、３'])(
  '%s is no list item',
  (line) => {
    expect(findLead(line)).toBeUndefined();
  },
);
