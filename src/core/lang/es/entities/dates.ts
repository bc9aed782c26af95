// A date's article stays outside it, where it answers to English "on".
import { DASH } from '../../common-forms.ts';
import { looksLikeRecentYear } from '../../common-readings.ts';
import { type CalendarDate, calendarDate, type Era } from '../../entity.ts';
import type { EntityForm, Groups } from '../../entity-grammar.ts';
import { withoutAccents } from '../accents.ts';
import { NUMBER, readWhole, SCALE, SMALL } from './figures.ts';

const raw = String.raw;
const MONTHS =
  'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(' ');
const WEEKDAYS = 'lunes martes miércoles jueves viernes sábado domingo'.split(' ');
const ROMAN_UNITS = ['', ...'I II III IV V VI VII VIII IX'.split(' ')];

/** The words of "del" and "al" touch, so patterns see "deel" and "ael". */
const OF = 'de(?: ?el)?';
const MONTH = `(?<month>${MONTHS.join('|')}|setiembre)`;
const WEEKDAY = raw`(?:(?<weekday>${WEEKDAYS.join('|')}|miercoles|sabado),? )?`;
const DAY = raw`(?<day>primero|1\.?[oº°]|${SMALL})(?:${DASH}(?<lastDay>\d\d?))?`;
const BCE = raw`(?<bce>\d{1,4}) (?:a\. ?C\.|a\.? ?de C\.|antes de Cristo)`;
const YEAR = raw`(?:${BCE}|(?<year>1\d{3}|20\d\d|(?=mil [a-z]{4,6}ientos|dos mil)${NUMBER}))`;

/** What follows a count, and seldom a year. */
const COUNTED = new RegExp(
  raw`^(?: ?[%$€£¥]|${DASH}\d| (?:${SCALE}|k[mg]\b|(?!(?:l[aeo]s|[mts][iu]s|es|nos|tras|pues|más|después|antes|entonces|mientras|\S+mos|ell[ao]s|un[ao]s|much[ao]s) )[a-zñáéíóú]+s\b))`,
);
const BEFORE_YEAR =
  /(?:\b(?:en|desde|hasta|durante|hacia)(?: el)?|año|\b(?:antes|después|partir|finales|principios|mediados|verano|otoño|invierno|primavera) de(?:el)?) $/i;
/** These come before other numbers too, so they count only if the number looks like a recent year. */
const BEFORE_RECENT_YEAR = /(?:\b(?:de|deel|el|a|para|entre|y|o) |\()$/i;

function indexOf(names: readonly string[], name?: string): number | undefined {
  const start = name && withoutAccents(name.toLowerCase()).replace('set', 'sep').slice(0, 3);
  return start ? 1 + names.findIndex((full) => withoutAccents(full).startsWith(start)) : undefined;
}

function readDate({ bce, year, month, day, lastDay, weekday }: Groups): CalendarDate | undefined {
  return calendarDate({
    year: bce ? -Number(bce) : year ? readWhole(year) : undefined,
    month: indexOf(MONTHS, month),
    day: day ? (/^(?:primero|1\D)/i.test(day) ? 1 : readWhole(day)) : undefined,
    lastDay: lastDay ? Number(lastDay) : undefined,
    weekday: indexOf(WEEKDAYS, weekday),
  });
}

function toRoman(belowForty: number): string {
  return 'X'.repeat(Math.floor(belowForty / 10)) + ROMAN_UNITS[belowForty % 10];
}

const NAMES_MONTH = new RegExp(MONTH, 'i');

export const DATES: EntityForm[] = [
  {
    hint: NAMES_MONTH,
    pattern: raw`${WEEKDAY}(?:d[ií]a )?${DAY} de ${MONTH}(?:(?:,| ${OF})? ${YEAR})?`,
    read: readDate,
  },
  { hint: NAMES_MONTH, pattern: raw`${MONTH}(?:,| ${OF})? ${YEAR}`, read: readDate },
  {
    hint: /d[eé]cada|años/i,
    pattern: raw`(?:la )?d[eé]cada ${OF} (?:los (?:años )?)?(?<start>(?:1\d|20)\d0|[2-9]0|veinte|[a-z]{4,6}nta)|los años (?<tens>(?:1\d|20)\d0|[2-9]0|veinte|[a-z]{4,6}nta)(?! y \d)`,
    read: ({ start, tens }) =>
      readWhole(start ?? tens) ? { kind: 'decade', start: readWhole(start ?? tens) } : undefined,
  },
  {
    hint: /\d|mil /i,
    pattern: YEAR,
    when: (before, after, { bce, year }) => {
      if (bce) return true;
      const isRecent = looksLikeRecentYear(year);
      return (
        (BEFORE_YEAR.test(before) || (isRecent && BEFORE_RECENT_YEAR.test(before))) &&
        !COUNTED.test(after) &&
        readWhole(year) < 2100
      );
    },
    read: readDate,
  },
  {
    hint: /d[ií]a /i,
    pattern: raw`d[ií]a ${DAY}`,
    when: (before, after) => /el $/i.test(before) && !COUNTED.test(after),
    read: readDate,
  },
  {
    hint: /siglo/i,
    pattern: raw`(?:el )?siglo (?<rank>[xvi]{1,6}|${SMALL})`,
    read: ({ rank }) => {
      const number =
        readWhole(rank) || Array.from({ length: 40 }, (_, i) => toRoman(i)).indexOf(rank.toUpperCase());
      return number > 0 ? { kind: 'century', start: 100 * (number - 1) } : undefined;
    },
  },
];

export function writeDate({ year, month, day, lastDay, weekday }: CalendarDate): string {
  const days = day && [day, lastDay].filter(Boolean).join('-');
  const parts = [
    days && (month ? days : `día ${days}`),
    month && MONTHS[month - 1],
    year && (year < 0 ? `${-year} a. C.` : year),
  ];
  return (weekday ? `${WEEKDAYS[weekday - 1]} ` : '') + parts.filter(Boolean).join(' de ');
}

export function writeEra({ kind, start }: Era): string {
  if (kind === 'decade') return start < 100 ? `los años ${start}` : `la década de ${start}`;
  const rank = start / 100 + 1;
  return `el siglo ${rank < 40 ? toRoman(rank) : rank}`;
}
