import { pinyin } from 'pinyin-pro';
import { toSimplified } from './traditional.ts';

/** Syllables with tone marks and a space between them. All that is not a Chinese character stays as it is. */
export function toPinyin(text: string): string {
  // The table of words, which tells 银行 (háng) from 行走 (xíng), is in Simplified characters.
  return toSimplified(text)
    .replace(/(?<=\p{sc=Han})(?=[^\P{L}\p{sc=Han}]|\d)|(?<=[^\P{L}\p{sc=Han}]|\d)(?=\p{sc=Han})/gu, ' ')
    .replace(/\p{sc=Han}{1,200}/gu, (run, at: number, whole: string) =>
      /\p{sc=Han}/u.test(whole[at - 1] ?? '') ? ` ${pinyin(run)}` : pinyin(run),
    );
}
