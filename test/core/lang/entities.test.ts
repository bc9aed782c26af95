import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { type Entity, tagOf, valueOfEntity } from '../../../src/core/lang/entity.ts';
import { mergeEntities, readEntity } from '../../../src/core/lang/entity-grammar.ts';
import { getLanguage, LANGUAGE_CODES } from '../../../src/core/lang/index.ts';
import type { Language } from '../../../src/core/lang/language.ts';
import { isEntityTag, NUMBER_TAG } from '../../../src/core/text/token.ts';

const [zh, en] = ['zh', 'en'].map(getLanguage);
const pairOf = (line: string) => (/\p{sc=Han}/u.test(line) ? [zh, en] : [en, zh]);
const tokenise = (language: Language, line: string) => language.tokenise(line, loadAnalyser(language.code));
const cut = (language: Language, line: string) => mergeEntities(language.entities, tokenise(language, line));
const rows = (table: string) => table.trim().split(/\s*[|\n]\s*/);

/** The line's entities as the other language writes them, and its tagged numbers. */
function translated(line: string) {
  const [source, target] = pairOf(line);
  const written = cut(source, line).flatMap((token) => {
    if (isEntityTag(token.word)) return target.entities.write(readEntity(source.entities, token)!);
    return token.word === NUMBER_TAG ? token.text : [];
  });
  return written.join(' + ');
}

test.each(
  rows(`
  2029年6月9日（星期六） → Saturday, June 9, 2029 | 十月一号 → October 1 | 3月3日至5日 → March 3-5
  一九九八年 → 1998 | 公元前356年 → 356 BC | 下个月15号 → the 15th | 20世纪70年代 → the 1970s
  on Friday, Oct. 12th → 10月12日星期五 | the 3rd of May, 2020 → 2020年5月3日 | in 1984 → 1984年
  march twenty second twenty seventeen → 2017年3月22日 | the nineteenth century → 19世纪
  下午三点半 → 3:30 p.m. | 差五分一点 → 12:55 | 晚上十二点 → 12 a.m. | 中午一点 → 1 p.m. | 周三十点见 → ten o'clock
  下午三点到五点 → 3 p.m. + 5 p.m. | 十点零五分 → 10:05 | 早上７：１５ → 7:15 a.m.
  a quarter past three → 三点十五分 | a quarter to twelve at night → 晚上十一点四十五分 | We eat at six. → 六点
  8:05pm → 晚上8:05 | 3-5pm → 下午3点 + 下午5点 | between two and four in the afternoon → 下午两点 + 下午四点
  三块五一斤 → 3.5 yuan | 十块钱 → ten yuan | 五毛钱 → 0.5 yuan | 港币50元 → 50 Hong Kong dollars | ￥30 → ¥30
  3-5万元 → 30,000-50,000 yuan | 23亿美元 → $2.3 billion | 兩萬日元 → twenty thousand yen
  US$2,310.75 → 2310.75美元 | £5m → 500万英镑 | five dollars and five cents → 5.05美元 | It costs 5 pounds → 5英镑
  I lost 5 pounds → 5磅 | -3°C → 零下3摄氏度 | ten degrees below zero → 零下十度 | 60 mph → 每小时60英里
  零下5到10度 → -5 to -10 degrees | 一米八 → 1.8 meters | 五十千克 → fifty kilograms | 一万五千米 → fifteen thousand meters
  两个半小时 → two and a half hours | 一年半 → a year and a half | one and a half hours → 一个半小时
  打八五折 → 15% off | 半价 → half price | a 40% discount → 打六折 | 三分之二 → two-thirds | a fifth of us → 五分之一
  第二十一 → twenty-first | the 103rd time → 第103 | 三到五万人 → 三万 | 20 to 30 million → 20 million + 30
  几块钱 → yuan | 上万元 → yuan | 两三百元 → 200-300 + yuan | 二十多公里 → kilometers | half a million dollars → 美元
  三零八号房间 → 308 | room three oh eight → 308 | 打+86 138 0013 8000吧 → +86 138 0013 8000 | We won 6–2 → 6-2
  `).map((row) => row.split(' → ')),
)('%s gives %s', (line, expected) => {
  expect(translated(line)).toBe(expected);
});

test.each(
  rows(`
  有一点冷 | 快一点 | 这一点十分重要 | 我有三点建议 | 十分好 | 千万别去 | 万一下雨 | 一块去 | 两块蛋糕 | 三块二手表 | 一度很火
  一波三折 | 一元二次方程 | 5号线 | 多元文化 | 几度 | 给我几块 | 第一 | 一月 | 2000年的历史 | 三米饭 | 看https://a.example/5km
  May I go? | These 2 may work. | We march 20 blocks. | I second that.
  Which one am I? | at one point | Look at one. | from one to ten | a third time | a thirty second ad | in 2000 years
  She has two degrees. | one foot in the door | R$20 | 1801 | room 1984`),
)('%s has no entity', (line) => {
  const [language] = pairOf(line);
  expect(cut(language, line).filter(({ word }) => isEntityTag(word))).toEqual([]);
});

