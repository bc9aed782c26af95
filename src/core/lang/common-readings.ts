// Turns what a pattern matched into a value, where languages differ only in their words.
import type { Amount, FigureReader } from './amount.ts';
import { UNIT_SIGNS } from './common-forms.ts';
import type { ClockTime, Currency, Discount, Measure, Unit } from './entity.ts';
import type { EntityForm, Groups, Names } from './entity-grammar.ts';

/** NaN if the text is no number. */
type WholeReader = (text: string) => number;

export function wholeReader(readNumber: (text: string) => Amount | undefined): WholeReader {
  return (text) => Number(/^\d+$/.test(text) ? text : readNumber(text)?.value);
}

export function wholeSpeller(writeNumber: (amount: Amount) => string): (whole: number) => string {
  return (whole) => writeNumber({ value: String(whole), style: 'spelled' });
}

/** The amount as one decimal, if it has cents. */
export function withCents(amount: string, cents: string | undefined, readWhole: WholeReader): string {
  return cents ? `${readWhole(amount)}.${String(readWhole(cents)).padStart(2, '0')}` : amount;
}

/** For "minus two and a half degrees" and "dos grados y medio bajo cero". A measure with no name is in metres. */
export function measureReader(
  units: Names<Unit>,
  readFigures: FigureReader,
  readWhole: WholeReader,
): (groups: Groups) => Measure | undefined {
  return ({ minus, first, last, half, name, below }) => {
    // In "-5 to 10 degrees" only the first end is negative.
    if (last && minus) return undefined;
    const figures = readFigures(half ? `${readWhole(first)}.5` : first, last);
    const unit = name ? (units.read(name) ?? UNIT_SIGNS.read(name))! : 'm';
    return figures && { kind: 'measure', figures, unit, negative: Boolean(minus || below) };
  };
}

/** A currency's name alone, as it stands after a guess: "a few dollars". */
export function bareCurrency(currencies: Names<Currency>): EntityForm {
  return {
    pattern: `(?<name>${currencies.pattern})`,
    read: ({ name }) => ({ kind: 'money', figures: [], currency: currencies.read(name)! }),
  };
}

/** Likewise a unit's: "several miles". */
export function bareUnit(units: Names<Unit>): EntityForm {
  return {
    pattern: `(?<name>${units.pattern})`,
    read: ({ name }) => ({ kind: 'measure', figures: [], unit: units.read(name)!, negative: false }),
  };
}

export function discountOf(percentOff: number): Discount | undefined {
  return percentOff > 0 ? { kind: 'discount', percentOff } : undefined;
}

export function styleOfTime(hour: string, colon: string | undefined): ClockTime['style'] {
  if (!/\d/.test(hour)) return 'spelled';
  if (!colon) return 'digits';
  return /^0\d/.test(hour) ? 'padded' : 'colon';
}

/** Two at night is in the morning. */
export function halfAtNight(hour: number): 'am' | 'pm' {
  return hour % 12 < 5 ? 'am' : 'pm';
}

/** Whether four digits are likelier a year than a count. */
export function looksLikeRecentYear(digits = ''): boolean {
  return /^(?:1[89]|20[0-3])/.test(digits) && !digits.endsWith('00');
}
