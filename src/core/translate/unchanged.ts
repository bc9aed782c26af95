import type { Script } from '../lang/codes.ts';
import { toPinyin } from '../lang/zh/pinyin.ts';
import { toSimplified, toTraditional } from '../lang/zh/traditional.ts';
import type { Translation } from './translation.ts';
import type { TranslateOptions } from './translator.ts';

export interface UnchangedOptions extends TranslateOptions {
  /** The script that the caller named for the source. Traditional, with a target that is not, asks for Simplified. */
  sourceScript?: Script;
}

/** Answers for a text that is already in the target language. At most its script changes. */
export function leaveUntranslated(
  input: string,
  language: string,
  options: UnchangedOptions = {},
): Translation {
  const isChinese = language === 'zh';
  const convert = options.script ? toTraditional : options.sourceScript && toSimplified;
  const text = isChinese && convert ? convert(input) : input;
  return {
    text,
    confidence: 1,
    candidates: [{ text, score: 0 }],
    explanation: options.explain ? [] : undefined,
    alignment: options.alignment ? [{ source: [0, input.length], target: [0, text.length] }] : undefined,
    pinyin: options.pinyin && isChinese ? toPinyin(text) : undefined,
  };
}
