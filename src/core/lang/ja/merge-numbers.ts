import { numberWord } from '../../text/protected-spans.ts';
import { NUMBER_TAG, type Token } from '../../text/token.ts';
import { isDecimal } from '../amount.ts';
import { TokenLine } from '../token-line.ts';
import { NUMERAL, readNumber } from './numbers.ts';

const raw = String.raw;
/** The segmenter may leave a counter on its number. Any other word with a numeral is no number: 千葉, 八百屋. */
const COUNTED = new RegExp(
  raw`^[何数幾第]?${NUMERAL}*(?:[人名個本枚冊台匹頭羽回度階歳才年月日週時分秒円点件軒杯倍番代]|[年日週時分]間)?$`,
);
const RUN = new RegExp(raw`(?:${NUMERAL}|\d|(?<=\d)\.(?=\d)|(?<=\d),(?=\d{3}(?!\d)))+`, 'g');
const HAS_NUMERAL = new RegExp(NUMERAL);
/** Guesses (何百, 数千) and ordinals. */
const NOT_AFTER = /[何数幾第]/;
/** Guesses again, and words that the segmenter cuts after their numeral: 百科, 八百屋, 五十嵐. */
const NOT_BEFORE = /^[何数科貨姓屋長嵐]$/;
const PER_CENT = /^(?:%|パーセント)/;

export function mergeNumbers(tokens: readonly Token[]): Token[] {
  if (!tokens.some(({ word }) => HAS_NUMERAL.test(word))) return [...tokens];
  const line = new TokenLine(tokens, (token) => !bearsOnNumber(token));
  for (const { 0: text, index } of line.text.matchAll(RUN)) {
    const end = index + text.length;
    const value = readNumber(text)?.value;
    if (!value || NOT_AFTER.test(line.text.charAt(index - 1)) || NOT_BEFORE.test(line.text.charAt(end)))
      continue;
    const word = numberWord(value);
    if (PER_CENT.test(line.text.slice(end, end + 5))) line.replace(index, end, { word, text: value });
    // The segmenter may cut 十二 in two.
    else if (word === NUMBER_TAG || text.length > 1)
      line.replace(index, end, { word: word === NUMBER_TAG ? word : text, text });
  }
  return line.finish();
}

function bearsOnNumber({ word, text }: Token): boolean {
  if (word === NUMBER_TAG && readNumber(text)) return true;
  return isDecimal(text) || COUNTED.test(word) || PER_CENT.test(word) || NOT_BEFORE.test(word);
}
