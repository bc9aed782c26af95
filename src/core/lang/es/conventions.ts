import type { Conventions } from '../language.ts';

export const conventions: Conventions = {
  sample: 'Quisiera reservar una habitación.',
  otherNames: '西班牙文 西语 西語 castellano',
  pluralForms: 'nplurals=2; plural=(n != 1);',
  doubtMark: ' ⚠️ (dudoso)',
};
