// Promises that hold whatever the corpus, checked on a slice of real text.
import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { FEATURE_NAMES, UNTUNED } from '../../../src/core/decode/features/features.ts';
import { EFFORTS } from '../../../src/core/decode/settings.ts';
import { readEntity } from '../../../src/core/lang/entity-grammar.ts';
import { getLanguage } from '../../../src/core/lang/index.ts';
import { openTranslator, type TranslateOptions, type Translator } from '../../../src/index.ts';
import { modelWorkshop, starterPairs, type TextPair } from '../../support/models.ts';

const AWKWARD: TextPair[] = [
  ['雨停了。我们走吧！你带伞了吗？', "Rain's over -- let's go!  Got your UMBRELLA?"],
  [
    `${'我们买了茶和咖啡，'.repeat(20)}然后回家。`,
    `We bought ${'tea and we bought coffee, '.repeat(20)}then went home.`,
  ],
  [
    '请拨打 555-0100-22 或访问 https://example.com/help。',
    'Call 555-0100-22 or see https://example.com/help.',
  ],
];
const PAIRS = [
  ...['hotels', 'shopping', 'chat', 'software'].flatMap((name) => starterPairs(`train/${name}`, 350)),
  ...AWKWARD,
];
const UNSEEN = starterPairs('dev', 600).filter((_, line) => line % 15 === 0);

const { path, write, build } = modelWorkshop();
const weigh = (features: Iterable<[string, number]>, effort = 'default') =>
  Array.from(features).reduce(
    (sum, [name, value]) => sum + value * UNTUNED[effort === 'fast' ? 'fast' : 'default'][name],
    0,
  );

