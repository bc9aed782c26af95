import { halfAtNight, styleOfTime } from '../../common-readings.ts';
import { type ClockTime, clockTime, spokenHour, withColon } from '../../entity.ts';
import type { EntityForm, Groups } from '../../entity-grammar.ts';
import { DIGIT, FRESH, NUMERAL, readWhole, SMALL, spellCount, spellWhole } from './figures.ts';

const raw = String.raw;
const DAY_PARTS_READ = '凌晨|清晨|早晨|早上|上午|中午|下午|傍晚|晚上|晚间|夜里|夜间|深夜|半夜|午夜';
const DAY_PART = raw`(?:(?<part>${DAY_PARTS_READ})的? ?)?`;
/** One digit alone needs 分, since 三点五 is a decimal. */
const MINUTES = raw`(?:(?<minute>\d\d|[二三四五]?十[一二三四五六七八九]?|[零〇]${DIGIT}|\d(?= ?分))(?: ?分(?!钟))?|过(?<past>${SMALL})分钟?|(?<quarters>[一三])刻|(?<half>半))`;
const TO_GO = raw`差(?:(?<toGo>${SMALL})分钟?|(?<quarterToGo>一刻))`;
const HOUR = raw`(?<hour>${SMALL}) ?`;

/** 这两点 and 三点建议 are points, and 三点五公里 is a decimal. */
const POINTS_BEFORE = /(?:[这那哪]|以[下上]|[如下]下|上述|提出?了?|[涨跌]了?|百分之)$/;
const POINTS_AFTER = new RegExp(
  raw`^(?:建议|意见|要求|原因|理由|看法|希望|说明|不同|区别|好处|共识|内容|一线|水|点|伤害|[\d几]|(?!一[起直定到]|十分)${NUMERAL}(?![个人位]))`,
);

function halfOfDay(part: string | undefined, hour: number): 'am' | 'pm' | undefined {
  if (!part) return undefined;
  if (part === '中午') return hour === 10 || hour === 11 ? 'am' : 'pm';
  if (/[晚夜]/.test(part)) return halfAtNight(hour);
  return part === '下午' || (part === '上午' && hour === 12) ? 'pm' : 'am';
}

function minutesOf({ minute, past, quarters, half, toGo, quarterToGo }: Groups): number {
  if (half) return 30;
  if (quarters) return 15 * readWhole(quarters);
  if (quarterToGo) return -15;
  return toGo ? -readWhole(toGo) : readWhole(minute ?? past ?? '0');
}

function readTime(groups: Groups): ClockTime | undefined {
  const hour = readWhole(groups.hour);
  return clockTime(
    hour,
    minutesOf(groups),
    halfOfDay(groups.part, hour),
    styleOfTime(groups.hour, groups.colon),
  );
}

function isTime(
  before: string,
  after: string,
  { part, hour, minute, quarters, half, sharp }: Groups,
): boolean {
  if (part || sharp || half || quarters || /^\d\d$/.test(minute)) return true;
  if (POINTS_BEFORE.test(before) || POINTS_AFTER.test(after)) return false;
  // 一点 is nearly always "a little", and the 十分 after it "very".
  if (hour === '一')
    return minute
      ? minute !== '十'
      : /^[到至].{1,2}点|^(?:左右|之?[前后])(?:[^\p{L}]|$)/u.test(after) || /点[到至]$/.test(before);
  return true;
}

export const TIMES: EntityForm[] = [
  {
    // The end of 下午三点到五点 is in the afternoon too.
    pattern: raw`(?<=(?<part>${DAY_PARTS_READ}) ?(?<start>${SMALL}) ?[点:][^-~到至]{0,5}[-~到至] ?)(?<time>${HOUR}(?:点(?: ?${MINUTES})?钟?|:\d\d))`,
    read: ({ part, start, hour, time }) =>
      readWhole(start) % 12 < readWhole(hour) && readWhole(hour) < 12 ? part + time : undefined,
  },
  { pattern: raw`${DAY_PART}(?<hour>\d\d?)(?<colon>:) ?(?<minute>\d\d)(?: ?分(?![钟别]))?`, read: readTime },
  { pattern: raw`${DAY_PART}${TO_GO}${HOUR}点钟?`, read: readTime },
  { pattern: raw`${DAY_PART}${FRESH}${HOUR}点${TO_GO}`, read: readTime },
  {
    // A weekday's number may stand right before the hour: 周五三点.
    pattern: raw`${DAY_PART}(?:(?<=(?:星期|周|礼拜)[一二三四五六])|${FRESH}(?<!星期|周|礼拜))${HOUR}点(?: ?${MINUTES})?(?<sharp>钟|整(?![理个]))?`,
    when: isTime,
    read: readTime,
  },
  {
    pattern: raw`${DAY_PART}${FRESH}${HOUR}时(?![间候期代])(?: ?${MINUTES})?(?<sharp>[整正](?![在好]))?`,
    when: (before, _after, { part, minute, sharp }) =>
      Boolean(part || minute || sharp) || /\d ?日 ?$/.test(before),
    read: readTime,
  },
];

const DAY_PARTS = Object.entries({ 凌晨: 5, 早上: 9, 上午: 12, 中午: 13, 下午: 18, 晚上: 24 });

export function writeTime(time: ClockTime): string {
  const { hour, minute, style } = time;
  const part = time.hasDayPart ? DAY_PARTS.find(([, end]) => hour < end)![0] : '';
  if (style === 'colon' || style === 'padded') return part + withColon(time);
  const spelled = style === 'spelled';
  const oClock = `${part}${spelled ? spellCount(spokenHour(time)) : spokenHour(time)}点`;
  if (minute === 0) return oClock === '一点' ? '一点钟' : oClock;
  if (minute === 30) return `${oClock}半`;
  return `${oClock}${spelled ? (minute < 10 ? '零' : '') + spellWhole(minute) : minute}分`;
}
