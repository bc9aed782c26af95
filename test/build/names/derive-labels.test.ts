import { expect, test } from 'vitest';
import { labelByTranslation, type LabelledText } from '../../../src/build/names/derive-labels.ts';
import { NameLexicon } from '../../../src/build/names/name-lexicon.ts';
import { NameSwapper } from '../../../src/build/names/other-names.ts';
import { Random } from '../../../src/core/random.ts';

const lexicon = await NameLexicon.read([{ source: '克努森', target: 'knudsen', frequency: 1 }]);
const show = ({ text, names }: LabelledText) =>
  names.map(({ start, end, kind }) => `${text.slice(start, end)} ${kind}`);
const labelled = labelByTranslation(
  '星期一克努森见了刘建华。',
  'On Monday Knudsen met Liu Jianhua.',
  lexicon,
)!;

test("a translation's capitalised words label the names that they spell", () => {
  expect(show(labelled)).toEqual(['克努森 foreign', '刘建华 person']);
});

test('a sentence with a name that cannot be placed, or without case, teaches nothing', () => {
  expect(labelByTranslation('我见了她。', 'I met Zorblat.', lexicon)).toBeUndefined();
  expect(labelByTranslation('我见了刘建华。', 'i met liu jianhua', lexicon)).toBeUndefined();
});

test('other names go into the same sentence', () => {
  const other = new NameSwapper(lexicon, new Random(1)).swap(labelled);
  expect(other.text).toMatch(/^星期一.+见了.+。$/);
  expect(show(other)).not.toEqual(show(labelled));
});
