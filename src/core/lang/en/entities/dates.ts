import { DASH } from '../../common-forms.ts';
import { looksLikeRecentYear } from '../../common-readings.ts';
import { type CalendarDate, calendarDate, type Era } from '../../entity.ts';
import type { EntityForm, Groups } from '../../entity-grammar.ts';
import { ORDINAL, readOrdinal, readWhole, SCALE, SMALL, writeOrdinal } from './figures.ts';

const raw = String.raw;
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

const MONTH = raw`(?<month>${MONTHS.join('|')}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?)`;
const WEEKDAY = raw`(?:(?<weekday>${WEEKDAYS.join('|')}),? )?`;
const DAY = raw`(?<day>${ORDINAL}|${SMALL})(?:(?:${DASH}| to )(?<lastDay>\d\d?(?:st|nd|rd|th)?))?`;
const BCE = raw`(?<bce>\d{1,4}) ?(?:BCE?|B\.C\.(?:E\.)?)`;
const SPOKEN_YEAR = raw`(?<hundreds>nineteen|twenty) (?!\d)(?<rest>${SMALL})|(?<spelled>two thousand(?: and)? (?!\d)${SMALL})`;
const YEAR = raw`(?:${BCE}|(?<year>1\d{3}|20\d\d)|${SPOKEN_YEAR})`;

/** What follows a count, and seldom a year or a day. */
const COUNTED = new RegExp(
  raw`^(?:%|-[a-z]|${DASH}\d| ?(?:[ap]\.? ?m\b|o'clock)| (?:${SCALE}|people|men|women|children|feet|yen|yuan|k[mg]\b|percent|(?!(?:[wh]as|is|as|his|its|this|thus|\w+ss)\b)[a-z]+s\b))`,
);
const BEFORE_YEAR =
  /\b(?:in|since|until|till|during|before|after|circa|year|early|late|mid|(?:spring|summer|autumn|fall|winter|end|beginning|start|half|quarter|as|class) of)[ -]$/i;
/** These come before other numbers too, so they count only if the number looks like a recent year. */
const BEFORE_RECENT_YEAR =
  /(?:\b(?:the|an?|his|her|its|their|by|from|to|of|for|between|and|or|around|through|beyond) |'s |\()$/i;

function indexOf(names: readonly string[], name?: string): number | undefined {
  return name
    ? 1 + names.findIndex((full) => full.toLowerCase().startsWith(name.slice(0, 3).toLowerCase()))
    : undefined;
}

function yearOf({ bce, year, hundreds, rest, spelled }: Groups): number | undefined {
  if (bce) return -Number(bce);
  if (hundreds) return readWhole(rest) < 10 ? NaN : 100 * readWhole(hundreds) + readWhole(rest);
  return year || spelled ? readWhole(year ?? spelled) : undefined;
}

function readDate(groups: Groups): CalendarDate | undefined {
  const { month, day, lastDay, weekday } = groups;
  return calendarDate({
    year: yearOf(groups),
    month: indexOf(MONTHS, month),
    day: day ? readOrdinal(day) : undefined,
    lastDay: lastDay ? readOrdinal(lastDay) : undefined,
    weekday: indexOf(WEEKDAYS, weekday),
  });
}

/** "May" and "march" are verbs too: "these 2 may work", "may one ask", "we march 20 miles". */
function isDate(before: string, after: string, groups: Groups): boolean {
  const { month, day, of, weekday } = groups;
  if (yearOf(groups) || weekday) return true;
  const isRank = new RegExp(`^${ORDINAL}$`, 'i').test(day);
  if (!isRank && (of || (/^[a-z]/i.test(day) && /^May/.test(month) && before === ''))) return false;
  if (!isRank && /^(?:%| ?[ap]\.? ?m\b| o'clock| (?:people|years|days|times)\b)/i.test(after)) return false;
  if (!/^ma[ry]/i.test(month)) return true;
  return (
    Boolean(of) ||
    /^M/.test(month) ||
    (isRank && !/^(?:first|second)$/i.test(day)) ||
    (/\b(?:on|for|until|by|from|is|of) $/i.test(before) && (isRank || !COUNTED.test(after)))
  );
}

const NAMES_MONTH = /jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec/i;

export const DATES: EntityForm[] = [
  {
    hint: NAMES_MONTH,
    pattern: raw`${WEEKDAY}(?:the )?${DAY} (?<of>of )?${MONTH}(?:,? ${YEAR}|(?! \d\d?(?:st|nd|rd|th|\b(?!:))))`,
    when: isDate,
    read: readDate,
  },
  {
    hint: NAMES_MONTH,
    pattern: raw`${WEEKDAY}${MONTH} ?(?:the )?${DAY}(?:,? ${YEAR})?`,
    when: isDate,
    read: readDate,
  },
  { hint: NAMES_MONTH, pattern: raw`${MONTH},? (?:of )?${YEAR}`, read: readDate },
  {
    hint: /\d|nineteen|twenty|thousand/i,
    pattern: raw`(?:the year )?${YEAR}(?!'s)`,
    when: (before, after, { bce, year }) => {
      if (bce) return true;
      const isRecent = looksLikeRecentYear(year);
      if (BEFORE_YEAR.test(before)) return isRecent ? !/^[-–~]\d/.test(after) : !COUNTED.test(after);
      const opensLine = before === '' && /^ (?:was|is|will|has|saw)\b/.test(after);
      return isRecent && (opensLine || BEFORE_RECENT_YEAR.test(before)) && !COUNTED.test(after);
    },
    read: readDate,
  },
  {
    hint: /the /i,
    pattern: raw`the (?<day>${ORDINAL})`,
    when: (before, after, { day }) =>
      /^ of (?:this|next|last|every|each|the) month\b/i.test(after) ||
      (/\b(?:on|by|for|until|till|before|after|(?:day|week|date) is|today is|is it) $/i.test(before) &&
        /^(?:[.,?!]|$| (?:at|is|already)\b)/i.test(after) &&
        (/\d/.test(day) || readOrdinal(day) > 3)),
    read: readDate,
  },
  {
    hint: /0'?s|ties/i,
    pattern: raw`(?:the )?(?<start>(?:1\d|20)\d0)'?s|the '?(?<short>[2-9]0)'?s|the (?<tens>twen|thir|for|fif|six|seven|eigh|nine)ties`,
    read: ({ start, short, tens }) => ({ kind: 'decade', start: readWhole(start ?? short ?? `${tens}ty`) }),
  },
  {
    hint: /century/i,
    pattern: raw`(?:the )?(?<rank>${ORDINAL})[ -]century`,
    read: ({ rank }) =>
      readOrdinal(rank) > 2 ? { kind: 'century', start: 100 * (readOrdinal(rank) - 1) } : undefined,
  },
];

export function writeDate({ year, month, day, lastDay, weekday }: CalendarDate): string {
  const inYear = year && (year < 0 ? `${-year} BC` : String(year));
  if (!day) return [month && MONTHS[month - 1], inYear].filter(Boolean).join(' ');
  const days = lastDay ? [day, lastDay] : [day];
  const inMonth = month
    ? `${MONTHS[month - 1]} ${days.join('-')}`
    : `the ${days.map((rank) => writeOrdinal(rank, false)).join('-')}`;
  return [weekday && WEEKDAYS[weekday - 1], inMonth, inYear].filter(Boolean).join(', ');
}

export function writeEra({ kind, start }: Era): string {
  return kind === 'decade' ? `the ${start}s` : `the ${writeOrdinal(start / 100 + 1, false)} century`;
}
