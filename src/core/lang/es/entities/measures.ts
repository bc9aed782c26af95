import { UNIT_SIGNS } from '../../common-forms.ts';
import { bareUnit, measureReader } from '../../common-readings.ts';
import type { AndAHalf, Duration, Measure, Unit } from '../../entity.ts';
import { type EntityForm, Names } from '../../entity-grammar.ts';
import {
  FIGURES,
  GUESS,
  isArticle,
  readFigures,
  readWhole,
  SMALL,
  spellings,
  writeCounted,
  writeFigures,
} from './figures.ts';
import { isWeight } from './money.ts';

const raw = String.raw;

const UNITS = new Names<Unit>({
  ...{
    km: spellings('kilómetro*'),
    m: spellings('metro*'),
    cm: spellings('centímetro*'),
    mm: spellings('milímetro*'),
  },
  ...{ mile: spellings('milla*'), foot: spellings('pie*'), inch: spellings('pulgada*') },
  ...{
    km2: spellings('kilómetro* cuadrado*'),
    m2: spellings('metro* cuadrado*'),
    m3: spellings('metro* cúbico*'),
  },
  ...{ mile2: spellings('milla* cuadrada*'), foot2: spellings('pie* cuadrado*') },
  ...{ hectare: spellings('hectárea*'), acre: spellings('acre*'), tonne: spellings('tonelada*') },
  ...{ kg: spellings('kilo*', 'kilogramo*', 'quilo*'), g: spellings('gramo*'), mg: spellings('miligramo*') },
  ...{
    pound: spellings('libra*'),
    ounce: spellings('onza*'),
    l: spellings('litro*'),
    ml: spellings('mililitro*'),
  },
  gallon: 'galones|galón|galon',
  'km/h': spellings('kilómetro* por hora', 'kilómetro* a la hora', 'km por hora'),
  mph: spellings('milla* por hora', 'milla* a la hora'),
  // 25ºC, typed with the ordinal sign, is normalised to 25oC.
  celsius: spellings('grado* centígrado*', 'grado* Celsius', 'oC'),
  fahrenheit: spellings('grado* Fahrenheit'),
  degree: spellings('grado*'),
});
const DURATIONS = new Names<Duration>({
  ...{ minute: spellings('minuto*'), hour: spellings('hora*'), day: spellings('día*') },
  ...{ week: spellings('semana*'), month: spellings('mes+'), year: spellings('año*') },
});

const readMeasure = measureReader(UNITS, readFigures, readWhole);

const UNIT = `(?:${UNITS.pattern}|${UNIT_SIGNS.pattern})`;
const NAMED = new RegExp(`${UNIT}(?!(?<=[a-z])[a-z])`, 'i');

export const MEASURES: EntityForm[] = [
  {
    hint: NAMED,
    pattern: raw`(?<minus>(?<![\da-z]|\d )[-−])?${FIGURES} ?(?<name>${UNIT})(?<half> y medi[oa])?(?<below> bajo cero)?`,
    when: (_before, after, { first, name, half, below }) => {
      const isBodily =
        /^dos pies$/i.test(`${first} ${name}`) && !/^ de (?:alt|larg|anch|prof|dist|nieve|agua)/i.test(after);
      return !isBodily && (!isArticle(first) || Boolean(half ?? below));
    },
    read: readMeasure,
  },
  {
    hint: NAMED,
    ...bareUnit(UNITS),
    when: (before, after, { name }) =>
      GUESS.test(before) && !/^grado/i.test(name) && (!/^libra/i.test(name) || isWeight(name, before, after)),
  },
  { hint: /\d m\b/, pattern: raw`(?=\d)${FIGURES} m`, read: readMeasure },
  {
    hint: /y medi/i,
    pattern: raw`(?:(?<whole>${SMALL}) )?(?<name>${DURATIONS.pattern}) y medi[oa](?<age> de edad)?`,
    read: ({ whole, name, age }) => {
      const unit = DURATIONS.read(name)!;
      if (!whole && DURATIONS.write(unit) === name.toLowerCase()) return undefined;
      return {
        kind: 'half',
        whole: whole ? readWhole(whole) : 1,
        unit: age && unit === 'year' ? 'age' : unit,
      };
    },
  },
];

export function writeMeasure({ figures, unit, negative }: Measure): string {
  if (figures.length === 0) return UNITS.write(unit)!;
  const amount = writeFigures(figures, negative);
  const hasSign = /^\d/.test(amount) && (unit === 'celsius' || unit === 'fahrenheit');
  if (negative && unit === 'degree') return `${writeCounted(figures, UNITS.namesOf(unit))} bajo cero`;
  if (!negative && !hasSign) return writeCounted(figures, UNITS.namesOf(unit));
  const signed = negative ? figures.map((figure) => `-${writeFigures([figure], true)}`).join(' a ') : amount;
  return `${signed} ${hasSign ? UNIT_SIGNS.write(unit) : UNITS.write(unit)}`;
}

export function writeHalf({ whole, unit }: AndAHalf): string {
  const counted = writeCounted(
    [{ value: String(whole), style: 'spelled' }],
    DURATIONS.namesOf(unit === 'age' ? 'year' : unit),
  );
  return `${counted} y ${unit === 'hour' || unit === 'week' ? 'media' : 'medio'}${unit === 'age' ? ' de edad' : ''}`;
}
