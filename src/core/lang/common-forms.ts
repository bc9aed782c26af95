// What is written in digits and signs in the same way in every language.
import type { Currency, Unit } from './entity.ts';
import { type EntityForm, Names } from './entity-grammar.ts';

const raw = String.raw;

export const DIGITS = raw`\d{1,18}(?:,\d{3}){0,5}(?:\.\d{1,12})?`;
export const DASH = '[-–—~〜]';

/** These stand before an amount. */
export const CURRENCY_SIGNS = new Names<Currency>({
  ...{ USD: '$|US$|US $|USD', CNY: 'CN¥|RMB|CNY', EUR: '€|EUR', GBP: '£|GBP', JPY: 'JP¥|JPY', KRW: '₩|KRW' },
  ...{ HKD: 'HK$|HKD', TWD: 'NT$|TWD', AUD: 'A$|AU$|AUD', CAD: 'C$|CA$|CAD', '¥': '¥' },
});

/** Not m, g or l, which are as often millions, generations and sizes. */
export const UNIT_SIGNS = new Names<Unit>({
  ...{ km: 'km', cm: 'cm', mm: 'mm', km2: 'km²|km2', m2: 'm²|m2', m3: 'm³', kg: 'kg', mg: 'mg', ml: 'ml' },
  ...{ 'km/h': 'km/h|kph', mph: 'mph', celsius: '°C|° C|ºC|˚C', fahrenheit: '°F|° F|ºF|˚F' },
});

const CLOCK = raw`\d\d?: ?\d\d`;

/** Opening hours, telephone numbers and 10 000. One token each, so that no translation can reorder their parts. */
export const DIGIT_GROUPS: EntityForm[] = [
  {
    hint: /\d/,
    pattern: raw`(?<hours>${CLOCK} ?${DASH} ?${CLOCK})(?! ?[ap]\.? ?m\b)`,
    read: ({ hours }) => hours.replaceAll(' ', '').replace(/[^\d:]/, '-'),
  },
  {
    hint: /\d/,
    pattern: raw`(?<number>(?:\+\d{1,3}[ -]?(?:\(\d{1,4}\) ?)?|\(\d{2,4}\) ?(?=\d{3,4}[ -]?\d{4}))\d{1,12}(?:[ -]\d{2,8}){0,4}|\d{3,4} \d{3,4} \d{4})`,
    read: ({ number }) => (number.replace(/\D/g, '').length >= 7 ? number : undefined),
  },
  { pattern: raw`(?<number>\d{1,3}(?: \d{3}){1,5})(?!-\d)`, read: ({ number }) => number },
];

/** Ranges, scores and negative numbers that no other form took. */
export const SIGNED_AND_PAIRED: EntityForm[] = [
  {
    hint: /\d/,
    pattern: raw`(?<!\d-)(?<first>${DIGITS})(?:${DASH}| [-–~] )(?<last>${DIGITS})(?!-\d| ?[万亿億兆]| [a-z]{1,2}illion)`,
    read: ({ first, last }) => `${first}-${last}`,
  },
  {
    hint: /\d/,
    pattern: raw`(?<number>[-−]${DIGITS})(?! ?[万亿億兆]| [a-z]{1,2}illion)`,
    when: (before) => /(?:^|[a-z,:=] |[(=是为到至] ?)$/i.test(before),
    read: ({ number }) => number,
  },
];
