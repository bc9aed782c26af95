import { valueOfFigure } from '../../amount.ts';
import { DIGITS, UNIT_SIGNS } from '../../common-forms.ts';
import { bareUnit, measureReader } from '../../common-readings.ts';
import type { AndAHalf, Duration, Measure, Unit } from '../../entity.ts';
import { type EntityForm, type Groups, Names } from '../../entity-grammar.ts';
import {
  FIGURES,
  GUESS,
  readFigures,
  readWhole,
  SMALL,
  spellWhole,
  standsAlone,
  writeFigures,
} from './figures.ts';
import { WEIGHT } from './money.ts';

const raw = String.raw;

/** Each name in the plural and the singular, and in British spelling. A star marks where the plural's s goes. */
function spellings(...names: string[]): string {
  const both = names.flatMap((name) => [name, name.replace(/(met|lit)er/, '$1re')]);
  return both.flatMap((name) => [name.replace('*', 's'), name.replace('*', '')]).join('|');
}

const UNITS = new Names<Unit>({
  ...{
    km: spellings('kilometer*', 'kms'),
    m: spellings('meter*'),
    cm: spellings('centimeter*'),
    mm: spellings('millimeter*'),
  },
  ...{
    mile: spellings('mile*', 'mi'),
    foot: 'feet|foot|ft',
    inch: 'inches|inch',
    hectare: spellings('hectare*'),
    acre: spellings('acre*'),
  },
  ...{ km2: spellings('square kilometer*', 'sq km', 'square km'), m2: spellings('square meter*', 'sq m') },
  ...{
    mile2: spellings('square mile*', 'sq mi'),
    foot2: 'square feet|square foot|sq ft',
    m3: spellings('cubic meter*'),
  },
  ...{
    tonne: spellings('ton*', 'tonne*'),
    kg: spellings('kilogram*', 'kilo*', 'kgs'),
    g: spellings('gram*'),
    mg: spellings('milligram*'),
  },
  ...{
    pound: spellings('pound*', 'lb*'),
    ounce: spellings('ounce*', 'oz'),
    l: spellings('liter*'),
    ml: spellings('milliliter*'),
  },
  gallon: spellings('gallon*'),
  'km/h': spellings('kilometer* per hour', 'kilometer* an hour', 'km per hour', 'km an hour'),
  mph: spellings('mile* per hour', 'mile* an hour'),
  celsius: spellings('degree* Celsius', 'degree* centigrade', 'degree* C', 'Celsius'),
  fahrenheit: spellings('degree* Fahrenheit', 'degree* F', 'Fahrenheit'),
  degree: spellings('degree*'),
});
const DURATION = '(?<name>minute|hour|day|week|month|year)s?(?<old>[ -]old)?';
const AND_A_HALF = '[ -]and[ -]a[ -]half';

const readMeasure = measureReader(UNITS, readFigures, readWhole);

function readHalf({ whole, name, old }: Groups): AndAHalf | undefined {
  if (old && !/year/i.test(name)) return undefined;
  return {
    kind: 'half',
    whole: /^an?$/i.test(whole) ? 1 : readWhole(whole),
    unit: old ? 'age' : (name.toLowerCase() as Duration),
  };
}

const NAMED = new RegExp(`(?:${UNITS.pattern}|${UNIT_SIGNS.pattern})(?!(?<=[a-z])[a-z])`, 'i');

export const MEASURES: EntityForm[] = [
  {
    hint: NAMED,
    pattern: raw`(?<minus>minus |negative |(?<![\da-z] ?(?=-)(?<! )|\d )[-−])?${FIGURES}(?<half>${AND_A_HALF})?[ -]?(?<name>${UNITS.pattern}|${UNIT_SIGNS.pattern})(?<below> below(?: zero| freezing|(?! \w)))?`,
    when: (before, after, { first, name }) => {
      if (/^pounds?$/i.test(name)) return WEIGHT.test(before + after) || after.startsWith(' of ');
      // "One foot in the door", "my two feet" and "she has two degrees"
      const isBodily =
        /^f(?:oo|ee)t$/i.test(name) &&
        /^(?:one|two|four)$/i.test(first) &&
        !/^ (?:tall|long|high|deep|wide|of|away)/.test(after);
      const isAcademic = /^degrees?$/i.test(name) && /^(?:one|two|three)$/i.test(first);
      return standsAlone(before) && !isBodily && !isAcademic;
    },
    read: readMeasure,
  },
  {
    hint: NAMED,
    ...bareUnit(UNITS),
    when: (before, after, { name }) =>
      GUESS.test(before) &&
      !/^degree/i.test(name) &&
      (!/^pounds?$/i.test(name) || WEIGHT.test(before + after)),
  },
  { pattern: raw`(?<first>${DIGITS}) m`, read: readMeasure },
  { hint: /half/i, pattern: raw`(?<whole>${SMALL})${AND_A_HALF}[ -]${DURATION}`, read: readHalf },
  { hint: /half/i, pattern: raw`(?<whole>an?|${SMALL}) ${DURATION}${AND_A_HALF}`, read: readHalf },
  {
    hint: /half/i,
    pattern: raw`(?<whole>${SMALL})${AND_A_HALF}(?<scale> [a-z]{1,2}illion)?`,
    read: ({ whole, scale = '' }) => `${readWhole(whole)}.5${scale}`,
  },
];

export function writeMeasure({ figures, unit, negative }: Measure): string {
  if (figures.length === 0) return UNITS.write(unit)!;
  const amount = negative
    ? figures.map((figure) => `-${writeFigures([figure], true)}`).join(' to ')
    : writeFigures(figures, false);
  if (/^-?\d/.test(amount) && (unit === 'celsius' || unit === 'fahrenheit'))
    return amount + UNIT_SIGNS.write(unit)!;
  const plural = UNITS.write(unit)!;
  const isOne = valueOfFigure(figures.at(-1)!) === '1';
  return `${amount} ${isOne ? plural.replace('feet', 'foot').replace(/(?<=ch)es$|s\b/, '') : plural}`;
}

export function writeHalf({ whole, unit }: AndAHalf): string {
  if (unit === 'age') return `${spellWhole(whole)} and a half years old`;
  return whole === 1
    ? `${unit === 'hour' ? 'an' : 'a'} ${unit} and a half`
    : `${spellWhole(whole)} and a half ${unit}s`;
}
