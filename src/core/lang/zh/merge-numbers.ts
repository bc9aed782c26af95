// Finds numbers in the characters of a line, since the segmenter may cut them anywhere.
import { numberWord } from '../../text/protected-spans.ts';
import { isTag, NUMBER_TAG, type Token } from '../../text/token.ts';
import { isDecimal } from '../amount.ts';
import { TokenLine } from '../token-line.ts';
import { readNumber } from './numbers.ts';

const raw = String.raw;
/** A numeral, unless it starts a word of another kind (一起, 零件, 千克) or a rate (两千一晚). */
const NUMERAL = raw`(?:(?!一[起样直共定般些]|(?<=[百千万])一[个晚天夜年月斤件张次位份瓶]|零[件钱食用售]|百[货分]|千[克瓦卡]|(?<=[十百\d])千米|(?<=十)两|(?<=[百千万])两(?![百千万]))[\d〇○零一二两三四五六七八九十百千万亿]|(?<=\d)[.,](?=\d)|(?<=\d) (?=[万亿]))`;
const RUN = new RegExp(`(百分之)?(${NUMERAL}+(?:点${NUMERAL}+)?)`, 'g');
/** How many characters on either side decide whether a run is a number. */
const CONTEXT = 12;

/** Ordinals, guesses, fractions, days of the month and clock minutes. */
const NOT_AFTER =
  /(?:第 ?|[几数]|分之|[\d一二三四五六七八九十正腊]月|[\d两一二三四五六七八九十](?:时|点[过差]))$/;
const NOT_BEFORE = /^(?:几|[多余来][万亿岁]|分之|世纪|年代|周年|[号点折届楼]|日(?![元圆币本])|时(?![间候]))/;
/** In 三到五万 the unit belongs to both ends. */
const SHARED_UNIT =
  /^[\d.一二两三四五六七八九十百]+[到至或~-][\d.一二两三四五六七八九十百]+[万亿]|^[\d一二两三四五六七八九][到至或~-].[百千]/;
const RANGE_START = /[\d.一二两三四五六七八九十百千万亿]+[到至或~-]$/;
const IDIOM =
  /^(?:二百五(?![十块元百千万])|三十六计|三十而立|四十不惑|五十步笑|七十二[变行]|三百六十行|十八般|十八层地狱|十三[陵经]|十万火急|十万八千里|一千零一夜|二十四[史节孝]|十[八九]大(?![学小]))/;
/** After these, 三点五 is no time of day. */
const MEASURE =
  /^(?:公[里斤分升顷尺]|[厘毫千]?[米克升]|英[里尺寸镑]|[美欧日]?元|[平立]方|个?小时|个百分点|摄氏|分钟|[吨倍度秒斤磅岁级寸%])/;

export function mergeNumbers(tokens: readonly Token[]): Token[] {
  const cut = new TokenLine(tokens, isOpaque);
  const line = cut.text;
  for (const { 0: run, 1: percent, 2: numerals, index } of line.matchAll(RUN)) {
    const text = numerals.replaceAll(' ', '');
    const before = line.slice(Math.max(0, index - CONTEXT), index);
    const after = line.slice(index + run.length, index + run.length + CONTEXT);
    const digits = percent ? percentage(text, after) : undefined;
    if (
      !percent &&
      /^[二三四五六七八九]十$/.test(text) &&
      /^几(?![万亿岁])/.test(after) &&
      !NOT_AFTER.test(before)
    ) {
      // 二十几 is 二十多, which a corpus has far more often.
      cut.replace(index, index + run.length, { word: NUMBER_TAG, text });
      cut.replace(index + run.length, index + run.length + 1, { word: '多', text: '多' });
      continue;
    }
    if (percent ? !digits : !isCardinal(text, before, after)) continue;
    const end = index + run.length;
    if (digits) cut.replace(index, end, { word: numberWord(digits), text: digits }, { word: '%', text: '%' });
    else cut.replace(index, end, { word: NUMBER_TAG, text });
  }
  return cut.finish();
}

function isOpaque({ word, text }: Token): boolean {
  return (isTag(word) || /\d/.test(text)) && !isDecimal(text);
}

function percentage(text: string, after: string): string | undefined {
  if (/^点?几/.test(after)) return undefined;
  if (text === '百') return '100';
  return isDecimal(text) ? text : readNumber(text)?.value;
}

function isCardinal(text: string, before: string, after: string): boolean {
  const value = readNumber(text)?.value;
  if (value === undefined || numberWord(value) !== NUMBER_TAG) return false;
  if (NOT_AFTER.test(before) || NOT_BEFORE.test(after) || IDIOM.test(text + after)) return false;
  if (SHARED_UNIT.test((RANGE_START.exec(before)?.[0] ?? '') + text + after)) return false;
  if (before.endsWith('差') && /^分(?!钟)/.test(after)) return false;
  // Without a measure, a decimal needs an hour that no clock has, or more digits than minutes have.
  return !text.includes('点') || Number.parseInt(value) > 24 || /\.\d{3}/.test(value) || MEASURE.test(after);
}
