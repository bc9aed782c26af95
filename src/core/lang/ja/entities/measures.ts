import { UNIT_SIGNS } from '../../common-forms.ts';
import type { AndAHalf, Duration, Measure, Unit } from '../../entity.ts';
import { type EntityForm, type Groups, Names } from '../../entity-grammar.ts';
import { FIGURES, FRESH, GUESS, readFigures, readWhole, SMALL, writeFigures } from './figures.ts';

const raw = String.raw;

const UNITS = new Names<Unit>({
  ...{ km: 'キロメートル|キロ', m: 'メートル', cm: 'センチ|センチメートル', mm: 'ミリ|ミリメートル' },
  ...{ mile: 'マイル', foot: 'フィート', inch: 'インチ', hectare: 'ヘクタール', acre: 'エーカー' },
  ...{
    km2: '平方キロメートル|平方キロ',
    m2: '平方メートル|平米',
    mile2: '平方マイル',
    foot2: '平方フィート',
  },
  ...{ tonne: 'トン', kg: 'キログラム', g: 'グラム', mg: 'ミリグラム', pound: 'ポンド', ounce: 'オンス' },
  ...{ m3: '立方メートル', l: 'リットル', ml: 'ミリリットル', gallon: 'ガロン', degree: '度' },
});
const DURATIONS = new Names<Duration>({
  ...{ minute: '分', hour: '時間', day: '日', week: '週間', year: '年', age: '歳|才' },
  month: 'か月|ヶ月|カ月|ケ月|ヵ月|箇月',
});
/** Units that are said as a word before the number and another unit after it: 時速50キロ. */
const PREFIXED: Partial<Record<Unit, [prefix: string, name: string]>> = {
  ...{ 'km/h': ['時速', 'キロ'], mph: ['時速', 'マイル'] },
  ...{ celsius: ['摂氏', '度'], fahrenheit: ['華氏', '度'] },
};
const NAME = `(?<name>${UNITS.pattern}|${UNIT_SIGNS.pattern})(?![ァ-ー])`;
const NAMED = new RegExp(NAME, 'i');

/** キロ is both kilometres and kilograms. */
const WEIGHT = /[重太痩肉米粉荷糖]|やせ|減量|ダイエット|キロ(?:も|ほど|くらい)?[減増落]/;
const DISTANCE = /[歩走泳距離道駅速先]|キロ(?:ほど|くらい)?の?(?:ところ|地点|[東西南北])|から/;
/** 度 also counts times, but seldom many. */
const FEW = /^[1-4二三四百千]$/;
const HEAT = /[温熱暑寒角緯経]|沸|凍/;

function unitOf({ prefix, name }: Groups): Unit | undefined {
  const named = UNITS.read(name) ?? UNIT_SIGNS.read(name);
  if (!prefix) return named;
  return (Object.keys(PREFIXED) as Unit[]).find(
    (unit) => PREFIXED[unit]![0] === prefix && (unit === named || UNITS.read(PREFIXED[unit]![1]) === named),
  );
}

function readMeasure(groups: Groups): Measure | undefined {
  const { minus, first, last } = groups;
  const [figures, unit] = [first ? readFigures(first, last) : [], unitOf(groups)];
  return figures && unit && { kind: 'measure', figures, unit, negative: Boolean(minus) };
}

function isMeasure(before: string, after: string, { prefix, minus, first = '1', name }: Groups): boolean {
  const around = before + name + after;
  if (prefix || minus) return true;
  if (name === 'キロ') return DISTANCE.test(around) && !WEIGHT.test(around);
  if (name !== '度') return true;
  return !after.startsWith('目') && first !== '一' && (HEAT.test(around) || !FEW.test(first));
}

export const MEASURES: EntityForm[] = [
  {
    hint: /キロ/,
    pattern: `${FRESH}(?<figures>${FIGURES})キロ(?![ァ-ー])`,
    when: (before, after) => WEIGHT.test(`${before}キロ${after}`) && !before.endsWith('時速'),
    read: ({ figures }) => `${figures}キログラム`,
  },
  {
    hint: NAMED,
    pattern: raw`(?<prefix>時速|[摂華]氏)?(?<minus>零下|氷点下|マイナス|(?<![\da-z度] ?)[-−])?${FRESH}${FIGURES} ?${NAME}`,
    when: isMeasure,
    read: readMeasure,
  },
  {
    hint: NAMED,
    pattern: NAME,
    when: (before, after, groups) => GUESS.test(before) && isMeasure(before, after, groups),
    read: readMeasure,
  },
  {
    hint: /半/,
    pattern: `${FRESH}(?<![時月])(?<whole>${SMALL})(?<name>${DURATIONS.pattern})半(?![ば分額])`,
    read: ({ whole, name }) => ({ kind: 'half', whole: readWhole(whole), unit: DURATIONS.read(name)! }),
  },
];

export function writeMeasure({ figures, unit, negative }: Measure): string {
  const [prefix, name] = PREFIXED[unit] ?? ['', UNITS.write(unit)!];
  return `${figures.length > 0 ? prefix : ''}${negative ? 'マイナス' : ''}${writeFigures(figures)}${name}`;
}

export function writeHalf({ whole, unit }: AndAHalf): string {
  return `${whole}${DURATIONS.write(unit)}半`;
}