describe.each([
  { from: 'zh', to: 'en', side: 0, run: '我想订房间' },
  { from: 'en', to: 'zh', side: 1, run: 'room ' },
])('$from→$to', ({ from, to, side, run }) => {
  let translator: Translator;
  beforeAll(async () => {
    await build({ from, to, train: [write('pairs.tsv', PAIRS)], model: path('model') });
    translator = await openTranslator({ from, to, model: path('model') });
  });
  const translate = async (texts: string[], options?: TranslateOptions) =>
    (await translator.translate(texts, options)).map(({ text }) => text);

  const sentences = UNSEEN.map((pair) => pair[side]);
  const comma = side === 0 ? '，' : ', ';
  /** Single sentences, then several on a line or on two, then one of several units. */
  const inputs = [
    ...sentences,
    sentences.slice(0, 3).join(' '),
    `${PAIRS[0][side]} ${sentences[3]}\n${sentences[4]}`,
    sentences
      .slice(5, 12)
      .map((sentence) => sentence.slice(0, -1))
      .join(comma),
  ];

  test.each(EFFORTS)(
    'at effort %s, an input equal to an example gets its translation as stored',
    async (effort) => {
      const pairs = [...PAIRS.filter((_, line) => line % 10 === 0), ...AWKWARD];
      const outputs = await translate(
        pairs.map((pair) => pair[side]),
        { effort },
      );
      pairs.forEach((pair, line) => {
        const stored = PAIRS.filter((other) => other[side] === pair[side]).map((other) => other[1 - side]);
        expect(stored).toContain(outputs[line]);
      });
    },
  );

  test('an example with another number is no exact match', async () => {
    const [output] = await translate([AWKWARD[2][side].replace('0100', '0199')]);
    expect(output).toContain('555-0199-22');
  });

  test.each(EFFORTS)(
    'at effort %s, alternatives are sorted and distinct, and scored by their features',
    async (effort) => {
      const some = effort === 'best' ? inputs.slice(-8) : inputs;
      const translations = await translator.translate(some, { effort, alternatives: 79, features: true });
      expect(Math.max(...translations.map(({ candidates }) => candidates.length))).toBe(80);
      for (const { text, candidates, confidence } of translations) {
        const texts = candidates.map((candidate) => candidate.text);
        expect(texts[0]).toBe(text);
        expect(texts).toEqual([...new Set(texts)]);
        expect(Math.abs(confidence - 0.5)).toBeLessThanOrEqual(0.5);
        candidates.forEach(({ score, features = [] }, rank) => {
          expect(score).toBeLessThanOrEqual(candidates[Math.max(0, rank - 1)].score + 1e-3);
          expect(
            weigh(
              Array.from(features, (value, i) => [FEATURE_NAMES[i], value]),
              effort,
            ),
          ).toBeCloseTo(score, 1);
        });
      }
    },
  );

  test('an explanation adds up to the score, and shows the parse and the example behind each rule', async () => {
    const translations = await translator.translate(inputs, { explain: true });
    expect(translations.map(({ text }) => text)).toEqual(await translate(inputs));
    for (const { candidates, explanation } of translations) {
      const features = explanation!.flatMap(({ joins, rules }) => [
        joins,
        ...rules.map((rule) => rule.features),
      ]);
      expect(weigh(features.flatMap((named) => Object.entries(named)))).toBeCloseTo(candidates[0].score, 1);
    }
    for (const { words, rules } of translations.flatMap(({ explanation }) => explanation!)) {
      if (rules[0].origin === 'exact') continue;
      expect(words.filter(({ head }) => head < 0)).toHaveLength(1);
      const covered = rules
        .flatMap(({ source }) => source.split(' '))
        .filter((word) => !/^\[\d\]$/.test(word));
      expect(covered.sort()).toEqual(words.flatMap(({ text }) => text.split(' ')).sort());
      for (const { source, example } of rules.filter(({ origin }) => /phrase|treelet|example/.test(origin))) {
        expect(example!.corpus).toBe('pairs.tsv');
        expect(
          PAIRS.some((pair) => pair[side] === example!.source && pair[1 - side] === example!.target),
        ).toBe(true);
        // A rule's number or entity stands for any other, so its example need not have the same one.
        const entities = words.filter((word) => readEntity(getLanguage(from).entities, word));
        const plain = entities.reduce((rest, { text }) => rest.replace(text, ''), source);
        const shared = plain.split(' ').filter((word) => !getLanguage(from).isNumber(word.split('-')[0]));
        for (const word of shared.join(' ').match(/\p{sc=Han}+|[a-z]{6,}/gu) ?? [])
          expect(example!.source.toLowerCase()).toContain(word);
      }
    }
  });

  test('a translation does not depend on what was translated before it', async () => {
    expect((await translate(inputs.toReversed())).toReversed()).toEqual(await translate(inputs));
  });

  test('numbers, addresses, mentions, code and placeholders each come through once', async () => {
    const spans = [
      '4711',
      '98.25',
      '1,284,000',
      'https://a.example/x?y=z',
      'bo@example.org',
      '@ann_b',
      '`ls -l`',
      '{user}',
      '%s',
      '🎉',
    ];
    const placed = fc.uniqueArray(fc.tuple(fc.constantFrom(...spans), fc.nat()), {
      minLength: 1,
      maxLength: 5,
      selector: ([span]) => span,
    });
    const host = fc.constantFrom(...sentences, ...PAIRS.slice(0, -3).map((pair) => pair[side]));
    await fc.assert(
      fc.asyncProperty(
        host,
        placed,
        fc.constantFrom(...EFFORTS.slice(0, 2)),
        async (sentence, insertions, effort) => {
          const words = sentence.replace(/[^\p{L} ,，。?？']/gu, '').match(/[\w']+ ?|./gu)!;
          for (const [span, at] of insertions) words.splice(at % (words.length + 1), 0, ` ${span} `);
          const [{ candidates }] = await translator.translate([words.join('')], { effort, alternatives: 3 });
          for (const { text } of candidates) {
            expect(spans.map((span) => text.split(span).length - 1)).toEqual(
              spans.map((span) => Number(insertions.some(([inserted]) => inserted === span))),
            );
          }
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });

  test.each([
    ['我们有三万五千个房间。', 'We have thirty-five thousand rooms.', '三万五千', 'thirty-five thousand'],
    ['这里有420万人。', 'There are 4.2 million people here.', '420万', '4.2 million'],
    ['价格涨了百分之十二点五。', 'Prices rose twelve point five percent.', '12.5', '12.5'],
  ])('the number in %s keeps its value', async (...row) => {
    expect((await translate([row[side]]))[0]).toContain(row[3 - side]);
  });

  test('line breaks and the space around each line are kept', async () => {
    const lines = [sentences[0], PAIRS[0][side], sentences[1], sentences[2]];
    const layOut = ([a, b, c, d]: string[]) => `\n  ${a} \r\n\r\n\t${b}\u2028\u3000${c}\r${d}\n\n`;
    expect(await translate([layOut(lines), '', ' \n\t'])).toEqual([
      layOut(await translate(lines)),
      '',
      ' \n\t',
    ]);
    expect(await translate([])).toEqual([]);
  });

  test('any string is translated, line for line', async () => {
    const part = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.string({ unit: 'grapheme', maxLength: 4 }),
      fc.string({ maxLength: 6 }),
      fc.constantFrom(
        '\ud800',
        '\udfff',
        '\0',
        '\n',
        '\u200b',
        '\ufffc',
        '。',
        '，',
        '"',
        '<num>',
        '<lit>',
        '__proto__',
        '的',
        ' the ',
        run,
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(part), fc.constantFrom(...EFFORTS), async (parts, effort) => {
        const input = parts.join('');
        const [{ text, confidence }] = await translator.translate([input], {
          effort,
          explain: true,
          alternatives: 2,
        });
        expect(text.split('\n')).toHaveLength(input.split('\n').length);
        expect(confidence).not.toBeNaN();
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('5,000 characters without punctuation are translated to the end', async () => {
    const [output] = await translate([`${run.repeat(1000)}4711`]);
    expect(output.length).toBeGreaterThan(1000);
    expect(output.slice(-200)).toContain('4711');
  });

  if (from !== 'zh') return;

  test('no Han character is left in English', async () => {
    const unknown = ['饕餮和貔貅在赣州。', '欧阳锳订了一个房间。', '龘'];
    expect((await translate([...inputs, ...unknown])).filter((text) => /\p{sc=Han}|^$/u.test(text))).toEqual(
      [],
    );
  });

  test('Traditional and full-width input is translated as Simplified is', async () => {
    expect(await translate(['我想訂一個單人間。', '這家飯店的房間太貴了，我們沒有２５０塊錢。'])).toEqual(
      await translate(['我想订一个单人间。', '这家饭店的房间太贵了，我们没有250块钱。']),
    );
  });
});
