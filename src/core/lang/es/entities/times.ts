// A time holds its article, which depends on the hour: la una, las dos.
import { halfAtNight, styleOfTime } from '../../common-readings.ts';
import { type ClockTime, clockTime, spokenHour, withColon } from '../../entity.ts';
import type { EntityForm, Groups } from '../../entity-grammar.ts';
import { readWhole, SMALL, spellWhole } from './figures.ts';

const raw = String.raw;
const HOUR = raw`(?<hour>\d\d?|una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce)`;
const MINUTES = raw`(?<minute>media|cuarto|${SMALL})(?: minutos)?`;
const DAY_PART = raw`(?: ?(?<letter>[ap])(?:\. ?m\b\.?|m)| (?:de la|de ?el) (?<part>ma[ñn]ana|madrugada|tarde|noche|mediod[ií]a))`;
const SHARP = '(?<sharp> en punto)?';

const BEFORE_TIME =
  /\b(?:a|son|es|eran?|ser[aá]n?|hasta|desde|sobre|hacia|para|entre|casi|justo|ya|dan|dieron|(?:antes|despu[eé]s|alrededor|cerca|partir|eso|m[aá]s|pasan?|avi[oó]n|tren|vuelo|autob[uú]s) de|las? \S+ y) $/i;
/** Anything else may be what the number counts: a las dos chicas. */
const AFTER_TIME =
  /^(?:[.,;?!)"]|$| (?:y|o|a|en|para|por|con|sin|hasta|pero|si|cuando|como|que|porque|el|la|los|tod[oa]s|cada|esta|este|hoy|ayer|anoche|mañana|ya|ahora|más o menos|aproximadamente|exactamente|me|te|se|no|ael|deel|de (?!ell|l[ao]s|nos|sus|mis|tus|es[at]))\b)/i;

function halfOfDay({ letter, part }: Groups, hour: number): 'am' | 'pm' | undefined {
  if (letter) return /a/i.test(letter) ? 'am' : 'pm';
  if (/noche/i.test(part)) return halfAtNight(hour);
  return part ? (/^ma/i.test(part) ? 'am' : 'pm') : undefined;
}

function readTime(groups: Groups): ClockTime | undefined {
  const { minute = '0', toGo, colon } = groups;
  const hour = readWhole(groups.hour);
  const minutes = /media/i.test(minute) ? 30 : /cuarto/i.test(minute) ? 15 : readWhole(minute);
  // Midnight is written 0:30, with one zero.
  const style = styleOfTime(groups.hour.replace('00', '0'), colon);
  return clockTime(hour, toGo ? -minutes : minutes, halfOfDay(groups, hour), style);
}

export const TIMES: EntityForm[] = [
  {
    hint: /\d/,
    pattern: raw`(?:las? )?(?<hour>\d\d?)(?<colon>:|(?<=las? \d\d?)\.)(?<minute>\d\d)(?: h(?:oras|rs?)?\b)?${SHARP}${DAY_PART}?`,
    read: readTime,
  },
  {
    hint: /para la/i,
    pattern: raw`(?:un (?=cuarto))?${MINUTES} (?<toGo>para) las? ${HOUR}${DAY_PART}?`,
    when: (before, after) => /\b(?:son|es|eran?|faltan?|a|las) $/i.test(before) && AFTER_TIME.test(after),
    read: readTime,
  },
  {
    hint: /\blas? /i,
    pattern: raw`(?:la (?=una|1\b)|las )${HOUR}(?: (?:y|(?<toGo>menos)) ${MINUTES}|(?<hours> h(?:oras)?\b))?${SHARP}${DAY_PART}?`,
    when: (before, after, { hour, minute, sharp, letter, part, hours }) => {
      if (sharp || letter || part || /media|cuarto/i.test(minute)) return true;
      if (before + after === '' || (/\bde $/i.test(before) && /^ (?:a|hasta) las? /i.test(after)))
        return true;
      if (hours) return /\b(?:a|hasta|desde) $/i.test(before);
      // "La una a la otra"
      if (/^ (?:a|de|con|y) la otra/i.test(after)) return false;
      return (
        BEFORE_TIME.test(before) && (AFTER_TIME.test(after) || (/\d/.test(hour) && !/^ \S+s\b/.test(after)))
      );
    },
    read: readTime,
  },
  { hint: /\d ?[ap]/i, pattern: raw`(?=\d)${HOUR}${DAY_PART}`, read: readTime },
];

function partOfDay(hour: number): string {
  if (hour === 12) return 'del mediodía';
  return `de la ${hour === 0 || hour >= 20 ? 'noche' : hour < 12 ? 'mañana' : 'tarde'}`;
}

export function writeTime(time: ClockTime): string {
  const { minute, hasDayPart, style } = time;
  const hour = spokenHour(time);
  const article = hour === 1 ? 'la' : 'las';
  const part = hasDayPart ? ` ${partOfDay(time.hour)}` : '';
  const share = { 0: '', 15: ' y cuarto', 30: ' y media' }[minute];
  if (
    hour === 0 ||
    hour > 12 ||
    share === undefined ||
    (style !== 'spelled' && (style !== 'digits' || minute > 0))
  )
    return `${article} ${withColon(time)}${part}`;
  const name = style === 'digits' ? hour : hour === 1 ? 'una' : spellWhole(hour);
  return `${article} ${name}${share}${part}`;
}
