import type { Conventions } from '../language.ts';

export const conventions: Conventions = {
  sample: '部屋を予約したいです。',
  otherNames: 'jp 日文 日語 和文',
  pluralForms: 'nplurals=1; plural=0;',
  doubtMark: ' ⚠️（要確認）',
};
