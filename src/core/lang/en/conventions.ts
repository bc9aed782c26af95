import type { Conventions } from '../language.ts';

export const conventions: Conventions = {
  sample: 'I would like to book a room.',
  otherNames: '英文',
  pluralForms: 'nplurals=2; plural=(n != 1);',
  doubtMark: ' ⚠️ (unsure)',
};
