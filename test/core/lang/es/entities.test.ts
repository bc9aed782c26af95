import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../../src/build/analysers.ts';
import { getLanguage } from '../../../../src/core/lang/index.ts';
import type { Language } from '../../../../src/core/lang/language.ts';
import {
  fitToNeighbours,
  tokeniseForModel,
  translateTag,
  valueOfTag,
} from '../../../../src/core/text/numbers.ts';
import { isTag } from '../../../../src/core/text/token.ts';

const [es, en] = ['es', 'en'].map(getLanguage);
const rows = (table: string) => table.trim().split(/\s*[|\n]\s*/);
const pairs = (table: string) => rows(table).map((row) => row.split(' → '));
const cut = (language: Language, line: string) =>
  tokeniseForModel(language, line, loadAnalyser(language.code));
const tagsOf = (line: string) => cut(es, line).filter(({ word }) => isTag(word));

/** The line with its tags translated and its other words left as they are. */
function carry(from: Language, to: Language, line: string) {
  const words = cut(from, `x ${line}`).map((source) => {
    const text = translateTag(from, to, source);
    return { text: text ?? source.text, verbatim: !text && isTag(source.word), source };
  });
  return to.detokenise(fitToNeighbours(to, words)).slice(2);
}

test.each(
  pairs(`
  treinta y cinco → thirty-five | veintiún → twenty-one | dieciseis → sixteen | doscientas tres → 203 | tres coma cinco → 3.5
  mil millones → one billion | un billón → one trillion | 2.500 millones → 2.5 billion | 4,2 millones de gatos → 4.2 million gatos
  medio millón → 500,000 | un millón y medio → 1.5 million | un treinta por ciento → un 30 por ciento | 1.234,5 → 1,234.5
  de tres a cinco millones → de three million a five million
  lunes, 3 de mayo del 2021 → Monday, May 3, 2021 | primero de enero → January 1 | 1.º de abril → April 1 | marzo de 1998 → March 1998
  en mil novecientos ochenta → en 1980 | los años ochenta → the 80s | el siglo XIX → the 19th century | 44 a. C. → 44 BC
  a las tres y media de la tarde → a 3:30 p.m. | es la una menos cuarto → es 12:45 | a las 21:15 h → a 21:15 | a las 9.30 → a 9:30
  a las doce de la noche → a 12 a.m. | 8 p. m. → 8 p.m. | las doce del mediodía → 12 p.m.
  12,50 € → €12.50 | $1,284.50 → $1,284.50 | un millón de dólares → one million dollars | tres euros con veinte → €3.20 | 3.000 yenes → 3,000 yen
  cuesta cinco libras → cuesta five pounds | -3 °C → -3°C | 25ºC → 25°C | 1,8 m → 1.8 meters | dos kilos y medio → 2.5 kilograms
  90 km/h → 90 kilometers per hour | hora y media → an hour and a half | varios kilómetros → varios kilometers
  dos tercios → two-thirds | tres cuartas partes → three-quarters | un descuento del 15 % → 15% off | 21.ª → 21st | vigésimo tercero → twenty-third`),
)('%s is %s in English', (line, expected) => {
  expect(carry(es, en, line)).toBe(expected);
});

test.each(
  pairs(`
  twenty-one días → veintiún días | twenty-one semanas → veintiuna semanas | thirty-one → treinta y uno | two hundred casas → doscientas casas
  two billion → dos mil millones | 1.5 billion personas → 1500 millones de personas | 3 trillion → 3 billones | 1,234.5 → 1.234,5
  Friday, October 12, 2029 → viernes 12 de octubre de 2029 | de the 20th century → del siglo XX | the 1970s → la década de 1970
  son one o'clock → es la una | half past six → las seis y media | 9:45 p.m. → las 9:45 de la noche
  $1 → 1 dólar | $2.3 million → 2,3 millones de dólares | £21.50 → 21,50 libras | twenty-one miles → veintiuna millas | -7°C → -7 °C
  two and a half hours → dos horas y media | three-fifths → tres quintas partes | la 21st vez → la 21.ª vez`),
)('%s is %s in Spanish', (line, expected) => {
  expect(carry(en, es, line)).toBe(expected);
});

test.each(
  rows(`Vi a las dos chicas | la una a la otra | quiero 5 más | dos cuartos | un pie | un dólar | la segunda parte | mil gracias
  varios millones | en mayo | la tercera parte | una de las tres`),
)('%s has no tag', (line) => {
  expect(tagsOf(line)).toEqual([]);
});

test('a count is no year', () => {
  expect(tagsOf('en 2000 casas, en 1998').map(({ word }) => word)).toEqual(['<num>', '<year>']);
});

test('a number that is written is read back as one token of the same value', async () => {
  const value = fc
    .tuple(fc.integer({ min: 13, max: 9999 }), fc.nat(11))
    .map(([digits, zeros]) => digits + '0'.repeat(zeros));
  await fc.assert(
    fc.property(fc.record({ value, style: fc.constantFrom('spelled', 'mixed') }), (amount) => {
      expect(cut(es, es.writeNumber(amount)).map((token) => valueOfTag(es, token))).toEqual([amount.value]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
