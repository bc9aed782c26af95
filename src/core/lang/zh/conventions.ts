import type { Conventions } from '../language.ts';

export const conventions: Conventions = {
  sample: '我想订一个房间。',
  otherNames: 'mandarin cn chs cht 汉语 漢語 简体 繁體 简体中文 繁体中文 繁體中文 简中 繁中 hanzi 汉字',
  pluralForms: 'nplurals=1; plural=0;',
  // The mark reads the same in both scripts.
  doubtMark: ' ⚠️（存疑）',
};
