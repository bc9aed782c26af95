// Fractions, discounts and ordinals.
import { discountOf } from '../../common-readings.ts';
import type { Discount, Fraction } from '../../entity.ts';
import type { EntityForm } from '../../entity-grammar.ts';
import {
  ORDINAL,
  readOrdinal,
  readWhole,
  SMALL,
  SPELLED_ORDINAL,
  spellWhole,
  writeOrdinal,
} from './figures.ts';

const raw = String.raw;
const SHARES: Record<string, number> = { quarter: 4, hundredth: 100, thousandth: 1000, millionth: 1_000_000 };

export const PROPORTIONS: EntityForm[] = [
  {
    pattern: raw`(?<above>an?|(?!\d)${SMALL})(?<link>[ -])(?!first|second)(?<below>${Object.keys(SHARES).join('|')}|${SPELLED_ORDINAL})(?<plural>s)?`,
    // "A third time" and "twenty-third" are ranks, and "two quarters" may be coins.
    when: (_before, after, { above, link, below, plural }) =>
      !/^ of an? (?:hour|century|[a-z]+illion)/i.test(after) &&
      (plural
        ? !/quarter/i.test(below) || link === '-' || /three/i.test(above)
        : /^one$/i.test(above) || (/^an?$/i.test(above) && after.startsWith(' of '))),
    read: ({ above, below }) => ({
      kind: 'fraction',
      numerator: /^an?$/i.test(above) ? 1 : readWhole(above),
      denominator: SHARES[below.toLowerCase()] ?? readOrdinal(below),
    }),
  },
  {
    hint: /off|discount/i,
    pattern: raw`(?:an? (?=.{1,24}discount))?(?<percent>${SMALL}) ?(?:%|per ?cent) (?:off|discount)|a discount of (?<named>${SMALL}) ?(?:%|per ?cent)`,
    when: (before) => !/\d[-–~]$/.test(before),
    read: ({ percent, named }) => discountOf(readWhole(percent ?? named)),
  },
  { pattern: '(?<half>half)[ -]price', read: () => ({ kind: 'discount', percentOff: 50 }) },
  {
    pattern: raw`(?<rank>${ORDINAL})`,
    when: (before, after, { rank }) =>
      readOrdinal(rank) > (/\d/.test(rank) && !/^ (?:floor|grade)/i.test(after) ? 3 : 12) &&
      !/(?:hundred|thousand)(?: and)? $/i.test(before) &&
      !(/ second$/i.test(rank) && /\ban? $/i.test(before)),
    read: ({ rank }) => ({ kind: 'ordinal', rank: readOrdinal(rank), spelled: !/\d/.test(rank) }),
  },
];

export function writeFraction({ numerator, denominator }: Fraction): string {
  const share = denominator === 2 ? 'half' : Object.keys(SHARES).find((name) => SHARES[name] === denominator);
  if (numerator >= denominator || numerator > 99 || (!share && denominator > 19))
    return `${numerator}/${denominator}`;
  return `${spellWhole(numerator)}-${share ?? writeOrdinal(denominator, true)}${numerator > 1 ? 's' : ''}`;
}

export function writeDiscount({ percentOff }: Discount): string {
  return percentOff === 50 ? 'half price' : `${percentOff}% off`;
}
