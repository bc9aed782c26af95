// Fractions, discounts and ordinals.
import { discountOf } from '../../common-readings.ts';
import type { Discount, Fraction, Ordinal } from '../../entity.ts';
import type { EntityForm, Groups } from '../../entity-grammar.ts';
import { withoutAccents } from '../accents.ts';
import { beforeNoun } from '../numbers.ts';
import { readWhole, SMALL, spellWhole } from './figures.ts';

const raw = String.raw;
/** Without their endings. */
const UNITS = 'primer segund tercer cuart quint sext séptim octav noven'.split(' ');
const TENS =
  'décim vigésim trigésim cuadragésim quincuagésim sexagésim septuagésim octogésim nonagésim centésim'.split(
    ' ',
  );
const anyOf = (stems: readonly string[]): string => `(?:${stems.join('|').replaceAll('é', '[eé]')})`;
const rankIn = (stems: readonly string[], stem = ''): number =>
  1 + stems.map(withoutAccents).indexOf(withoutAccents(stem.toLowerCase()));

/** A share's name without its ending: tercer, décim, doceav. */
const SHARE = `(?<share>${anyOf([...UNITS.slice(2), ...TENS])}|[a-z]{4,10}av)`;

function readFraction({ above, share = 'tercer' }: Groups): Fraction | undefined {
  const denominator = rankIn(UNITS, share) || 10 * rankIn(TENS, share) || readWhole(share.slice(0, -2));
  const numerator = /^la$/i.test(above) ? 1 : readWhole(above);
  return numerator < denominator ? { kind: 'fraction', numerator, denominator } : undefined;
}

export const PROPORTIONS: EntityForm[] = [
  { hint: /tercio/i, pattern: raw`(?<above>un|dos) tercios?`, read: readFraction },
  {
    hint: /parte/i,
    pattern: raw`(?<above>la|${SMALL}) ${SHARE}as? partes?`,
    when: (_before, after, { above }) =>
      !/^la$/i.test(above) || /^ de (?!la (?:serie|saga|película))/i.test(after),
    read: readFraction,
  },
  {
    // "Dos cuartos" are rooms.
    hint: /os? de/i,
    pattern: raw`(?<above>${SMALL}) ${SHARE}os?`,
    when: (_before, after) => /^ de(?:el| l[ao]s?| [mts][iu]s?| ell[ao]s) /i.test(`${after} `),
    read: readFraction,
  },
  {
    hint: /descuento/i,
    pattern: raw`(?:(?:un|el) )?(?<percent>${SMALL}) ?(?:%|por ciento) de descuento|un descuento de(?: ?el| un)? (?<named>${SMALL}) ?(?:%|por ciento)`,
    when: (before) => !/\d[-–~]$/.test(before),
    read: ({ percent, named }) => discountOf(readWhole(percent ?? named)),
  },
  { hint: /mitad/i, pattern: '(?<half>mitad) de precio', read: () => ({ kind: 'discount', percentOff: 50 }) },
  {
    // ª and º are normalised to letters where they touch a digit.
    hint: /\d/,
    pattern: raw`(?<rank>\d{1,6})(?:\.?[ºoa]|\.?er)`,
    read: ({ rank }) => ({ kind: 'ordinal', rank: Number(rank), spelled: false }),
  },
  {
    hint: /[eé][cs]im/i,
    pattern: raw`(?<tens>${anyOf(TENS)})[oa](?: ?(?<units>${anyOf(UNITS)}|ctav)[oa]?)?`,
    read: ({ tens, units }) => {
      const rank = 10 * rankIn(TENS, tens) + rankIn(UNITS, units?.replace(/^ctav/i, 'octav'));
      return rank > 12 ? { kind: 'ordinal', rank, spelled: true } : undefined;
    },
  },
];

/** In digits, as is usual above tenth. */
export function writeOrdinal({ rank }: Ordinal): string {
  return `${rank}.º`;
}

export function writeFraction({ numerator, denominator }: Fraction): string {
  if (numerator >= denominator || denominator > 19) return `${numerator}/${denominator}`;
  if (denominator <= 3) return denominator === 2 ? 'la mitad' : numerator === 1 ? 'un tercio' : 'dos tercios';
  const share = [...UNITS, TENS[0]][denominator - 1] ?? `${withoutAccents(spellWhole(denominator))}av`;
  return `${beforeNoun(spellWhole(numerator), true)} ${numerator === 1 ? `${share}a parte` : `${share}as partes`}`;
}

export function writeDiscount({ percentOff }: Discount): string {
  return percentOff === 50 ? 'mitad de precio' : `un ${percentOff}% de descuento`;
}
