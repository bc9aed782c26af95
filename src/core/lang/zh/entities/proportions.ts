// Fractions, discounts and ordinals.
import type { Discount, Fraction, Ordinal } from '../../entity.ts';
import type { EntityForm } from '../../entity-grammar.ts';
import { FRESH, NUMERAL, readWhole, spellWhole } from './figures.ts';

const raw = String.raw;
const WHOLE = raw`(?:\d{1,6}|[零一二两三四五六七八九十百千万]{1,9})`;
const PAID = '[1-9一二三四五六七八九]';
/** These are numbered in other languages, not ranked: 第13页 is page 13. */
const NUMBERED = /^ ?[条章页节课款号行卷集]/;

export const PROPORTIONS: EntityForm[] = [
  {
    pattern: raw`${FRESH}(?!百分之)(?<below>${WHOLE})分之(?<above>${WHOLE})(?![点几])`,
    read: ({ below, above }) => {
      const [numerator, denominator] = [readWhole(above), readWhole(below.replace(/^(?=[百千万])/, '一'))];
      return numerator > 0 && denominator > 1 ? { kind: 'fraction', numerator, denominator } : undefined;
    },
  },
  {
    pattern: raw`(?:打了? ?)?${FRESH}(?<tenths>${PAID})(?:[.点十]?(?<hundredths>${PAID})|0)? ?折(?![叠磨腾断返射]|不扣)`,
    when: (before) => !before.endsWith('一波'),
    read: ({ tenths, hundredths = '0' }) => ({
      kind: 'discount',
      percentOff: 100 - 10 * readWhole(tenths) - readWhole(hundredths),
    }),
  },
  { pattern: '(?<half>半价|打对折)', read: () => ({ kind: 'discount', percentOff: 50 }) },
  {
    pattern: raw`第 ?(?<rank>${WHOLE})(?!${NUMERAL})`,
    when: (_before, after, { rank }) => !NUMBERED.test(after) && readWhole(rank) > (/\d/.test(rank) ? 3 : 12),
    read: ({ rank }) => ({ kind: 'ordinal', rank: readWhole(rank), spelled: !/\d/.test(rank) }),
  },
];

export function writeFraction({ numerator, denominator }: Fraction): string {
  return `${spellWhole(denominator).replace(/^一(?=[千万]$)/, '')}分之${spellWhole(numerator)}`;
}

/** Chinese names the share that is paid. */
export function writeDiscount({ percentOff }: Discount): string {
  const paid = 100 - percentOff;
  if (paid === 50) return '半价';
  if (paid < 10) return `打${paid / 10}折`;
  return `打${spellWhole(Math.floor(paid / 10))}${paid % 10 ? spellWhole(paid % 10) : ''}折`;
}

export function writeOrdinal({ rank, spelled }: Ordinal): string {
  return `第${spelled ? spellWhole(rank) : rank}`;
}
