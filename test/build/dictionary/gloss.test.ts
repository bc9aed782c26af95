import { expect, test } from 'vitest';
import { Pluraliser } from '../../../src/build/dictionary/english-nouns.ts';
import { listForms } from '../../../src/build/dictionary/forms.ts';
import { LAST_RESORT, parseGloss } from '../../../src/build/dictionary/gloss.ts';

const parse = (gloss: string, pinyin = 'ci2') =>
  parseGloss(gloss, { traditional: '詞', simplified: '词', pinyin, glosses: [gloss], hasClassifier: false });
const texts = (gloss: string, pinyin?: string) => parse(gloss, pinyin).phrases.map(({ text }) => text);

test.each([
  ['to mend; to patch (a tyre (or tube))', ['mend', 'patch']],
  ['(coll.) a bike', ['bike']],
  ['a little', ['a little']],
  ['to the left', ['to the left']],
  ['to cheer sb up', ['cheer up']],
  ['to hand sth to sb', ['hand']],
  ['Good night!', ['good night']],
  ['classifier for boats', []],
  ['used in 詞典|词典[ci2 dian3]', []],
  ['both ... and ...', []],
  ['the small hook that holds a window open', []],
])('%s gives %j', (gloss, expected) => {
  expect(texts(gloss)).toEqual(expected);
});

test('people and places keep just the name', () => {
  expect(texts('Lima, capital of Peru', 'Li4 ma3')).toEqual(['Lima']);
  expect(texts('Anji county in Huzhou 湖州[Hu2 zhou1], Zhejiang', 'An1 ji2')).toEqual(['Anji']);
  expect(texts('Du Fu (712-770) Tang poet', 'Du4 Fu3')).toEqual(['Du Fu']);
  expect(texts('Isaac Newton (1642-1727), physicist', 'Niu2 dun4')).toEqual(['Newton']);
});

test('marks last resorts and finds referents', () => {
  expect(parse('(literary) to weep').cost).toBe(LAST_RESORT);
  expect(parse('surname Wang', 'Wang2').cost).toBe(LAST_RESORT);
  expect(parse('erhua variant of 門|门[men2]').referent).toEqual({ traditional: '門', pinyin: 'men2' });
});

const forms = (text: string, isVerb: boolean) =>
  listForms({ text, isVerb, isNoun: !isVerb, cost: 0 }, new Pluraliser([]));

test.each([
  'stop, stops, stopped, stopping',
  'visit, visits, visited, visiting',
  'prefer, prefers, preferred, preferring',
  'try, tries, tried, trying',
  'die, dies, died, dying',
  'agree, agrees, agreed, agreeing',
  'panic, panics, panicked, panicking',
  'undergo, undergoes, underwent, undergone, undergoing',
  'give up, gives up, gave up, given up, giving up',
  'lie down, lies down, lay down, lain down, lying down',
  'gladly pay, gladly pays, gladly paid, gladly paying',
  'come and go, comes and goes, came and went, come and gone, coming and going',
])('conjugates %s', (list) => {
  expect(forms(list.split(', ')[0], true).join(', ')).toBe(list);
});

test.each([
  'city, cities',
  'bus stop, bus stops',
  'bird of prey, birds of prey',
  'penknife, penknives',
  'child, children',
  'advice',
  'scissors',
])('pluralises %s', (list) => {
  expect(forms(list.split(', ')[0], false).join(', ')).toBe(list);
});

test("gives one's a person, and makes the copula optional", () => {
  expect(forms("do one's best", true)).toEqual(expect.arrayContaining(['do your best', 'did my best']));
  expect(forms('be fond of', true).slice(0, 3)).toEqual(['fond of', 'be fond of', 'is fond of']);
});
