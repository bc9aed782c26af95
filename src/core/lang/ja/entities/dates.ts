import { DASH } from '../../common-forms.ts';
import { type CalendarDate, calendarDate, type Era } from '../../entity.ts';
import type { EntityForm, Groups } from '../../entity-grammar.ts';
import { FRESH, readWhole, SMALL } from './figures.ts';

const raw = String.raw;
const WEEKDAYS = '月火水木金土日';
/** The first year of each reign. */
const REIGNS: Readonly<Record<string, number>> = {
  明治: 1868,
  大正: 1912,
  昭和: 1926,
  平成: 1989,
  令和: 2019,
};
const YEAR = raw`(?:紀元前(?<bce>\d{1,4})|(?<reign>${Object.keys(REIGNS).join('|')}) ?(?<ofReign>元|${SMALL})|(?:西暦)?(?<year>[12]\d{3}|[一二][〇○一二三四五六七八九]{3})) ?年`;
const MONTH = `(?<month>${SMALL}) ?月`;
const DAY = `(?<day>${SMALL})(?:日?${DASH}(?<lastDay>${SMALL}))? ?日(?![間目分])`;
const WEEKDAY = raw`(?: ?\((?<inBrackets>[${WEEKDAYS}])(?:曜日?)?\)|[, の]?(?<weekday>[${WEEKDAYS}])曜日?)`;

/** Without a month, 15日 is as often fifteen days. */
const BEFORE_DAY = /(?:[今来先毎翌]月の?|(?:今日|明日|昨日|誕生日)は)$/;
const AFTER_DAY = /^(?:に(?![一1]|わた)|まで|の(?:朝|昼|夜|午[前後]|[月火水木金土日]曜)|付)/;

function readDate(groups: Groups): CalendarDate | undefined {
  const { bce, reign, ofReign, weekday = groups.inBrackets } = groups;
  const [year, month, day, lastDay] = ['year', 'month', 'day', 'lastDay'].map((name) =>
    groups[name] ? readWhole(groups[name]) : undefined,
  );
  return calendarDate({
    year: reign ? REIGNS[reign] + readWhole(ofReign.replace('元', '1')) - 1 : bce ? -Number(bce) : year,
    month,
    day,
    lastDay,
    weekday: weekday ? WEEKDAYS.indexOf(weekday) + 1 : undefined,
  });
}

export const DATES: EntityForm[] = [
  { pattern: `${FRESH}(?:${YEAR}[の ]?)?${MONTH}[の ]?${DAY}${WEEKDAY}?`, read: readDate },
  { pattern: `${FRESH}${YEAR}[の ]?${MONTH}`, read: readDate },
  {
    // 2000年前 and 1000年の歴史 are lengths of time.
    pattern: `${FRESH}${YEAR}(?![代間前後]|以上|の歴史)`,
    when: (before, _after, { year }) => !new RegExp(raw`\d${DASH}$`).test(before) && !(Number(year) > 2100),
    read: readDate,
  },
  {
    pattern: FRESH + DAY,
    when: (before, after, { day }) =>
      BEFORE_DAY.test(before) || (readWhole(day) > 1 && AFTER_DAY.test(after)),
    read: readDate,
  },
  {
    pattern: raw`${FRESH}(?<decade>(?:1\d|20)?\d0|(?:一九|二〇).〇|[二三四五六七八九]十)年代`,
    when: (before) => !/(?:明治|大正|昭和|平成|令和)$/.test(before),
    read: ({ decade }) => ({ kind: 'decade', start: readWhole(decade) }),
  },
  {
    pattern: `${FRESH}(?<century>${SMALL})世紀(?![間前]|以上)`,
    when: (before, _after, { century }) => readWhole(century) > 2 && !before.endsWith('紀元前'),
    read: ({ century }) => ({ kind: 'century', start: 100 * (readWhole(century) - 1) }),
  },
];

export function writeDate({ year, month, day, lastDay, weekday }: CalendarDate): string {
  let text = year ? `${year < 0 ? '紀元前' : ''}${Math.abs(year)}年` : '';
  if (month) text += `${month}月`;
  if (day) text += lastDay ? `${day}日〜${lastDay}日` : `${day}日`;
  return weekday ? `${text}${WEEKDAYS[weekday - 1]}曜日` : text;
}

export function writeEra({ kind, start }: Era): string {
  return kind === 'century' ? `${start / 100 + 1}世紀` : `${start}年代`;
}
