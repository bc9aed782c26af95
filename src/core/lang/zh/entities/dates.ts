import { DASH } from '../../common-forms.ts';
import { type CalendarDate, calendarDate, type Era } from '../../entity.ts';
import type { EntityForm, Groups } from '../../entity-grammar.ts';
import { FRESH, readWhole, SMALL, spellWhole } from './figures.ts';

const raw = String.raw;
const WEEKDAYS = '一二三四五六日';
const YEAR = raw`(?:(?<bce>公元前 ?\d{1,4})|(?<year>[12]\d{3}|[一二][〇○零一二三四五六七八九]{3})) ?年`;
const MONTH = raw`(?<month>${SMALL}) ?月`;
const DAY = raw`(?<day>${SMALL})(?: ?[日号]? ?(?:${DASH}|[至到]) ?(?<lastDay>${SMALL}))? ?(?<mark>[日号])(?![元圆币本])`;
const WEEKDAY = raw`(?:星期|周|礼拜)(?<weekday>[${WEEKDAYS}天])`;
/** 2000年 is a length of time in "2000年的历史". */
const LENGTH_OF_TIME = /^(?:多|之久|的?历史|的时间)/;

/** 15号 is also number 15, and 15日 fifteen days. */
const BEFORE_DAY = /(?:^|[,。在于从到至和经我你他她们]|天是) ?$/;
const AFTER_DAY = /^(?:[,。?!了吗有我你他她去要会早晚到在见那开出回来]|$)/;

function readDate({ bce, year, month, day, lastDay, weekday }: Groups): CalendarDate | undefined {
  const whole = (text?: string): number | undefined => (text ? readWhole(text) : undefined);
  return calendarDate({
    year: bce ? -Number(bce.slice(3)) : whole(year),
    month: whole(month),
    day: whole(day),
    lastDay: whole(lastDay),
    weekday: weekday ? WEEKDAYS.indexOf(weekday.replace('天', '日')) + 1 : undefined,
  });
}

export const DATES: EntityForm[] = [
  { pattern: raw`${WEEKDAY}[, ]{0,2}(?:${YEAR} ?)?${MONTH} ?${DAY}`, read: readDate },
  {
    pattern: raw`${FRESH}(?:${YEAR} ?)?${MONTH} ?${DAY}(?:[, ]{0,2}(?<open>\()?${WEEKDAY}(?:(?<=\(.{2,3})\))?)?`,
    read: readDate,
  },
  { pattern: raw`${FRESH}${YEAR}[的 ]?${MONTH}份?`, read: readDate },
  {
    pattern: raw`${FRESH}${YEAR}(?![代级])`,
    when: (before, after, { year = '' }) =>
      !new RegExp(raw`\d${DASH}$`).test(before) &&
      !(Number(year) > 2100) &&
      !(
        year.endsWith('00') &&
        (LENGTH_OF_TIME.test(after) ||
          /[了近过达] ?$/.test(before) ||
          (year !== '2000' && after.startsWith('前')))
      ),
    read: readDate,
  },
  {
    pattern: raw`${FRESH}${DAY}`,
    when: (before, after, { day, mark }) =>
      /[个本上下每]月的? ?$/.test(before) ||
      /^(?:[之以]前|是?(?:星期|周[几一二三四五六日])|[上下]午|晚上)/.test(after) ||
      ((mark === '日' ? /\d|十./.test(day) : AFTER_DAY.test(after)) &&
        BEFORE_DAY.test(before) &&
        !/^[内游间前后]/.test(after)),
    read: readDate,
  },
  {
    pattern: raw`${FRESH}(?:(?<century>${SMALL}) ?世纪 ?)?(?<decade>(?:1\d|20)?\d0|[二三四五六七八九]十) ?年代`,
    read: ({ century, decade }) => ({
      kind: 'decade',
      start: (century ? 100 * (readWhole(century) - 1) : 0) + readWhole(decade),
    }),
  },
  {
    pattern: raw`${FRESH}(?<century>${SMALL}) ?世纪`,
    when: (_before, _after, { century }) => readWhole(century) > 2,
    read: ({ century }) => ({ kind: 'century', start: 100 * (readWhole(century) - 1) }),
  },
];

export function writeDate({ year, month, day, lastDay, weekday }: CalendarDate): string {
  return [
    year && `${year < 0 ? '公元前' : ''}${Math.abs(year)}年`,
    month && `${month}月`,
    day && `${day}${month ? '日' : '号'}`,
    lastDay && `至${lastDay}日`,
    weekday && `星期${WEEKDAYS[weekday - 1]}`,
  ]
    .filter(Boolean)
    .join('');
}

export function writeEra({ kind, start }: Era): string {
  const century = `${Math.floor(start / 100) + 1}世纪`;
  if (kind === 'century') return century;
  if (start < 100) return `${spellWhole(start)}年代`;
  return start % 100 < 20 ? `${start}年代` : `${century}${start % 100}年代`;
}
