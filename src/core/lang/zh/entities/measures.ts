import { UNIT_SIGNS } from '../../common-forms.ts';
import { bareUnit } from '../../common-readings.ts';
import type { AndAHalf, Duration, Measure, Unit } from '../../entity.ts';
import { type EntityForm, type Groups, Names } from '../../entity-grammar.ts';
import {
  DIGIT,
  FIGURES,
  FRESH,
  GUESS,
  readFigures,
  readWhole,
  SMALL,
  spellCount,
  writeFigures,
} from './figures.ts';

const raw = String.raw;

const UNITS = new Names<Unit>({
  ...{
    km: '公里|千米',
    m: '米|公尺',
    cm: '厘米|公分',
    mm: '毫米',
    mile: '英里',
    foot: '英尺',
    inch: '英寸|吋',
  },
  ...{
    km2: '平方公里|平方千米',
    m2: '平方米|平米|平方公尺',
    mile2: '平方英里',
    foot2: '平方英尺',
    hectare: '公顷',
    acre: '英亩',
  },
  ...{ tonne: '吨', kg: '公斤|千克', g: '克', mg: '毫克', pound: '磅', ounce: '盎司' },
  ...{ m3: '立方米', l: '升|公升', ml: '毫升', gallon: '加仑' },
  'km/h': '公里/小时|公里每小时|千米/小时|千米每小时|公里/时',
  mph: '英里/小时|英里每小时',
  ...{ celsius: '摄氏度', fahrenheit: '华氏度', degree: '度' },
});
const DURATIONS = new Names<Duration>({
  minute: '分钟|分',
  hour: '小时|钟头',
  day: '天',
  week: '星期|周|礼拜',
  month: '月',
  year: '年',
  age: '岁',
});
const SPEEDS: Partial<Record<Unit, Unit>> = { km: 'km/h', mile: 'mph' };
const SCALES: Record<string, Unit> = { 摄氏: 'celsius', 华氏: 'fahrenheit' };
/** The unit's character starts another word. */
const OTHER_WORD = /^(?:米[饭粉兰线色其]|克[服拉隆制]|升[级职学起高到至]|度[过假])/;

function readMeasure({ hourly, scale, minus, first, last, name }: Groups): Measure | undefined {
  // In -5到10度 only the first end is negative.
  if (last && minus && !minus.startsWith('零下')) return undefined;
  const figures = readFigures(first, last);
  const named = (UNITS.read(name) ?? UNIT_SIGNS.read(name))!;
  const unit = hourly ? SPEEDS[named] : named === 'degree' && scale ? SCALES[scale] : named;
  return figures && unit && { kind: 'measure', figures, unit, negative: Boolean(minus) };
}

const NAMED = new RegExp(`${UNITS.pattern}|${UNIT_SIGNS.pattern}`, 'i');

export const MEASURES: EntityForm[] = [
  {
    hint: /米/,
    pattern: raw`${FRESH}(?<whole>[一两12])米(?<part>[\d零一二三四五六七八九]{1,2})(?![十百千个厘公])`,
    read: ({ whole, part }) =>
      readMeasure({ first: `${readWhole(whole)}.${Array.from(part, readWhole).join('')}`, name: '米' }),
  },
  {
    hint: /半/,
    pattern: raw`${FRESH}(?<whole>${SMALL})(?<name>公里|公斤|英里|米|吨|磅)半`,
    read: ({ whole, name }) => readMeasure({ first: `${readWhole(whole)}.5`, name }),
  },
  {
    // In 一万五千米 the 千 is the number's.
    hint: NAMED,
    pattern: raw`(?<hourly>每小时 ?)?(?:(?<minus>零下 ?|负|(?<![\da-z度] ?)[-−])|(?<scale>[摄华]氏 ?(?=[^ ]))){0,2}${FRESH}${FIGURES} ?(?!(?<=万${DIGIT})千)(?<name>${UNITS.pattern}|${UNIT_SIGNS.pattern})`,
    when: (_before, after, { first, name, minus, scale }) =>
      !OTHER_WORD.test(name + after) &&
      // 一度 is "once", and 三度 may be "three times".
      (name !== '度' || first.length > 1 || /[\d十零]/.test(first) || Boolean(minus || scale)),
    read: (groups) => readMeasure({ ...groups, scale: groups.scale?.trim() }),
  },
  {
    hint: NAMED,
    ...bareUnit(UNITS),
    when: (before, after, { name }) =>
      GUESS.test(before) &&
      !OTHER_WORD.test(name + after) &&
      (name !== '度' || /十[多来几]?$|多少$/.test(before)),
  },
  ...[raw`个半(?<name>小时|钟头|星期|礼拜|月)`, raw`(?<name>年|岁|天|周|分钟?|小时)半(?![夜价])`].map(
    (rest): EntityForm => ({
      hint: /半/,
      pattern: raw`${FRESH}(?<!点)(?<whole>${SMALL})${rest}`,
      read: ({ whole, name }) => ({ kind: 'half', whole: readWhole(whole), unit: DURATIONS.read(name)! }),
    }),
  ),
];

export function writeMeasure({ figures, unit, negative }: Measure): string {
  const hourly = (Object.keys(SPEEDS) as Unit[]).find(
    (distance) => figures.length > 0 && SPEEDS[distance] === unit,
  );
  const name = UNITS.write(hourly ?? unit)!;
  const sign = name.endsWith('度') ? '零下' : '-';
  return `${hourly ? '每小时' : ''}${negative ? sign : ''}${writeFigures(figures)}${name}`;
}

export function writeHalf({ whole, unit }: AndAHalf): string {
  const name = unit === 'minute' ? '分' : DURATIONS.write(unit)!;
  return spellCount(whole) + (['hour', 'week', 'month'].includes(unit) ? `个半${name}` : `${name}半`);
}
