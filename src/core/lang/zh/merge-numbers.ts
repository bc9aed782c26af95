// Finds numbers in the characters of a line, since the segmenter may cut them anywhere.
import { numberWord } from '../../text/protected-spans.ts';
import { LITERAL_TAG, NUMBER_TAG, type Token } from '../../text/token.ts';
import { isDecimal } from '../amount.ts';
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
  let line = '';
  const places = tokens.map((token, i) => {
    if (i > 0 && tokens[i - 1].end < token.start) line += ' ';
    const place = line.length;
    const isOpaque = token.word === LITERAL_TAG || (/\d/.test(token.text) && !isDecimal(token.text));
    line += isOpaque ? '_'.repeat(token.text.length) : token.text;
    return place;
  });

  const merged: Token[] = [];
  let next = 0;
  let done = 0;
  /** The tokens, and parts of tokens, from the last cut to this place in `line`. */
  const takeUpTo = (place: number): Token[] => {
    const taken: Token[] = [];
    for (; next < tokens.length && places[next] < place; next++) {
      const { text } = tokens[next];
      const to = Math.min(text.length, place - places[next]);
      taken.push(partOf(tokens[next], Math.max(0, done - places[next]), to));
      if (to < text.length) break;
    }
    done = place;
    return taken;
  };
  for (const { 0: run, 1: percent, 2: numerals, index } of line.matchAll(RUN)) {
    const text = numerals.replaceAll(' ', '');
    const before = line.slice(Math.max(0, index - CONTEXT), index);
    const after = line.slice(index + run.length, index + run.length + CONTEXT);
    const digits = percent ? percentage(text, after) : undefined;
    if (percent ? !digits : !isCardinal(text, before, after)) continue;
    for (const token of takeUpTo(index)) merged.push(token);
    const parts = takeUpTo(index + run.length);
    const [start, end] = [parts[0].start, parts.at(-1)!.end];
    if (digits)
      merged.push(
        { word: numberWord(digits), text: digits, start, end },
        { word: '%', text: '%', start, end },
      );
    else merged.push({ word: NUMBER_TAG, text, start, end });
  }
  return merged.concat(takeUpTo(line.length));
}

function partOf(token: Token, from: number, to: number): Token {
  if (to - from === token.text.length) return token;
  const text = token.text.slice(from, to);
  const end = to === token.text.length ? token.end : token.start + to;
  return { word: text.toLowerCase(), text, start: token.start + from, end };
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
