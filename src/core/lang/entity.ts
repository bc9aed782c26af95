// The values that every language reads entities into and writes them from.
import { ENTITY_TAGS } from '../text/token.ts';
import { type Figure, valueOfFigure } from './amount.ts';

/** At least one field is set. Months count from 1, and weekdays from 1 for Monday. */
export interface CalendarDate {
  kind: 'date';
  /** Negative before the common era. */
  year?: number;
  month?: number;
  day?: number;
  /** The end of a range of days within the month. */
  lastDay?: number;
  weekday?: number;
}

/** The 1970s start in 1970, the seventies in 70, and the 20th century in 1900. */
export interface Era {
  kind: 'decade' | 'century';
  start: number;
}

export interface ClockTime {
  kind: 'time';
  hour: number;
  minute: number;
  /** Whether the text names the part of the day, in which case `hour` is on the 24-hour clock. */
  hasDayPart: boolean;
  /** As in 三点半, 3点 and 3:30. A padded time, 03:30, keeps its zero. */
  style: 'spelled' | 'digits' | 'colon' | 'padded';
}

/** By ISO 4217. A bare ¥ may be yuan or yen, so it stays a sign. */
export type Currency = 'USD' | 'CNY' | 'EUR' | 'GBP' | 'JPY' | 'KRW' | 'HKD' | 'TWD' | 'AUD' | 'CAD' | '¥';

export interface Money {
  kind: 'money';
  /** One, the two ends of a range, or none if the amount is a guess in words. */
  figures: Figure[];
  currency: Currency;
}

export type Duration = 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year' | 'age';
type Temperature = 'celsius' | 'fahrenheit' | 'degree';
export type Unit =
  | (
      | 'km'
      | 'm'
      | 'cm'
      | 'mm'
      | 'mile'
      | 'foot'
      | 'inch'
      | 'km2'
      | 'm2'
      | 'mile2'
      | 'foot2'
      | 'hectare'
      | 'acre'
    )
  | ('tonne' | 'kg' | 'g' | 'mg' | 'pound' | 'ounce' | 'm3' | 'l' | 'ml' | 'gallon' | 'km/h' | 'mph')
  | Temperature;

/** Units are never converted. */
export interface Measure {
  kind: 'measure';
  figures: Figure[];
  unit: Unit;
  negative: boolean;
}

/** A whole number of units and half of one more, which languages build around the unit's name. */
export interface AndAHalf {
  kind: 'half';
  whole: number;
  unit: Duration;
}

export interface Ordinal {
  kind: 'ordinal';
  rank: number;
  spelled: boolean;
}

export interface Fraction {
  kind: 'fraction';
  numerator: number;
  denominator: number;
}

export interface Discount {
  kind: 'discount';
  percentOff: number;
}

export type Entity =
  | CalendarDate
  | Era
  | ClockTime
  | Money
  | Measure
  | AndAHalf
  | Ordinal
  | Fraction
  | Discount;

/** Entities share a tag if they take the same words around them: "on" a day, but "in" a month or a decade. */
export function tagOf(entity: Entity): string {
  if (entity.kind === 'date') return entity.day ? ENTITY_TAGS.date : ENTITY_TAGS.year;
  if (entity.kind === 'decade' || entity.kind === 'century') return ENTITY_TAGS.year;
  if ('figures' in entity && entity.figures.length === 0) return ENTITY_TAGS.unit;
  return ENTITY_TAGS[entity.kind === 'half' ? 'measure' : entity.kind];
}

/** Equal for two entities that say the same, however they are written. */
export function valueOfEntity(entity: Entity): string {
  const fields = Object.entries({
    ...entity,
    figures: 'figures' in entity ? entity.figures.map(valueOfFigure) : undefined,
    hasDayPart: entity.kind === 'time' ? entity.hasDayPart || entity.hour > 12 : undefined,
    style: undefined,
    spelled: undefined,
  });
  return JSON.stringify(Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1))));
}

/** The date, if a calendar can have it. */
export function calendarDate(fields: Omit<CalendarDate, 'kind'>): CalendarDate | undefined {
  const { month = 1, day = 1, lastDay = 32 } = fields;
  const exists = month >= 1 && month <= 12 && day >= 1 && day <= 31 && lastDay > day && lastDay <= 32;
  return exists && !Number.isNaN(fields.year) ? { kind: 'date', ...fields } : undefined;
}

/** The time, if a clock can show it. Minutes before the hour are negative. */
export function clockTime(
  hour: number,
  minute: number,
  half: 'am' | 'pm' | undefined,
  style: ClockTime['style'],
): ClockTime | undefined {
  if (!(hour <= 24 && Math.abs(minute) < 60)) return undefined;
  if (half && hour <= 12) hour = (hour % 12) + (half === 'pm' ? 12 : 0);
  if (minute < 0) hour = !half && hour === 1 ? 12 : hour + 23;
  const wraps = half || minute < 0;
  return {
    kind: 'time',
    hour: wraps ? hour % 24 : hour,
    minute: (minute + 60) % 60,
    hasDayPart: !!half,
    style,
  };
}

/** The hour as it is said: on the 12-hour clock if the part of the day is named. */
export function spokenHour({ hour, hasDayPart }: ClockTime): number {
  return hasDayPart ? hour % 12 || 12 : hour;
}

export function withColon(time: ClockTime): string {
  const hour = String(spokenHour(time)).padStart(time.style === 'padded' && !time.hasDayPart ? 2 : 1, '0');
  return `${hour}:${String(time.minute).padStart(2, '0')}`;
}
