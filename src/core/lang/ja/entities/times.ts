import { halfAtNight, styleOfTime } from '../../common-readings.ts';
import { type ClockTime, clockTime, spokenHour, withColon } from '../../entity.ts';
import type { EntityForm, Groups } from '../../entity-grammar.ts';
import { FRESH, readWhole, SMALL } from './figures.ts';

const raw = String.raw;
/** 今朝 and 毎晩 say which day too, so they stay words. */
const DAY_PART = '(?:(?<![今毎昨翌明])(?<part>午前|午後|早朝|朝|昼|夕方|深夜|夜中|夜|晩)の? ?)?';
const MINUTES = `(?:(?<minute>${SMALL}) ?分(?<toGo>前(?![後に]))?|(?<half>半))`;

function halfOfDay(part: string | undefined, hour: number): 'am' | 'pm' | undefined {
  if (!part) return undefined;
  if (/[夜晩]/.test(part)) return halfAtNight(hour);
  if (part === '昼') return hour === 10 || hour === 11 ? 'am' : 'pm';
  return part === '午後' || part === '夕方' ? 'pm' : 'am';
}

function readTime({ part, hour, minute = '0', half, toGo, colon }: Groups): ClockTime | undefined {
  const minutes = half ? 30 : readWhole(minute) * (toGo ? -1 : 1);
  // Japanese writes digits where other languages spell the hour, so they say nothing of style.
  const style = colon ? styleOfTime(hour, colon) : 'spelled';
  return clockTime(readWhole(hour), minutes, halfOfDay(part, readWhole(hour)), style);
}

export const TIMES: EntityForm[] = [
  { pattern: raw`${DAY_PART}(?<hour>\d\d?)(?<colon>:) ?(?<minute>\d\d)`, read: readTime },
  {
    pattern: `${DAY_PART}${FRESH}(?<hour>${SMALL}) ?時(?![間代期限点])(?: ?${MINUTES})?`,
    // 一時 is also "for a while".
    when: (_before, after, { part, hour, minute, half }) =>
      hour !== '一' || Boolean(part || minute || half) || /^(?:に|から|まで|です|ごろ|頃|過ぎ)/.test(after),
    read: readTime,
  },
];

export function writeTime(time: ClockTime): string {
  const { hour, minute, hasDayPart, style } = time;
  if (!hasDayPart && style === 'padded') return withColon(time);
  // 午前12時 may be either noon or midnight, and 午前0時 cannot.
  const oClock = hasDayPart ? `${hour < 12 ? '午前' : '午後'}${spokenHour(time) % 12}時` : `${hour}時`;
  return oClock + (minute === 30 ? '半' : minute ? `${minute}分` : '');
}