const between = (min: number, max: number) => fc.integer({ min, max });
const of = <T>(...values: T[]) => fc.constantFrom(...values);
const sometimes = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const figure = fc.oneof(
  between(5, 9_999_999).map(String),
  fc.tuple(fc.nat(9999), between(1, 99)).map(([whole, part]) => `${whole}.${part}`),
  fc.record({
    value: fc.tuple(between(13, 999), fc.nat(9)).map(([digits, zeros]) => digits + '0'.repeat(zeros)),
    style: of('spelled', 'mixed'),
  }),
);
const figures = fc.oneof(
  figure.map((one) => [one]),
  fc.tuple(between(1, 500), between(1, 400)).map(([from, more]) => [String(from), String(from + more)]),
);
const kind = (name: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record({ kind: of(name), ...fields }) as fc.Arbitrary<unknown> as fc.Arbitrary<Entity>;
const KINDS = {
  day: kind('date', {
    year: sometimes(between(1000, 2099)),
    month: between(1, 12),
    day: between(1, 31),
    weekday: sometimes(between(1, 7)),
  }),
  month: kind('date', { year: between(1000, 2099), month: between(1, 12) }),
  decade: kind('decade', { start: between(100, 209).map((tens) => 10 * tens) }),
  century: kind('century', { start: between(2, 21).map((hundreds) => 100 * hundreds) }),
  'time of day': kind('time', {
    hour: between(0, 23),
    minute: between(0, 59),
    hasDayPart: of(true),
    style: of('spelled', 'digits', 'colon'),
  }),
  'clock time': kind('time', {
    hour: between(2, 23),
    minute: between(0, 59),
    hasDayPart: of(false),
    style: of('spelled', 'digits', 'colon', 'padded'),
  }),
  money: kind('money', { figures, currency: of(...'USD CNY EUR GBP JPY KRW HKD TWD AUD CAD ¥'.split(' ')) }),
  measure: kind('measure', {
    figures,
    unit: of(
      ...'km m cm mm mile foot inch km2 m2 mile2 foot2 hectare acre tonne kg g mg ounce m3 l ml gallon km/h mph'.split(
        ' ',
      ),
    ),
    negative: of(false),
  }),
  temperature: kind('measure', {
    figures: figure.map((one) => [one]),
    unit: of('celsius', 'fahrenheit', 'degree'),
    negative: fc.boolean(),
  }),
  half: kind('half', {
    whole: between(1, 99),
    unit: of(...'minute hour day week month year age'.split(' ')),
  }),
  ordinal: kind('ordinal', { rank: between(13, 9999), spelled: fc.boolean() }),
  fraction: between(3, 19).chain((below) =>
    kind('fraction', { numerator: between(1, below - 1), denominator: of(below) }),
  ),
  discount: kind('discount', { percentOff: between(1, 90) }),
};

test.each(Object.entries(KINDS))('a %s keeps its value through every language', async (_name, entities) => {
  await fc.assert(
    fc.property(
      entities,
      fc.shuffledSubarray([...LANGUAGE_CODES], { minLength: LANGUAGE_CODES.length }),
      (original, codes) => {
        let entity = original;
        for (const language of codes.map(getLanguage)) {
          // Without a word for price, English pounds may be a weight.
          const line = (language === en ? 'The price: ' : '') + language.entities.write(entity);
          const tagged = cut(language, line).filter(({ word }) => isEntityTag(word));
          expect(tagged.map(({ word }) => word)).toEqual([tagOf(original)]);
          entity = readEntity(language.entities, tagged[0])!;
          expect(valueOfEntity(entity)).toBe(valueOfEntity(original));
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('any line is cut into tokens in order, whose entities can be read again and whose literals are whole', async () => {
  const parts =
    `3 12 45 2020 1.5 , . : - ~ % $ ¥ °C ℃ 一 两 十 万 点 分 半 月 日 年 号 块 元 米 折 第 到 下午 零下 分之 差
    one twenty million and a half to past at May of the pm dollars km off third {x} 🎉`.split(/\s+/);
  const lines = fc.array(fc.tuple(of(...parts), of('', '', ' ')), { maxLength: 14, size: 'max' });
  await fc.assert(
    fc.property(lines, of(zh, en), (pieces, language) => {
      const line = pieces.flat().join('');
      const tokens = cut(language, line);
      const literals = (all: typeof tokens) => all.filter(({ word }) => word === '<lit>');
      expect(literals(tokens)).toEqual(literals(tokenise(language, line)));
      expect(tokens.map(({ start }) => start)).toEqual(
        tokens.map(({ start }) => start).sort((a, b) => a - b),
      );
      for (const token of tokens.filter(({ word }) => isEntityTag(word))) {
        const entity = readEntity(language.entities, token)!;
        expect(zh.entities.write(entity) + en.entities.write(entity)).not.toMatch(/NaN|undefined/);
      }
    }),
    { seed: 1, numRuns: 4000 },
  );
});
