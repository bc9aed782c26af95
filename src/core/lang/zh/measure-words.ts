// Chinese counts a noun with a measure word: 三本书.
import type { MeasureWords } from '../inflection.ts';
import type { OutputWord } from '../language.ts';

const MEASURE_WORD = /^[个本张台辆只条件位部家杯份封块把支间]/;
const BEFORE_MEASURE_WORD = /[\d一两二三四五六七八九十百千万几这那哪每]$/;
const POINTS_TO_ONE = /^(?:[这那哪每]?一|[1这那哪每]|第.+)$/;
const COUNT = /^[\d,一两二三四五六七八九十百千万几]+$/;
/** These follow a number by themselves: 三天, 五公里. */
const UNIT = /^.$|[^\p{sc=Han}]$|(?:[元圆金币镑米里克升斤秒度寸尺磅吨]|分钟|小时|字节|像素)$/u;

export const measureWords: MeasureWords = {
  has: (word) => word.length === 1 && MEASURE_WORD.test(word),
  between,
};

function between(
  previous: OutputWord | undefined,
  translation: string,
  standIn: string,
  noun: string,
): string | undefined {
  if (!previous || !BEFORE_MEASURE_WORD.test(previous.text)) return undefined;
  // The segmenter joins one to a short noun: 一 本书.
  if (standIn.length > 1 && MEASURE_WORD.test(standIn)) return standIn[0];
  // The number in "the 2024 report" counts nothing.
  const isCounted = POINTS_TO_ONE.test(previous.text) || (COUNT.test(previous.text) && /s$/i.test(noun));
  return isCounted && !UNIT.test(translation) ? '个' : undefined;
}
