// Fractions, discounts and ordinals.
import type { EntityForm } from '../../entity-grammar.ts';
import { NUMERAL } from '../numbers.ts';
import { FRESH, readWhole, SMALL, WHOLE } from './figures.ts';

const OFF = '(?:引き?|オフ|off|割引き?|の割引)';

export const PROPORTIONS: EntityForm[] = [
  {
    pattern: `${FRESH}(?<below>${WHOLE})分の(?<above>${WHOLE})(?!${NUMERAL})`,
    read: ({ below, above }) => {
      const [numerator, denominator] = [readWhole(above), readWhole(below)];
      return numerator > 0 && denominator > numerator
        ? { kind: 'fraction', numerator, denominator }
        : undefined;
    },
  },
  {
    pattern: `${FRESH}(?:(?<tenths>[1-9一二三四五六七八九])割|(?<percent>${SMALL}) ?(?:%|パーセント) ?)${OFF}`,
    read: ({ tenths, percent }) => ({
      kind: 'discount',
      percentOff: tenths ? 10 * readWhole(tenths) : readWhole(percent),
    }),
  },
  { pattern: '(?<half>半額)', read: () => ({ kind: 'discount', percentOff: 50 }) },
  ...[`第?(?<rank>${WHOLE})番目`, `第(?<rank>${WHOLE})(?!${NUMERAL}|[条章節課項号巻話])`].map(
    (pattern): EntityForm => ({
      // The first twelve are words, as they are in English. Chapters are numbered there, not ranked.
      pattern: FRESH + pattern,
      when: (_before, _after, { rank }) => readWhole(rank) > 12,
      read: ({ rank }) => ({ kind: 'ordinal', rank: readWhole(rank), spelled: !/\d/.test(rank) }),
    }),
  ),
];
