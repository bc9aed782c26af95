import { DASH } from '../../common-forms.ts';
import { halfAtNight, styleOfTime } from '../../common-readings.ts';
import { type ClockTime, clockTime, spokenHour, withColon } from '../../entity.ts';
import type { EntityForm, Groups } from '../../entity-grammar.ts';
import { readWhole, SMALL, spellWhole, UNITS_WORD } from './figures.ts';

const raw = String.raw;
const HOUR = raw`(?<hour>\d\d?|ten|eleven|twelve|${UNITS_WORD})`;
const SPOKEN_MINUTES = raw`(?<=[a-z])[ -](?:(?:oh|o)[ -](?=${UNITS_WORD}\b)|(?!\d|${UNITS_WORD}\b))(?<minute>${SMALL})`;
const DAY_PART = raw`(?: ?(?<letter>[ap])(?:\. ?m\b\.?|m)| (?:in the (?<part>morning|afternoon|evening)|at (?<night>night)|(?<noon>noon)))`;
const O_CLOCK = raw`(?<sharp> o'? ?clock)`;

const BEFORE_TIME = /\b(?:at|until|till|before|after|since)(?: about| around| exactly)? $/i;
const BEFORE_MINUTES =
  /\b(?:at|until|till|before|after|since|by|around|about|for|from|it's|it is|is now|already|almost) $/i;
/** Anything else may be what the number counts. */
const AFTER_TIME =
  /^(?:[.,?!;](?!\d)|$| (?:every|each|tomorrow|today|tonight|yesterday|this|last|next|on|sharp|as|and (?!a half|\d)|but|so|when|if|in|at|for|with|to (?!\d|ten|eleven|twelve|one|two|three|four|five|six|seven|eight|nine))\b)/i;

function halfOfDay({ letter, part, night, noon }: Groups, hour: number): 'am' | 'pm' | undefined {
  if (letter) return /a/i.test(letter) ? 'am' : 'pm';
  if (night) return halfAtNight(hour);
  return part || noon ? (/morning/i.test(part) ? 'am' : 'pm') : undefined;
}

function readTime(groups: Groups): ClockTime | undefined {
  const { minute = '0', share, toGo, colon } = groups;
  const hour = readWhole(groups.hour);
  const minutes = share ? (/half/i.test(share) ? 30 : 15) : readWhole(minute);
  return clockTime(hour, toGo ? -minutes : minutes, halfOfDay(groups, hour), styleOfTime(groups.hour, colon));
}

function isMarked({ letter, part, night, noon, sharp }: Groups): boolean {
  return Boolean(letter || part || night || noon || sharp);
}

export const TIMES: EntityForm[] = [
  {
    // The start of "3 to 5 p.m." is in the afternoon too, and that of "9 to 5 p.m." is not.
    hint: /[ap](?:\. ?)?m|morning|afternoon|evening|night|noon/i,
    pattern: raw`(?<time>${HOUR}(?::\d\d)?)(?=(?: ?${DASH} ?| to | and | or | until )(?<end>\d\d?|ten|eleven|${UNITS_WORD})(?::\d\d)?${DAY_PART})`,
    when: (before, _after, { hour }) => /\d/.test(hour) || /\b(?:from|between|for) $/i.test(before),
    read: (groups) => {
      const [start, end] = [readWhole(groups.hour), readWhole(groups.end)];
      return start <= 12 && start % 12 < end && end < 12
        ? `${groups.time} ${halfOfDay(groups, end)}`
        : undefined;
    },
  },
  {
    hint: /\d/,
    pattern: raw`(?<hour>\d\d?)(?<colon>: ?|\.(?=\d\d ?[ap]\.?m\b))(?<minute>\d\d)${O_CLOCK}?${DAY_PART}?`,
    read: readTime,
  },
  {
    hint: /[ -](?:past|after|to|till|before) /i,
    pattern: raw`(?:(?<share>half|(?:a )?quarter)|(?<minute>${SMALL})(?<unit> minutes?)?)[ -](?:past|(?<after>after)|(?<toGo>to|till|before)) ${HOUR}${O_CLOCK}?${DAY_PART}?`,
    when: (before, rest, groups) => {
      const { share, minute, unit, after, toGo } = groups;
      if (!after && !toGo) return true;
      if (share) return !/half/i.test(share);
      // "Five to ten" is more often a range.
      const isRound =
        /^(?:five|ten|twenty|twenty.five)$/i.test(minute) && /\b(?:at|it's|it is) $/i.test(before);
      return (Boolean(unit) || isRound) && (isMarked(groups) || AFTER_TIME.test(rest));
    },
    read: readTime,
  },
  {
    pattern: raw`${HOUR}(?:${SPOKEN_MINUTES})?${O_CLOCK}?${DAY_PART}?`,
    when: (before, after, groups) => {
      const { hour, minute, letter, sharp } = groups;
      // "Which one am I?" and "take two in the morning"
      if (letter || sharp) return !/^ I\b/.test(after) || !/^one/i.test(hour);
      if (isMarked(groups))
        return Boolean(minute) || BEFORE_MINUTES.test(before) || /\b(?:to|and|was) $/i.test(before);
      return (
        readWhole(hour) <= 12 &&
        AFTER_TIME.test(after) &&
        (minute ? BEFORE_MINUTES : BEFORE_TIME).test(before) &&
        !/\b(?:look(?:s|ed|ing)?|one|rated|valued|aged?|stands?|stood) \w+ $/i.test(before)
      );
    },
    read: readTime,
  },
];

export function writeTime(time: ClockTime): string {
  const { hour, minute, hasDayPart, style } = time;
  const isWhole = minute === 0 && (style === 'spelled' || style === 'digits');
  if (hasDayPart) return `${isWhole ? spokenHour(time) : withColon(time)} ${hour < 12 ? 'a.m.' : 'p.m.'}`;
  if (!isWhole || hour > 12 || hour === 0) return withColon(time);
  return `${style === 'spelled' ? spellWhole(hour) : hour} o'clock`;
}
