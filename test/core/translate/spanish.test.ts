import { beforeAll, expect, test } from 'vitest';
import { Corrections, openTranslator, translate } from '../../../src/index.ts';
import { modelWorkshop, type TextPair } from '../../support/models.ts';

const { path, write, build } = modelWorkshop();
const model = path('model');
const VERBS = ['sing=Cantas', 'dance=Bailas', 'cook=Cocinas', 'swim=Nadas', 'run=Corres', 'read=Lees'];
const PAIRS = VERBS.map((pair) => pair.split('=')).flatMap(([en, es]): TextPair[] => [
  [`Do you ${en}?`, `¿${es}?`],
  [`Do you ${en} here?`, `¿${es} aquí?`],
  [`You ${en}.`, `${es}.`],
  [`You always ${en}.`, `Siempre ${es.toLowerCase()}.`],
  [`Hello! Do you ${en} today?`, `¡Hola! ¿${es} hoy?`],
]);

beforeAll(async () => {
  const corpus = { train: [write('pairs.tsv', PAIRS)], columns: 'en,es', model };
  await build({ ...corpus, from: 'en', to: 'es' });
  await build({ ...corpus, from: 'es', to: 'en' });
});

test.each([
  ['¿Kowalski?', 'Kowalski?'],
  ['Cantas. ¿25?', 'You sing. 25?'],
])('%s has no verb, and so is %s', async (text, expected) => {
  expect(await translate(text, { from: 'es', to: 'en', model })).toBe(expected);
});

test.each(['"¿Cantas?" bailas.', '«¿Cantas?», bailas.', '—¿Cantas? —bailas.'])(
  'what follows the speech in %s is no new sentence',
  async (text) => {
    const translator = await openTranslator({ from: 'es', to: 'en', model });
    const [joined, apart] = await translator.translate([text, text.replace('bailas', 'Bailas')], {
      explain: true,
    });
    expect([joined.explanation!.length, apart.explanation!.length]).toEqual([1, 2]);
  },
);

test('a capital after ¿ is not learnt as the spelling of its word', async () => {
  const translator = await openTranslator({ from: 'en', to: 'es', model });
  const [{ candidates }] = await translator.translate(['Kowalski, do you swim today?'], { alternatives: 10 });
  expect(candidates.map(({ text }) => text)).toContain('Kowalski, ¿nadas hoy?');
});

test.each([
  ['It weighs 3 units.', 'Pesa 3 uds.', '1,234.75', 'Pesa 1.234,75 uds.'],
  ['Get release 3 now.', 'Baja la versión 3 ya.', '3.12', 'Baja la versión 3.12 ya.'],
])('a near match of %s writes its number as Spanish does', async (text, translation, number, expected) => {
  const translator = await openTranslator({ from: 'en', to: 'es', model });
  const corrections = new Corrections();
  corrections.add(await translator.align({ text, translation }));
  const [result] = await translator.translate([text.replace('3', number)], { corrections });
  expect(result.text).toBe(expected);
});
