import { expect, test } from 'vitest';
import { getLanguage } from '../../../src/core/lang/index.ts';
import { withTerms } from '../../../src/core/translate/write-terms.ts';

/** A word with a star translates the English noun. */
function written(decoded: string, noun: string, translation: string) {
  const term = {
    start: 0,
    end: noun.length,
    translation,
    isKept: false,
    key: translation,
    endings: undefined,
  };
  const source = { word: noun, text: noun, start: 0, end: noun.length, term };
  const words = decoded.split(' ').map((word) => ({
    text: word.replace('*', ''),
    verbatim: false,
    source: word.endsWith('*') ? source : undefined,
  }));
  return withTerms(words, [term], getLanguage('zh'))
    .map(({ text }) => text)
    .join('');
}

test.each([
  ['一 本书*', 'book', '册子', '一本册子'],
  ['六 张* 票*', 'tickets', '工单', '六张工单'],
  ['三 书*', 'books', '册子', '三个册子'],
  ['那 册子*', 'book', '册子', '那个册子'],
  ['三 个 房间*', 'rooms', '套房', '三个套房'],
  ['五 美元*', 'dollars', '美金', '五美金'],
  ['2024 报告*', 'report', '报表', '2024报表'],
])('%s with %s as %s is %s', (decoded, noun, translation, expected) => {
  expect(written(decoded, noun, translation)).toBe(expected);
});
